import { useEffect, useEffectEvent } from 'react';
import type { Pane, Selection } from '../../state/selection.ts';
import { useDocument } from './use-studio.ts';

/** The selection whose request for the keyboard has been met, so that a pane that mounts later leaves it. */
let focusGiven: Selection['path'] | undefined;

/** Calls `show` when something is selected from elsewhere, and on mount. It says whether to take the keyboard. */
export function useSelectionRequest(
  pane: Pane,
  show: (selection: Selection, takeFocus: boolean) => void,
): void {
  const selection = useDocument((document) => document.selection);
  const onSelected = useEffectEvent((): void => {
    const takeFocus = selection.focus === pane && focusGiven !== selection.path;
    if (takeFocus) focusGiven = selection.path;
    if (selection.origin !== pane) show(selection, takeFocus);
  });
  useEffect(() => onSelected(), [selection.serial]);
}
