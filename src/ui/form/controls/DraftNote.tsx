import type { ReactNode } from 'react';
import type { Notice } from '../../../state/store.ts';
import type { Draft } from './use-draft.ts';

/** Says why a draft has not gone into the document. */
export function DraftNote({
  draft: { refusal },
  action,
}: {
  readonly draft: Draft;
  readonly action?: Notice['action'];
}): ReactNode {
  return (
    refusal !== undefined && (
      <p className="draft-note" role="alert">
        {refusal} Nothing was changed; Esc puts it back.{' '}
        {action && (
          <button type="button" className="link" onClick={action.run}>
            {action.label}
          </button>
        )}
      </p>
    )
  );
}
