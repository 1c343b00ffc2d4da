import { useEffect, useLayoutEffect, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { notify } from '../../state/notices.ts';
import { activeDocument, studio } from '../../state/store.ts';

interface DialogState {
  readonly shown?: ReactNode;
  /** True if the document changed while the dialog's code was loading. */
  readonly isOutdated?: boolean;
}

/** The open dialog, if any. Commands open dialogs, so it cannot be a component's state. */
export const dialogs: StoreApi<DialogState> = createStore(() => ({}));

export function showDialog(shown: ReactNode): void {
  dialogs.setState({ shown, isOutdated: false });
}

/** When this returns, the focus is back where it was, and whatever runs next is free to move it on. */
export function closeDialog(): void {
  flushSync(() => showDialog(undefined));
}

/** Calls `listener` at the next change of the visible document. Returns a function that cancels that. */
export function onNextChange(listener: () => void): () => void {
  const stop = studio.subscribe((state, before) => {
    if (activeDocument(state)?.snapshot === activeDocument(before)?.snapshot) return;
    stop();
    listener();
  });
  return stop;
}

function closeAsOutdated(): void {
  showDialog(undefined);
  notify('warning', 'The document changed meanwhile, so the dialog was closed. Try again.');
}

/** For a dialog that holds paths into the document, which another browser tab may change under it. */
export function useClosingOnChange(): void {
  // A layout effect, so that an outdated dialog is gone before any key is replayed in it.
  useLayoutEffect(() => {
    if (dialogs.getState().isOutdated) closeAsOutdated();
  }, []);
  useEffect(() => onNextChange(closeAsOutdated), []);
}
