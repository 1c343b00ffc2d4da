import { bisect } from '../collections/bisect.ts';
import { oncePer } from '../collections/memo.ts';
import type { Path, Segment } from './path.ts';
import type { Range } from './splice.ts';
import type { Kind, Value } from './value.ts';

/**
 * A parsed value with its extent in the text. Nodes are immutable and their offsets are relative, so
 * revisions share every node that an edit did not touch, and a view can skip those by identity.
 */
export interface TreeNode {
  /** An in-memory identity that survives typing, renames and moves. */
  readonly key: number;
  readonly kind: Kind;
  readonly value: Value;
  readonly length: number;
  /** Levels of nesting in this node; 0 for a scalar. */
  readonly height: number;
  /** In source order, repeated names included. */
  readonly entries: readonly Entry[];
  /** A number as it is written: `value` rounds long integers and forgets the ".0" of "1.0". */
  readonly spelling?: string;
  /** In a rule file's header: how many leading characters of this string are not valid YAML, and were read as written. */
  readonly looseLength?: number;
  /** The style of a YAML string: empty for plain, a quote character, or a block header such as ">-". */
  readonly style?: string;
  /** The name of the YAML anchor that this node copies. Its range, and those of its descendants, are the alias's. */
  readonly alias?: string;
}

/** An item of a list or a member of an object. Offsets count from the start of the container. */
export interface Entry {
  readonly segment: Segment;
  readonly start: number;
  /** Equal to `start` in a list. */
  readonly nameEnd: number;
  readonly valueStart: number;
  readonly node: TreeNode;
}

/** A node and the offset in the text at which it starts. */
export interface PositionedNode {
  readonly node: TreeNode;
  readonly start: number;
}

let lastKey = 0;

export function freshKey(): number {
  lastKey += 1;
  return lastKey;
}

/** Searching a large object for each of its own members would take quadratic time. */
const manyEntries = 1000;
const indexesByName = oncePer(
  (entries: readonly Entry[]) => new Map(entries.map(({ segment }, index) => [segment, index])),
);

/** Returns the entry's index, or -1. If a key is repeated the last one wins, as in `JSON.parse`. */
export function indexOfEntry(node: TreeNode, segment: Segment): number {
  const { kind, entries } = node;
  if (typeof segment === 'number') return kind === 'array' && entries[segment] ? segment : -1;
  if (entries.length < manyEntries) return entries.findLastIndex((entry) => entry.segment === segment);
  return indexesByName(entries).get(segment) ?? -1;
}

export function childOf(node: TreeNode | undefined, segment: Segment): TreeNode | undefined {
  return node?.entries[indexOfEntry(node, segment)]?.node;
}

export function nodeAt(root: TreeNode | undefined, path: Path): TreeNode | undefined {
  return path.reduce(childOf, root);
}

/** Returns the items of a list, or an empty array for any other node. */
export function itemsOf(node: TreeNode | undefined): TreeNode[] {
  return node?.kind === 'array' ? node.entries.map((entry) => entry.node) : [];
}

/** The nodes from the root towards `path`, as far as they exist. */
export function nodesAlong(root: TreeNode, path: Path): TreeNode[] {
  const nodes = [root];
  for (const segment of path) {
    const child = childOf(nodes.at(-1), segment);
    if (!child) break;
    nodes.push(child);
  }
  return nodes;
}

/** Returns the name of the first YAML alias on the way to `path`, or undefined if there is none. */
export function aliasAlong(root: TreeNode, path: Path): string | undefined {
  return nodesAlong(root, path).find(({ alias }) => alias !== undefined)?.alias;
}

/** Cached by node, so a revision costs only the nodes that it does not share with the one before. */
const containsAliases = oncePer(({ entries }: TreeNode): boolean =>
  entries.some(({ node }) => hasAliases(node)),
);

export function hasAliases(node: TreeNode): boolean {
  return node.alias !== undefined || (node.height > 0 && containsAliases(node));
}

/** Returns the longest prefix of `path` that exists in the tree. */
export function existingPart(root: TreeNode, path: Path): Path {
  return path.slice(0, nodesAlong(root, path).length - 1);
}

export function locate(root: PositionedNode, path: Path): PositionedNode | undefined {
  let { node, start } = root;
  for (const segment of path) {
    const entry = node.entries[indexOfEntry(node, segment)];
    if (!entry) return undefined;
    node = entry.node;
    start += entry.valueStart;
  }
  return { node, start };
}

export function rangeOf({ node, start }: PositionedNode): Range {
  return { from: start, to: start + node.length };
}

export function endOf(entry: Entry): number {
  return entry.valueStart + entry.node.length;
}

function isUnwrittenList(entry: Entry | undefined): boolean {
  return entry?.node.kind === 'array' && endOf(entry) === entry.start;
}

/** The entry that holds the offset, which counts from the start of `node`. Both ends are inclusive. */
export function entryAtOffset(node: TreeNode, offset: number): Entry | undefined {
  let next = bisect(node.entries.length, (index) => (node.entries[index]?.start ?? 0) > offset);
  // A list that is written as nothing, as in Markdown, gives way to the entry that ends where it lies.
  while (next > 1 && isUnwrittenList(node.entries[next - 1])) next -= 1;
  const entry = node.entries[next - 1];
  return entry && offset <= endOf(entry) ? entry : undefined;
}

/** The path of the innermost entry whose name or value holds the offset. */
export function pathAtOffset({ node, start }: PositionedNode, offset: number): Path {
  const entry = entryAtOffset(node, offset - start);
  if (!entry || node.alias !== undefined) return [];
  return [entry.segment, ...pathAtOffset({ node: entry.node, start: start + entry.valueStart }, offset)];
}
