import { useEffect, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { closeDialog, dialogs, onNextChange } from '../kit/dialogs.ts';

/** Text that was typed, or a key that picks from a list. */
type Input = { readonly text: string } | { readonly key: string };

const listKeys = new Set(['Enter', 'ArrowUp', 'ArrowDown']);

function typedIn(box: HTMLTextAreaElement | null): Input[] {
  return box?.value ? [{ text: box.value }] : [];
}

function insertText(text: string): void {
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else replaces the selection as typing does
  document.execCommand('insertText', false, text);
}

function pressKey(box: HTMLInputElement | HTMLTextAreaElement, key: string): void {
  const event = new globalThis.KeyboardEvent('keydown', { key, bubbles: true, cancelable: true });
  // The browser runs no default action for a key that a script sends.
  if (!box.dispatchEvent(event) || key !== 'Enter') return;
  if (box instanceof HTMLTextAreaElement) insertText('\n');
  else box.form?.requestSubmit();
}

/** Repeats the inputs in the focused text box of the open dialog, for as long as there is one. */
async function replay(inputs: readonly Input[]): Promise<void> {
  let hasInput = false;
  for (const input of inputs) {
    // React first commits the dialog, or the effect of the last input.
    await Promise.resolve();
    const box = document.querySelector<HTMLInputElement | HTMLTextAreaElement>(
      ':is(dialog, .loading-dialog) :is(input, textarea):read-write:focus',
    );
    if (!box || box.dataset.replays === 'false') return;
    const isEnter = 'key' in input && input.key === 'Enter';
    // An Enter by itself would take the first row of a list that the user has not seen.
    if (isEnter && !hasInput && box instanceof HTMLInputElement) continue;
    if ('text' in input) insertText(input.text);
    else pressKey(box, input.key);
    hasInput = !isEnter;
  }
}

/** Stands in for a dialog whose code is loading. It collects what is typed, which would otherwise edit the document. */
export function LoadingDialog(): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const [inputs] = useState<Input[]>([]);
  useLayoutEffect(() => {
    const [collector, opener] = [box.current, document.activeElement];
    collector?.focus();
    return () => {
      // When it closes, the dialog returns the focus to the element that has it now.
      if (document.activeElement === collector && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
      void replay([...inputs, ...typedIn(collector)]);
    };
  }, [inputs]);
  useEffect(() => onNextChange(() => dialogs.setState({ isOutdated: true })), []);
  const onKeyDown = (event: KeyboardEvent<HTMLTextAreaElement>): void => {
    const { key, currentTarget } = event;
    if (key === 'Escape') closeDialog();
    if (!listKeys.has(key)) return;
    event.preventDefault();
    inputs.push(...typedIn(currentTarget), { key });
    currentTarget.value = '';
  };
  return (
    <div className="toast loading-dialog">
      <span aria-hidden>Loading the dialog…</span>
      <textarea
        ref={box}
        className="visually-hidden"
        aria-label="Loading"
        data-own-undo
        onKeyDown={onKeyDown}
      />
    </div>
  );
}
