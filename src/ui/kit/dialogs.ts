import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createStore, type StoreApi } from 'zustand/vanilla';

/** The one dialog on show, if any. Commands open dialogs, so it cannot be a component's state. */
export const dialogs: StoreApi<{ readonly shown: ReactNode }> = createStore<{ readonly shown: ReactNode }>(
  () => ({
    shown: undefined,
  }),
);

export function showDialog(shown: ReactNode): void {
  dialogs.setState({ shown });
}

/** When this returns, the focus is back where it was, and whatever runs next is free to move it on. */
export function closeDialog(): void {
  flushSync(() => dialogs.setState({ shown: undefined }));
}
