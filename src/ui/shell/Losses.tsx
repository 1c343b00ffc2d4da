import type { ReactNode } from 'react';
import { syntaxKinds } from '../../core/syntax/syntax.ts';
import { count } from '../../core/text/format.ts';
import type { Converted } from '../../state/convert-document.ts';
import { Sheet } from '../kit/Dialog.tsx';
import { closeDialog } from '../kit/dialogs.ts';

interface LossesProps {
  readonly converted: Converted;
  readonly verb: string;
  readonly deliver: (converted: Converted) => unknown;
}

const maxListed = 200;

export default function Losses({ converted, verb, deliver }: LossesProps): ReactNode {
  const { losses, syntax } = converted;
  const proceed = (): void => {
    closeDialog();
    deliver(converted);
  };
  const kinds = [...new Set(losses)];
  return (
    <Sheet
      title={`${syntaxKinds[syntax.id].title} would lose ${count(losses.length, 'thing')}`}
      actions={
        <button type="button" className="button primary" onClick={proceed}>
          {verb} anyway
        </button>
      }
    >
      <ul className="sheet-list" aria-label="Losses" tabIndex={0}>
        {kinds.slice(0, maxListed).map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
        {kinds.length > maxListed && <li>And {kinds.length - maxListed} more.</li>}
      </ul>
      <p className="muted">The document that is open stays as it is.</p>
    </Sheet>
  );
}
