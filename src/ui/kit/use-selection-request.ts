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
    const takeFocus = selection.focus === pane && focusGiven !== request;
    if (takeFocus) focusGiven = request;
    if (selection.origin !== pane) show(selection, takeFocus);
  });
  useEffect(() => onSelected(), [request]);
}
