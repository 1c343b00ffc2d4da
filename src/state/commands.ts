import type { Path } from '../core/document/path.ts';
import { locationIn, type OpenDocument } from './document.ts';
import { redo, undo } from './dispatch.ts';
import {
  describeEntry,
  duplicateEntry,
  positionOf,
  removeEntry,
  reorderEntry,
  type Position,
} from './entries.ts';
import { stepToProblem } from './problem-navigation.ts';
import type { Pane } from './selection.ts';

/** What a command acts on: a document, an entry in it, and the pane from which it was run. */
export interface Target {
  readonly document: OpenDocument | undefined;
  readonly path: Path;
  readonly pane: Pane | undefined;
}

/** One action, for buttons, menus and keys alike. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** The label outside its menu, as in the palette. */
  readonly fullLabel?: string;
  /** Set for a destructive command: its label in the palette, which names what it would remove. */
  readonly removalLabel?: (target: Target) => string;
  /** True if pressing its button twice in quick succession should run it twice. */
  readonly repeats?: true;
  /** Such as "Mod+Shift+Z", where Mod is Cmd on a Mac and Ctrl elsewhere. The first is the one shown. */
  readonly keys?: readonly string[];
  /** Returns the action for a target, or undefined if the command is not available there. */
  readonly effect: (target: Target) => (() => unknown) | undefined;
}

export const undoCommand: Command = {
  id: 'undo',
  label: 'Undo',
  repeats: true,
  keys: ['Mod+Z'],
  effect: ({ document }) => (document?.history.done.length ? undo : undefined),
};

export const redoCommand: Command = {
  id: 'redo',
  label: 'Redo',
  repeats: true,
  keys: ['Mod+Shift+Z', 'Mod+Y'],
  effect: ({ document }) => (document?.history.undone.length ? redo : undefined),
};

export const problemCommands: readonly Command[] = [
  {
    id: 'next-problem',
    label: 'Next problem',
    keys: ['F8'],
    effect: ({ document, pane }) => document && (() => stepToProblem(document.id, 1, pane)),
  },
  {
    id: 'previous-problem',
    label: 'Previous problem',
    keys: ['Shift+F8'],
    effect: ({ document, pane }) => document && (() => stepToProblem(document.id, -1, pane)),
  },
];

function editablePosition({ document, path }: Target): Position | undefined {
  return document && !document.snapshot.error ? positionOf(document, path) : undefined;
}

/** These act on an item of a list or an entry of a map. Their keys work where one has the focus. */
export const entryCommands: readonly Command[] = [
  {
    id: 'move-up',
    label: 'Move up',
    keys: ['Alt+ArrowUp'],
    effect: (target) => {
      const position = editablePosition(target);
      return position && position.index > 0 ? () => reorderEntry(position, position.index - 1) : undefined;
    },
  },
  {
    id: 'move-down',
    label: 'Move down',
    keys: ['Alt+ArrowDown'],
    effect: (target) => {
      const position = editablePosition(target);
      return position && position.index < position.siblings.length - 1
        ? () => reorderEntry(position, position.index + 2)
        : undefined;
    },
  },
  {
    id: 'duplicate',
    label: 'Duplicate',
    keys: ['Mod+D'],
    effect: (target) => {
      const position = editablePosition(target);
      return position && (() => duplicateEntry(position, target.pane));
    },
  },
  {
    id: 'remove',
    label: 'Remove',
    fullLabel: 'Remove (delete)',
    removalLabel: ({ document, path }) =>
      `Remove ${document ? describeEntry(locationIn(document, path)) : ''}`,
    keys: ['Delete', 'Backspace'],
    effect: (target) => {
      const { document, path, pane } = target;
      return document && editablePosition(target) && (() => removeEntry(document, path, pane));
    },
  },
];
