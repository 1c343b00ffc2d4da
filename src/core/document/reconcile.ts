import { sameValue } from './differences.ts';
import type { Entry, TreeNode } from './tree.ts';

/**
 * For a parser that reads afresh: gives each node the key of the node that it was before, and hands back
 * the earlier node itself where nothing in it has changed, so that views can skip it. Nodes in `reused`
 * were taken over from the earlier tree by the parser, and stay as they are.
 */
export function reconcile(
  earlier: TreeNode | undefined,
  node: TreeNode,
  reused?: ReadonlySet<TreeNode>,
): TreeNode {
  if (!earlier || earlier === node) return node;
  const isFresh = (entry: Entry): boolean => reused?.has(entry.node) !== true;
  const twins =
    earlier.kind === node.kind
      ? twinsOf(
          earlier.entries.filter(isFresh),
          node.entries.filter(isFresh),
          node.kind === 'object',
        ).toReversed()
      : [];
  const entries = node.entries.map((entry) =>
    isFresh(entry) ? { ...entry, node: reconcile(twins.pop()?.node, entry.node, reused) } : entry,
  );
  const unchanged =
    earlier.kind === node.kind &&
    earlier.length === node.length &&
    earlier.spelling === node.spelling &&
    earlier.style === node.style &&
    earlier.alias === node.alias &&
    earlier.entries.length === entries.length &&
    (entries.length === 0
      ? sameValue(earlier.value, node.value)
      : entries.every((entry, index) => sameEntry(entry, earlier.entries[index])));
  return unchanged ? earlier : { ...node, key: earlier.key, entries };
}

function sameEntry({ node, segment, start, nameEnd, valueStart }: Entry, other: Entry | undefined): boolean {
  return (
    node === other?.node &&
    segment === other.segment &&
    start === other.start &&
    nameEnd === other.nameEnd &&
    valueStart === other.valueStart
  );
}

/** The earlier entry for each entry: the one of its name or its value, or else the next that is left over. */
function twinsOf(
  earlier: readonly Entry[],
  entries: readonly Entry[],
  byName: boolean,
): (Entry | undefined)[] {
  const alike = (a: Entry | undefined, b: Entry | undefined): boolean =>
    a !== undefined &&
    b !== undefined &&
    (byName ? a.segment === b.segment : sameValue(a.node.value, b.node.value));
  // Nearly every edit leaves a long head and tail alone.
  const shared = Math.min(earlier.length, entries.length);
  let [head, tail] = [0, 0];
  while (head < shared && alike(earlier[head], entries[head])) head += 1;
  while (tail < shared - head && alike(earlier.at(-1 - tail), entries.at(-1 - tail))) tail += 1;

  const signOf = ({ segment, node }: Entry): string => JSON.stringify(byName ? segment : node.value);
  const spare = new Set(earlier.slice(head, earlier.length - tail));
  const bySign = new Map([...spare].map((entry) => [signOf(entry), entry]));
  const matched = entries.slice(head, entries.length - tail).map((entry) => {
    const twin = bySign.get(signOf(entry));
    return twin && spare.delete(twin) ? twin : undefined;
  });
  const leftOver = [...spare].toReversed();
  return [
    ...earlier.slice(0, head),
    ...matched.map((twin) => twin ?? leftOver.pop()),
    ...earlier.slice(earlier.length - tail),
  ];
}
