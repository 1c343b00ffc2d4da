import { itemCount } from '../../contracts/rule-file/outline.ts';
import type { Edit } from '../../core/document/edit.ts';
import { parentOf, samePath, type Path } from '../../core/document/path.ts';
import { nodeAt } from '../../core/document/tree.ts';
import { listOf, type Value } from '../../core/document/value.ts';
import { count } from '../../core/text/format.ts';
import { entryCommands, type Command, type Target } from '../commands.ts';
import { dispatch, offerUndo, select } from '../dispatch.ts';
import type { OpenDocument } from '../document.ts';
import { targetPaths } from '../multi-selection.ts';
import type { Pane } from '../selection.ts';
import { showCanvas } from '../store.ts';
import { addEmptyItem, addSection } from './add-parts.ts';
import { moveParts } from './move-parts.ts';
import {
  describeParts,
  gapAfter,
  gapAtEnd,
  partsAlong,
  partsAt,
  sectionsUnder,
  siblingPath,
  type Part,
} from './parts.ts';

/** A command's target in a rule file. */
export interface RuleFileTarget {
  readonly open: OpenDocument;
  readonly root: Value;
  readonly pane: Pane | undefined;
  /** The innermost section that contains the target. */
  readonly section: Part | undefined;
  /** The innermost part that contains it. */
  readonly part: Part | undefined;
  /** That part, or all the selected ones if it is one of several. In the order of the file. */
  readonly parts: readonly Part[];
}

function resolve(target: Target): RuleFileTarget | undefined {
  const { document: open, path, pane } = target;
  const root = open?.snapshot.parsed?.node.value;
  if (!open || open.snapshot.error || root === undefined) return undefined;
  const along = partsAlong(root, path);
  const part = along.at(-1);
  const paths = part ? targetPaths({ ...target, path: part.path }) : [];
  const parts = partsAt(open, paths);
  return { open, root, pane, section: along.findLast(({ kind }) => kind === 'section'), part, parts };
}

export function onRuleFileTarget(
  effect: (found: RuleFileTarget) => (() => unknown) | undefined,
): Command['effect'] {
  return (target) => {
    const found = resolve(target);
    return found && effect(found);
  };
}

/** Returns an action that adds a part. The user types it on the board, unless they are working in the form. */
function addAction(add: (gap: Path, focus: Pane) => void, gap: Path, pane: Pane | undefined): () => void {
  return () => {
    if (pane !== 'form') showCanvas(0);
    add(gap, pane === 'form' ? 'form' : 'canvas');
  };
}

/** Where a new item goes: after the targeted block, or else at the end of the section's own blocks. */
export function gapForItem({ root, section, part }: RuleFileTarget): Path {
  if (part && part.kind !== 'section') return gapAfter(part);
  return gapAtEnd(section ?? { path: [], value: root }, 'content');
}

