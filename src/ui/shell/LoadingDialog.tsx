import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { closeDialog } from '../kit/dialogs.ts';

/** Types text into the focused box of the open dialog, if it has one. In a one-line box, a line break is Enter. */
async function typeIntoDialog(text: string): Promise<void> {
  // React first commits the dialog, or the effect of the last key.
  await Promise.resolve();
  const box = document.querySelector<HTMLInputElement | HTMLTextAreaElement>(
    ':is(dialog, .loading-dialog) :is(input:read-write, textarea):focus',
  );
  if (!box || text === '') return;
  const [keys = ''] = box instanceof HTMLInputElement ? (/\n|[^\n]+/.exec(text) ?? []) : [text];
  // oxlint-disable-next-line typescript/no-deprecated -- nothing else replaces the selection as typing does
  if (keys !== '\n') document.execCommand('insertText', false, keys);
  else if (box.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', bubbles: true, cancelable: true })))
    box.form?.requestSubmit();
  await typeIntoDialog(text.slice(keys.length));
}

/** Stands in for a dialog whose code is loading. It collects what is typed, which would otherwise edit the document. */
export function LoadingDialog(): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    const [collector, opener] = [box.current, document.activeElement];
    collector?.focus();
    return () => {
      // The dialog will return the focus to the element that has it now.
      if (document.activeElement === collector && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
      void typeIntoDialog(collector?.value ?? '');
    };
  }, []);
  return (
    <div className="toast loading-dialog">
      <span aria-hidden>Loading the dialog…</span>
      <textarea
        ref={box}
        className="visually-hidden"
        aria-label="Loading"
        data-own-undo
        onKeyDown={({ key }) => key === 'Escape' && closeDialog()}
      />
    </div>
  );
}
