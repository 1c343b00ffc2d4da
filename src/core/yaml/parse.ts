import { heightOf, shiftedEntry, valueOf } from '../build-tree.ts';
import { maxDepth } from '../limits.ts';
import { lineStartAt } from '../lines.ts';
import { reconcile } from '../reconcile.ts';
import type { ParseResult, Previous } from '../syntax.ts';
import { endOf, type Entry, type Placed, type TreeNode } from '../tree.ts';
import { composeYaml } from './compose.ts';
import { isFlow } from './layout.ts';

/** A directive or an alias lets one part of a text change the meaning of another. */
const farReaching = /^%|(?:^|[\s[{,])[&*][^\s*]/m;

/** Whether a tree's text may be read piece by piece, by its root node. */
const selfContained = new WeakMap<TreeNode, boolean>();

/** A key in a large file costs the parse of one decision or phase: the entry, two levels down, that holds the change. */
export function parseYaml(text: string, previous?: Previous): ParseResult {
  const patched = previous && isSelfContained(previous) ? reparseEntry(text, previous) : undefined;
  if (patched) {
    selfContained.set(patched.node, true);
    return { root: patched };
  }
  const result = composeYaml(text);
  return 'error' in result
    ? result
    : { root: { ...result.root, node: reconcile(previous?.parsed.node, result.root.node) } };
}

function hasAlias(node: TreeNode): boolean {
  return node.alias !== undefined || node.entries.some((entry) => hasAlias(entry.node));
}

function isSelfContained({ parsed: { node, text } }: Previous): boolean {
  const known = selfContained.get(node) ?? (!/^%/m.test(text) && !hasAlias(node));
  selfContained.set(node, known);
  return known;
}

/** Nothing when the change is not wholly inside one such entry, or might reach beyond it. */
function reparseEntry(text: string, { parsed, damage }: Previous): Placed | undefined {
  const old = parsed.text;
  const growth = damage.newTo - damage.oldTo;
  const outerIndex = parsed.node.entries.findLastIndex(({ start }) => parsed.start + start < damage.from);
  const section = parsed.node.entries[outerIndex];
  if (!section || isFlow(old, parsed)) return undefined;
  const holder = { node: section.node, start: parsed.start + section.valueStart };
  const index = holder.node.entries.findLastIndex(({ start }) => holder.start + start < damage.from);
  const entry = holder.node.entries[index];
  if (!entry || isFlow(old, holder)) return undefined;

  // From the entry's own line up to the line of whatever comes next, which is indented no further.
  const [next, nextSection] = [holder.node.entries[index + 1], parsed.node.entries[outerIndex + 1]];
  // The package takes a line that begins with a colon for an entry without a key, however far it stands in.
  if ([entry, next, nextSection].some((one) => one?.segment === '')) return undefined;
  const following = next ? holder.start + next.start : nextSection && parsed.start + nextSection.start;
  const from = lineStartAt(old, holder.start + entry.start);
  const to = following === undefined ? old.length : lineStartAt(old, following);
  const column = holder.start + entry.start - from;
  const piece = text.slice(from, to + growth);
  const inside = following === undefined || damage.oldTo < to;
  if (
    !inside ||
    old.slice(from, from + column).trim() !== '' ||
    farReaching.test(piece) ||
    /^(?:---|\.\.\.)/m.test(piece)
  )
    return undefined;

  const result = composeYaml(piece);
  const read = 'root' in result ? result.root : undefined;
  const [only, other] = read?.node.entries ?? [];
  if (
    !read ||
    !only ||
    other ||
    read.start !== column ||
    read.node.kind !== holder.node.kind ||
    isFlow(piece, read) ||
    read.node.height + 1 > maxDepth
  )
    return undefined;

  const fresh = {
    segment: typeof only.segment === 'string' ? only.segment : index,
    start: entry.start,
    nameEnd: entry.start + only.nameEnd,
    valueStart: entry.start + only.valueStart,
    node: reconcile(entry.node, only.node),
  };
  const inner = withEntry(holder.node, index, fresh, growth);
  return {
    start: parsed.start,
    node: withEntry(parsed.node, outerIndex, { ...section, node: inner }, growth),
  };
}

function withEntry(container: TreeNode, index: number, entry: Entry, growth: number): TreeNode {
  const entries = container.entries.map((other, at) => {
    if (at <= index) return at === index ? entry : other;
    return shiftedEntry(other, growth);
  });
  return {
    ...container,
    entries,
    height: heightOf(entries),
    length: endOf(entries.at(-1) ?? entry),
    value: valueOf(container.kind === 'array' ? 'array' : 'object', entries),
  };
}