/** Where a new section goes. A file's only H1 is its title, so a section that is added to the file goes under it. */
export function gapForSection({ open, root, section }: RuleFileTarget): Path {
  const style = nodeAt(open.snapshot.parsed?.node, ['sections', 0, 'heading'])?.style ?? '';
  const hasTitle = listOf(root, 'sections').length === 1 && /^(?:#$|=)/.test(style);
  const [title] = hasTitle ? partsAlong(root, ['sections', 0]) : [];
  if (section && !(title && samePath(section.path, title.path))) return gapAfter(section);
  return gapAtEnd(title ?? { path: [], value: root }, 'sections');
}

export const addItemCommand: Command = {
  id: 'add-item',
  label: 'Add item',
  keys: ['R'],
  effect: onRuleFileTarget((found) => addAction(addEmptyItem, gapForItem(found), found.pane)),
};

export const addSectionCommand: Command = {
  id: 'add-section',
  label: 'Add section',
  keys: ['N'],
  effect: onRuleFileTarget((found) => addAction(addSection, gapForSection(found), found.pane)),
};

export const addSubsectionCommand: Command = {
  id: 'add-subsection',
  label: 'Add subsection',
  keys: ['Shift+N'],
  effect: onRuleFileTarget(
    ({ section, pane }) => section && addAction(addSection, gapAtEnd(section, 'sections'), pane),
  ),
};

export const renameCommand: Command = {
  id: 'rename',
  label: 'Rename',
  keys: ['F2'],
  effect: onRuleFileTarget(({ part }) => {
    if (!part) return undefined;
    return () => {
      showCanvas(0);
      select({ path: part.path, focus: 'canvas', naming: true });
    };
  }),
};

/** Makes the effect that moves the selected parts to the gap that `gapFor` finds, if it finds one. */
function moveEffect(gapFor: (first: Part, found: RuleFileTarget) => Path | undefined): Command['effect'] {
  return onRuleFileTarget((found) => {
    const { open, parts, pane } = found;
    const gap = parts[0] && gapFor(parts[0], found);
    const paths = parts.map(({ path }) => path);
    return gap && (() => moveParts(open, paths, gap, pane));
  });
}

/** The end of the item or section before this part. Returns undefined if that cannot hold it. */
export function gapForIndent(root: Value | undefined, path: Path): Path | undefined {
  const index = Number(path.at(-1));
  const above = index > 0 ? partsAlong(root, siblingPath(path, -1)).at(-1) : undefined;
  if (above?.kind === 'section') return gapAtEnd(above, 'sections');
  return above?.kind === 'item' ? gapAtEnd(above, 'content') : undefined;
}

/** The gap after the item or section that holds this part. Returns undefined at the top of a section or the file. */
export function gapForOutdent(path: Path): Path | undefined {
  return path.at(-4) === path.at(-2) ? gapAfter({ path: path.slice(0, -2) }) : undefined;
}

export const indentCommand: Command = {
  id: 'nest',
  label: 'Indent',
  keys: ['Alt+Shift+ArrowRight'],
  effect: moveEffect(({ path }, { root }) => gapForIndent(root, path)),
};

export const outdentCommand: Command = {
  id: 'unnest',
  label: 'Outdent',
  keys: ['Alt+Shift+ArrowLeft'],
  effect: moveEffect(({ path }) => gapForOutdent(path)),
};

/** Moves a section's own blocks to the nearer end of the section before or after it. */
function moveToNeighbouringSection(direction: 1 | -1): Command['effect'] {
  return moveEffect((first, { root, parts }) => {
    const { kind, path } = direction > 0 ? (parts.at(-1) ?? first) : first;
    if (kind === 'section') return undefined;
    const bodies = [{ path: [], value: root }, ...sectionsUnder(root)];
    const own = bodies.findIndex((body) => samePath(body.path, path.slice(0, -2)));
    const neighbour = own < 0 ? undefined : bodies[own + direction];
    return neighbour && (direction > 0 ? [...neighbour.path, 'content', 0] : gapAtEnd(neighbour, 'content'));
  });
}

/** The selection passes to a neighbour of the first part, or else to the part that held it. */
const removeEffect = onRuleFileTarget(({ root, parts, pane }) => {
  const path = parts[0]?.path;
  if (!path) return undefined;
  const siblings = listOf(partsAlong(root, path).at(-2)?.value ?? root, String(path.at(-2)));
  const left = siblings.length - parts.filter((part) => samePath(parentOf(part.path), parentOf(path))).length;
  const next = left > 0 ? [...parentOf(path), Math.min(Number(path.at(-1)), left - 1)] : path.slice(0, -2);
  const changes = parts.toReversed().map((part): Edit => ({ op: 'remove', path: part.path }));
  const inside = parts.reduce((sum, { kind, value }) => sum + itemCount(value) - Number(kind === 'item'), 0);
  const also = inside > 0 ? ` with ${count(inside, 'rule')} inside` : '';
  return () =>
    dispatch({ changes, select: { path: next, focus: pane } }, () =>
      offerUndo(`Removed ${describeParts(parts)}${also}.`),
    );
});

/** True if at most a closing divider follows the parts in their section. */
function endsSection({ root, section, parts }: RuleFileTarget): boolean {
  const last = parts.at(-1);
  return (
    last !== undefined && samePath(gapAfter(last), gapAtEnd(section ?? { path: [], value: root }, 'content'))
  );
}

const movesAcrossSections: Readonly<Record<string, Command['effect']>> = {
  'move-up': moveToNeighbouringSection(-1),
  'move-down': moveToNeighbouringSection(1),
};

/** Move up, move down, duplicate and remove. A block that is moved past the end of its section goes on to the next. */
export const partCommands: readonly Command[] = entryCommands.map((command) => {
  if (command.id === 'remove') {
    const removalLabel = (target: Target): string => `Remove ${describeParts(resolve(target)?.parts ?? [])}`;
    return { ...command, removalLabel, effect: removeEffect };
  }
  const effect: Command['effect'] = (target) => {
    const found = resolve(target);
    if (!found?.part) return undefined;
    const leaves = command.id === 'move-down' && endsSection(found);
    const within = leaves ? undefined : command.effect({ ...target, path: found.part.path });
    return within ?? movesAcrossSections[command.id]?.(target);
  };
  return { ...command, effect };
});
