import type { ReactNode } from 'react';
import { syntaxKinds } from '../../core/syntax/syntax.ts';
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
  const distinct = [...new Set(losses)];
  return (
    <Sheet
      title={`${syntaxKinds[syntax.id].title} would lose some content`}
      actions={
        <button type="button" className="button primary" onClick={proceed}>
          {verb} anyway
        </button>
      }
    >
      <ul className="sheet-list" aria-label="Losses" tabIndex={0}>
        {distinct.slice(0, maxListed).map((loss) => (
          <li key={loss}>{loss}</li>
        ))}
        {distinct.length > maxListed && <li>And {distinct.length - maxListed} more.</li>}
      </ul>
      <p className="muted">The document that is open stays as it is.</p>
    </Sheet>
  );
}
