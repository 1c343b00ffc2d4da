import { draftsOf, hasRefusedText } from '../state/drafts.ts';
import { activeDocument } from '../state/store.ts';

function pendingBoxes(): readonly HTMLElement[] {
  return draftsOf(activeDocument()).flatMap(({ box, pending }) => (pending ? [box] : []));
}

export function hasPendingDraft(box: HTMLElement): boolean {
  return pendingBoxes().includes(box);
}

/** Applies a box's draft by leaving the box, and then gives focus back to it. */
export function applyDraftIn(box: HTMLElement | undefined): void {
  box?.blur();
  box?.focus();
}

/** Applies the draft in the focused box. Returns false if some text has to stay in its box. */
export function applyDrafts(): boolean {
  const boxes = pendingBoxes();
  // While focus is outside the page, no box can be left.
  if (!document.hasFocus() && boxes.length > 0) return false;
  applyDraftIn(boxes.find((box) => box === document.activeElement));
  return !hasRefusedText(activeDocument());
}
