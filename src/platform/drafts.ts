// A box marks text that is typed but not in the document: `data-draft` while it waits, `data-refused` if it cannot go in.

/** Leaving a box applies what is still only typed in it. The keyboard ends up where it was. */
export function applyDraftIn(box: HTMLElement | null | undefined): void {
  box?.blur();
  box?.focus();
}

export function hasRefusedText(): boolean {
  return document.querySelector('[data-refused=true]') !== null;
}

export function hasDraft(): boolean {
  return document.querySelector('[data-draft=true], [data-refused=true]') !== null;
}

/** Calls back when `hasDraft` may have changed. Returns the function that stops it. */
export function watchDrafts(onChange: () => void): () => void {
  // A box can also go with its draft in it. Elements come and go all the time, so they are watched only then.
  const observe = (): void =>
    observer.observe(document.body, {
      subtree: true,
      attributeFilter: ['data-draft', 'data-refused'],
      childList: hasDraft(),
    });
  const observer = new MutationObserver(() => {
    observe();
    onChange();
  });
  observe();
  return () => observer.disconnect();
}

/** False when some text has to stay in its box. */
export function applyDrafts(): boolean {
  // While the keyboard is outside the page, no box can be left.
  if (!document.hasFocus() && document.querySelector('[data-draft=true]')) return false;
  applyDraftIn(document.querySelector<HTMLElement>('[data-draft=true]:focus'));
  return !hasRefusedText();
}
