// A box marks text that is typed but not in the document: `data-draft` while it waits, `data-refused` if it cannot go in.

/** Leaving a box applies what is still only typed in it. The keyboard ends up where it was. */
export function applyDraftIn(box: HTMLElement | null | undefined): void {
  box?.blur();
  box?.focus();
}

export function hasRefusedText(): boolean {
  return document.querySelector('[data-refused=true]') !== null;
}

/** False when some text has to stay in its box. */
export function applyDrafts(): boolean {
  // While the keyboard is outside the page, no box can be left.
  if (!document.hasFocus() && document.querySelector('[data-draft=true]')) return false;
  applyDraftIn(document.querySelector<HTMLElement>('[data-draft=true]:focus'));
  return !hasRefusedText();
}
