import { CircleHelp, Lock } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { contracts } from '../../contracts/index.ts';
import { positionFinder } from '../../core/lines.ts';
import type { Snapshot } from '../../core/snapshot.ts';
import { chooseContract } from '../../state/documents.ts';
import { select } from '../../state/editing.ts';
import { showPane } from '../../state/store.ts';
import { useDocument } from '../kit/use-studio.ts';

/** Says why the form is not the usual one: the text is broken, or its contract is unknown. */
export function Banner(): ReactNode {
  const broken = useDocument(({ settled }) => (settled.error ? settled : undefined));
  const unknown = useDocument(({ contract }) => contract === undefined);
  if (broken) return <BrokenText snapshot={broken} />;
  if (!unknown) return null;
  return (
    <section className="banner" data-tone="info" aria-label="Choose the kind of document">
      <CircleHelp aria-hidden />
      <div>
        <p>
          <strong>What kind of document is this?</strong> Its keys do not say. Until you choose, it is plain
          JSON and is not checked.
        </p>
        <div className="button-row">
          {contracts.map((contract) => (
            <button
              key={contract.id}
              type="button"
              className="button small"
              onClick={() => chooseContract(contract)}
            >
              {contract.title}
            </button>
          ))}
        </div>
      </div>
    </section>
  );
}

function BrokenText({ snapshot: { text, error, parsed } }: { readonly snapshot: Snapshot }): ReactNode {
  const path = useDocument(({ selection }) => selection.path);
  const { line } = useMemo(() => positionFinder(text)(error?.range.from ?? 0), [text, error]);
  const goToError = (): void => {
    showPane('source');
    select({ path, range: error?.range, focus: 'source' });
  };
  return (
    <section className="banner" data-tone="error" aria-label="Syntax error">
      <Lock aria-hidden />
      <div>
        <p>
          <strong>
            {parsed ? 'Showing the last good state, read-only.' : 'The text cannot be read yet.'}
          </strong>{' '}
          {error?.message}
        </p>
        <button type="button" className="button small" onClick={goToError}>
          Go to line {line}
        </button>
      </div>
    </section>
  );
}
