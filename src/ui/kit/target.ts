import type { Path } from '../../core/document/path.ts';
import type { Target } from '../../state/commands.ts';
import { selectedEntry } from '../../state/entries.ts';
import { panes, type Pane } from '../../state/selection.ts';
import { activeDocument } from '../../state/store.ts';

function focusedPane(): Pane | undefined {
  const name = document.activeElement?.closest('[data-pane]')?.getAttribute('data-pane');
  return panes.find((pane) => pane === name);
}

/** Returns the target for a command: the given entry, or else the selected one. */
export function targetAt(path?: Path, pane: Pane | undefined = focusedPane()): Target {
  const open = activeDocument();
  return { document: open, path: path ?? (open ? selectedEntry(open) : []), pane };
}
