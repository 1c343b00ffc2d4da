import type { DocumentChange } from '../../core/diff/changes.ts';
import { restoringSplices } from '../../core/diff/restore.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import { dispatch, newRun, offerUndo, settle } from '../../state/dispatch.ts';
import { notify } from '../../state/notices.ts';
import { activeDocument } from '../../state/store.ts';

/** Reverts one of the changes from `baseline` to `compared`, to the baseline's own text, as one undoable step. */
export function revertChange(change: DocumentChange, baseline: Snapshot, compared: Snapshot): void {
  const document = activeDocument();
  // Its edits are valid only for the text that was compared.
  if (document?.snapshot !== compared) {
    notify('warning', 'The document has changed since this list was made. Try again.');
    return;
  }
  const edits = change.revert();
  if (!edits) {
    notify('warning', 'Something was moved in or out of this. Revert the other change first.');
    return;
  }
  const run = newRun();
  if (!dispatch({ changes: edits, alone: edits.length > 1, run })) return;
  const reverted = activeDocument()?.snapshot ?? compared;
  dispatch({ changes: restoringSplices(baseline, compared.text, reverted, change.restored(edits)), run });
  settle(document.id);
  offerUndo(`Reverted: ${change.message}.`);
}
