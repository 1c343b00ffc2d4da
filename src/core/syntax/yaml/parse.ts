import { heightOf, shiftedEntry, valueOf } from '../../document/build-tree.ts';
import { maxDepth } from '../limits.ts';
import { reconcile } from '../../document/reconcile.ts';
import type { Parsed, ParseResult, Previous } from '../syntax.ts';
import { hasAliases, endOf, type Entry, type PositionedNode, type TreeNode } from '../../document/tree.ts';
import { abridge, type Abridged } from './abridge.ts';
import { composeYaml, readYaml } from './compose.ts';
import { isBlock, valueOfEntry } from './layout.ts';
import { explainYamlError } from './syntax-errors.ts';

/** Matches every anchor and alias, and some prose. */
const anchorOrAlias = /(?:^|[\s[{,])[&*]\S/;

/** The features by which one part of a text can change the meaning of another. */
interface Links {
  readonly aliases: boolean;
  readonly merges: boolean;
}

/** Cached by root node. */
const knownLinks = new WeakMap<TreeNode, Links>();

/** With `previous`, parses only the lines around the change where it can, even if the text is then invalid. */
export function parseYaml(text: string, previous?: Previous): ParseResult {
  const patched = previous && parseChange(text, previous);
  if (patched) return patched;
  const result = composeYaml(text);
  return 'error' in result
    ? result
    : { root: { ...result.root, node: reconcile(previous?.parsed.node, result.root.node) } };
}

function mayMerge(text: string): boolean {
  return /!\S*merge/.test(text) || (text.includes('<<') && /^%/m.test(text));
}

function linksOf({ node, text }: Parsed): Links {
  // An alias that stands for a key leaves no trace in the tree.
  const links = knownLinks.get(node) ?? {
    aliases: hasAliases(node) || /\*[^\s*]+ +:\s/.test(text),
    merges: mayMerge(text),
  };
  knownLinks.set(node, links);
  return links;
}

/** Parses the text with the entries far from the change left out. Returns undefined if that might differ from a whole parse. */
function parseChange(text: string, { parsed, damage }: Previous): ParseResult | undefined {
  const links = linksOf(parsed);
  const abridged = abridge(text, parsed, damage);
  if (links.merges || abridged.stubs.size === 0 || mayMerge(abridged.text)) return undefined;
  if (links.aliases && anchorOrAlias.test(`${abridged.before}\n${abridged.text}`)) return undefined;

  const read = readYaml(abridged.text);
  if ('libraryError' in read) {
    const { code, message, pos } = read.libraryError;
    const [from, to] = [abridged.offsetOf(pos[0]), abridged.offsetOf(pos[1])];
    const isUnclosed = message.startsWith('Missing closing') && pos[0] >= abridged.text.length;
    return pos[0] < abridged.trustedUpTo || isUnclosed
      ? { error: explainYamlError(text, { code, message, pos: [from, to] }) }
      : undefined;
  }
  if ('error' in read || read.aliases > 0) return undefined;

  const reused = new Set<TreeNode>();
  const filled = new Set<number>();
  const root = fillStubs(read.root, abridged, reused, filled);
  if (filled.size < abridged.stubs.size || root.node.height > maxDepth) return undefined;
  const node = reconcile(parsed.node, root.node, reused);
  knownLinks.set(node, links);
  return { root: { start: root.start, node } };
}

/**
 * A node of the abridged text as a node of the whole text. Adds the nodes that it takes from the earlier tree to
 * `reused`, and the offset of each stub that it finds to `filled`.
 */
function fillStubs(
  positioned: PositionedNode,
  abridged: Abridged,
  reused: Set<TreeNode>,
  filled: Set<number>,
): PositionedNode {
  const { text, stubs, offsetOf } = abridged;
  const { node } = positioned;
  const start = offsetOf(positioned.start);
  const holdsStub = [...stubs.keys()].some(
    (at) => at >= positioned.start && at < positioned.start + node.length,
  );
  if (!holdsStub || !isBlock(text, positioned)) return { node, start };

  const entries = node.entries
    .flatMap((entry): Entry[] => {
      const at = positioned.start + entry.start;
      const stub = stubs.get(at);
      if (stub && stub.kind === node.kind && endOf(entry) - entry.start === stub.length) {
        filled.add(at);
        for (const old of stub.entries) reused.add(old.node);
        const shift = stub.containerStart - start;
        return stub.entries.map((old) => (shift === 0 ? old : shiftedEntry(old, shift)));
      }
      const value = fillStubs(valueOfEntry(positioned, entry), abridged, reused, filled);
      return [
        {
          segment: entry.segment,
          start: offsetOf(at) - start,
          nameEnd: offsetOf(positioned.start + entry.nameEnd) - start,
          valueStart: value.start - start,
          node: value.node,
        },
      ];
    })
    .map((entry, index) =>
      node.kind === 'array' && entry.segment !== index ? { ...entry, segment: index } : entry,
    );
  const last = entries.at(-1);
  const value = valueOf(node.kind === 'array' ? 'array' : 'object', entries);
  return {
    start,
    node: { ...node, entries, value, height: heightOf(entries), length: last ? endOf(last) : 0 },
  };
}
