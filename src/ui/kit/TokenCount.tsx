import type { ReactNode } from 'react';
import { tokenizerName } from '../../core/text/token-count.ts';
import { formatInteger } from '../../core/text/format.ts';
import type { TokenCounts } from './use-token-counts.ts';

interface Props {
  /** Its first count is the one shown. */
  readonly counted: TokenCounts;
  readonly budget?: number;
}

export function TokenCount({ counted: { counts, status }, budget }: Props): ReactNode {
  const total = counts?.[0];
  const help = `Counted with ${tokenizerName}_base, from gpt-tokenizer. Other models count somewhat differently.`;
  return (
    <p
      className="token-count"
      role="status"
      aria-label="Tokens"
      aria-live="off"
      aria-busy={status === 'counting'}
      title={help}
    >
      {status === 'failed' && 'Not counted: the tokenizer could not be loaded'}
      {status === 'counting' && total === undefined && 'Counting tokens…'}
      {total !== undefined && (
        <>
          <strong>{formatInteger(total)}</strong> {budget !== undefined && `of ${formatInteger(budget)} `}
          tokens ({tokenizerName})
        </>
      )}
    </p>
  );
}
