import { useEffect, useEffectEvent } from 'react';
import type { Pane, Selection } from '../../state/selection.ts';
import { documentById } from '../../state/store.ts';
import { defineViewState } from '../../state/view-state.ts';
import { useDocument } from './use-studio.ts';

/** The serial of the last selection that was given focus, so that a pane that mounts later does not take it again. */
const focusedSerial = defineViewState<number | undefined>(undefined);

/** Calls `show` on mount, and when something is selected in another pane. */
export function useSelectionRequest(
  pane: Pane,
  show: (selection: Selection, takeFocus: boolean) => void,
): void {
  const selection = useDocument((document) => document.selection);
  const id = useDocument((document) => document.id);
  const onSelected = useEffectEvent((): void => {
    const open = documentById(id);
    const isRequested = selection.focus === pane && !!open && focusedSerial.read(open) !== selection.serial;
    if (isRequested) focusedSerial.write(id, selection.serial);
    // A pane that was slow to load must not close a menu that the user has opened meanwhile.
    const takeFocus = isRequested && !document.querySelector('[role=menu]');
    if (selection.origin !== pane) show(selection, takeFocus);
  });
  useEffect(() => onSelected(), [id, selection.serial]);
}
