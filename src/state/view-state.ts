import type { OpenDocument } from './document.ts';
import { updateDocument } from './store.ts';

/**
 * Something that a view remembers about one document while the page is open, such as a filter. It is kept on
 * the document, so it survives leaving the tab and goes when the document does.
 */
export interface ViewState<T> {
  readonly read: (document: OpenDocument) => T;
  readonly write: (id: number, value: T) => void;
}

/** Declare each one once, at the top level of the module that uses it. */
export function defineViewState<T>(initial: T): ViewState<T> {
  // The document holds only a token for each value, which keeps the value's type here.
  const values = new WeakMap<object, { readonly value: T }>();
  const key = Symbol('view state');
  return {
    read({ viewState }) {
      const token = viewState[key];
      const stored = token && values.get(token);
      return stored ? stored.value : initial;
    },
    write(id, value) {
      const token = {};
      values.set(token, { value });
      updateDocument(id, (document) => ({ ...document, viewState: { ...document.viewState, [key]: token } }));
    },
  };
}
