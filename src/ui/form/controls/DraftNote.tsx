import type { ReactNode } from 'react';
import type { Draft } from './use-draft.ts';

/** Says why a draft has not gone into the document. */
export function DraftNote({ draft: { refusal } }: { readonly draft: Draft }): ReactNode {
  return (
    refusal !== undefined && (
      <p className="draft-note" role="alert">
        {refusal} Nothing was changed; Esc puts it back.
      </p>
    )
  );
}
