import type { Edit } from '../edit.ts';
import type { Path } from '../path.ts';
import type { Draft } from './draft.ts';

/**
 * A draft is written in two passes. The last entry of a container leaves in the second, because how it is cut
 * out depends on what is left before it: a comma, or nothing but the brackets.
 */
export type Pass = 1 | 2;

/** Where each entry is in the text at the start of a pass, or where it is to go. */
interface Location {
  readonly path: Path;
  /** In a map, the key that a new entry goes in front of. */
  readonly before: string | undefined;
}

/** The edits of one pass, in the order of the text. All their paths refer to the text at the start of that pass. */
export function planPass(root: Draft, pass: Pass): Edit[] {
  const lastEntries = new Set<Draft>();
  findLastEntries(root, lastEntries);
  const passOf = (draft: Draft): Pass => {
    const leaving = draft.edit?.op === 'move' ? draft.source : draft.leaves && draft;
    return leaving && lastEntries.has(leaving) ? 2 : 1;
  };
  const isInText = (draft: Draft): boolean =>
    draft.index === undefined ? passOf(draft) < pass : !draft.leaves || passOf(draft) >= pass;

  const locations = new Map<Draft, Location>();
  function locateChildren(parent: Draft, path: Path): void {
    const children = inTextOrder(parent);
    const names = children.map((child) =>
      pass === 1 && child.index !== undefined
        ? String(parent.node?.entries[child.index]?.segment)
        : child.name,
    );
    const following = followingNames(names, children.map(isInText));
    let index = 0;
    for (const [at, child] of children.entries()) {
      const isList = parent.node?.kind === 'array';
      const childPath = [...path, isList ? index : (names[at] ?? '')];
      locations.set(child, { path: childPath, before: isList ? undefined : following[at] });
      if (isInText(child)) index += 1;
      if (child.children) locateChildren(child, childPath);
    }
  }
  locateChildren(root, []);

  return [...locations].flatMap(([draft, { path, before }]): Edit[] => {
    const { edit, source, name, leaves } = draft;
    if (passOf(draft) !== pass) return [];
    if (leaves) return leaves === 'remove' ? [{ op: 'remove', path }] : [];
    const renames: Edit[] = name !== undefined && name !== path.at(-1) ? [{ op: 'rename', path, name }] : [];
    if (!edit) return renames;
    if (edit.op === 'set') return [...renames, { ...edit, path }];
    if (edit.op === 'insert') return [{ ...edit, path, before }];
    return [{ ...edit, from: (source && locations.get(source)?.path) ?? edit.from, path, before }];
  });
}

function findLastEntries({ children }: Draft, found: Set<Draft>): void {
  const last = children?.original.at(-1);
  if (last) found.add(last);
  for (const child of children?.original ?? []) findLastEntries(child, found);
}

/** The entries that stay, arrive and leave. A new one comes just before the next entry that stays. */
function inTextOrder({ children }: Draft): Draft[] {
  const { original = [], current = [] } = children ?? {};
  const ordered: Draft[] = [];
  let arriving: Draft[] = [];
  let next = 0;
  const takeUpTo = (end: number): void => {
    for (const child of [...original.slice(next, end), ...arriving]) ordered.push(child);
    [next, arriving] = [end, []];
  };
  for (const child of current) {
    if (child.index === undefined) arriving.push(child);
    else takeUpTo(child.index);
  }
  takeUpTo(original.length);
  return ordered;
}

/** For each position, the first name after it that is in the text. */
function followingNames(
  names: readonly (string | undefined)[],
  inText: readonly boolean[],
): (string | undefined)[] {
  const following: (string | undefined)[] = [];
  let next: string | undefined;
  for (let at = names.length - 1; at >= 0; at -= 1) {
    following.push(next);
    if (inText[at]) next = names[at];
  }
  return following.toReversed();
}
