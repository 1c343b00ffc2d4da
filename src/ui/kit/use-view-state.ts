import { useCallback } from 'react';
import type { ViewState } from '../../state/view-state.ts';
import { useDocument } from './use-studio.ts';

/** Like `useState`, but the value is kept on the visible document and outlives the component. */
export function useViewState<T>(state: ViewState<T>): readonly [T, (value: T) => void] {
  const id = useDocument((document) => document.id);
  return [useDocument(state.read), useCallback((value: T) => state.write(id, value), [state, id])];
}
