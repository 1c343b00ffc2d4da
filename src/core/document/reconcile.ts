import { sameValue } from './differences.ts';
import type { Entry, TreeNode } from './tree.ts';

/**
 * After a full parse, gives each node the key of its counterpart in the earlier tree. Returns the earlier node
 * itself where nothing changed, so that views can skip it. Nodes in `reused` already come from that tree.
 */
export function reconcile(
  earlier: TreeNode | undefined,
  node: TreeNode,
  reused?: ReadonlySet<TreeNode>,
): TreeNode {
  if (!earlier || earlier === node) return node;
  const isFresh = (entry: Entry): boolean => reused?.has(entry.node) !== true;
  const matches =
    earlier.kind === node.kind
      ? matchEntries(
          earlier.entries.filter(isFresh),
          node.entries.filter(isFresh),
          node.kind === 'object',
        ).toReversed()
      : [];
  const entries = node.entries.map((entry) =>
    isFresh(entry) ? { ...entry, node: reconcile(matches.pop()?.node, entry.node, reused) } : entry,
  );
  return withIdentityOf(earlier, { ...node, entries });
}

/** Returns `earlier` if the node has the same children in the same places, or else the node with the key of `earlier`. */
export function withIdentityOf(earlier: TreeNode, node: TreeNode): TreeNode {
  const { entries } = node;
  const unchanged =
    earlier.kind === node.kind &&
    earlier.length === node.length &&
    earlier.spelling === node.spelling &&
    earlier.style === node.style &&
    earlier.alias === node.alias &&
    earlier.looseLength === node.looseLength &&
    earlier.entries.length === entries.length &&
    (entries.length === 0
      ? sameValue(earlier.value, node.value)
      : entries.every((entry, index) => sameEntry(entry, earlier.entries[index])));
  return unchanged ? earlier : { ...node, key: earlier.key };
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

/** Matches each entry to an earlier one: by name or value, or else to the next unmatched one. */
function matchEntries(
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

  const signatureOf = ({ segment, node }: Entry): string => JSON.stringify(byName ? segment : node.value);
  const unmatched = new Set(earlier.slice(head, earlier.length - tail));
  const bySignature = new Map([...unmatched].map((entry) => [signatureOf(entry), entry]));
  const matched = entries.slice(head, entries.length - tail).map((entry) => {
    const match = bySignature.get(signatureOf(entry));
    return match && unmatched.delete(match) ? match : undefined;
  });
  const leftOver = [...unmatched].toReversed();
  return [
    ...earlier.slice(0, head),
    ...matched.map((match) => match ?? leftOver.pop()),
    ...earlier.slice(earlier.length - tail),
  ];
}
