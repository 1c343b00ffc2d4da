import { useEffect, useEffectEvent } from 'react';
import type { Pane, Selection } from '../../state/selection.ts';
import { useDocument } from './use-studio.ts';

/** The selection whose request for the keyboard has been met, so that a pane that mounts later leaves it. */
let focusGiven = '';

/** Calls `show` when something is selected from elsewhere, and on mount. It says whether to take the keyboard. */
export function useSelectionRequest(
  pane: Pane,
  show: (selection: Selection, takeFocus: boolean) => void,
): void {
  const selection = useDocument((document) => document.selection);
  const request = `${useDocument(({ id }) => id)} ${selection.serial}`;
  const onSelected = useEffectEvent((): void => {
    const isAsked = selection.focus === pane && focusGiven !== request;
    if (isAsked) focusGiven = request;
    // A pane that was slow to load must not close a menu that the user has opened meanwhile.
    const takeFocus = isAsked && !document.querySelector('[role=menu]');
    if (selection.origin !== pane) show(selection, takeFocus);
  });
  useEffect(() => onSelected(), [request]);
}
