import type { ReactNode } from 'react';
import type { Notice } from '../../../state/store.ts';

/** Says why a draft has not gone into the document. */
export function DraftNote({
  refusal,
  action,
}: {
  readonly refusal: string | undefined;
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
