import { pathOfKey } from '../core/document/identity.ts';
import { samePath, type Path } from '../core/document/path.ts';
import type { Range } from '../core/document/splice.ts';
import { existingPart, nodeAt, type TreeNode } from '../core/document/tree.ts';

export const panes = ['outline', 'canvas', 'form', 'preview', 'source', 'problems', 'changes'] as const;
export type Pane = (typeof panes)[number];

/** The one place that every pane shows. It may name a member that is missing. */
export interface Selection {
  readonly path: Path;
  /** Grows with every act of selecting, so that a pane can tell one from a path that merely shifted. */
  readonly serial: number;
  /** The pane in which it was made, which is therefore showing it already. */
  readonly origin?: Pane;
  /** The pane that should take the keyboard. */
  readonly focus?: Pane;
  /** Set for something just added, whose first words are there to be typed over. */
  readonly fresh?: boolean;
  /** Set to have its name edited in the graph. */
  readonly naming?: boolean;
  /** Set when undo or redo brought it back. */
  readonly restored?: boolean;
  /** The exact text meant, where the path is not enough. */
  readonly range?: Range;
}

export type SelectionRequest = Omit<Selection, 'serial'>;

export function nextSelection(current: Selection, request: SelectionRequest): Selection {
  return { ...request, serial: current.serial + 1 };
}

/** Keeps a selection on its node through an edit. When the node is gone, it stays as near as it can. */
export function followNode(
  selection: Selection,
  before: TreeNode | undefined,
  after: TreeNode | undefined,
): Selection {
  if (!before || !after) return selection;
  const existing = existingPart(before, selection.path);
  const key = nodeAt(before, existing)?.key;
  if (key === undefined || nodeAt(after, existing)?.key === key) return selection;
  const moved = pathOfKey(after, key);
  const path = moved
    ? [...moved, ...selection.path.slice(existing.length)]
    : existingPart(after, selection.path);
  return samePath(path, selection.path) ? selection : { ...selection, path };
}
