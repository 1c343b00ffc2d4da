import {
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseDocument,
  type Alias,
  type Pair,
  type ParsedNode,
  type Scalar,
  type Tags,
  type YAMLError,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';
import { addIfNew } from '../../collections/add-if-new.ts';
import { placedContainer, placedScalar, type PlacedEntry } from '../../document/build-tree.ts';
import { maxAliasedNodes, maxDepth } from '../limits.ts';
import { invalid, tooDeep } from '../parse-errors.ts';
import { detach, type Range } from '../../document/splice.ts';
import { Stop, type ParseError, type ParseResult } from '../syntax.ts';
import { freshKey, itemsOf, rangeOf, type Placed, type TreeNode } from '../../document/tree.ts';
import { figure, quote } from '../../text/format.ts';
import { explainYamlError, nestsTooDeep } from './syntax-errors.ts';

/** Repeated keys are left to our own check, which shows both values and keeps the document editable. */
const options = {
  keepSourceTokens: true,
  uniqueKeys: false,
  prettyErrors: false,
  resolveKnownTags: false,
  merge: false,
  // A "%YAML 1.1" line brings in tags such as !!omap, whose items are not nodes.
  customTags: (tags: Tags): Tags =>
    tags.filter((tag) => typeof tag === 'string' || !/:(?:omap|pairs|set)$/.test(tag.tag)),
};

/** Parses a whole text as YAML 1.2, or as the version that it declares. */
export function composeYaml(text: string): ParseResult {
  const read = readYaml(text);
  if ('libraryError' in read) return { error: explainYamlError(text, read.libraryError) };
  return 'error' in read ? read : { root: read.root };
}

type Reading =
  | { readonly root: Placed; readonly aliases: number }
  | { readonly error: ParseError }
  | { readonly libraryError: YAMLError };

/** The `yaml` package reads the text, and this turns its nodes into ours. `aliases` counts the values they stand for. */
export function readYaml(text: string): Reading {
  const deep = nestsTooDeep(text);
  if (deep) return { error: tooDeep(deep) };
  const document = parseDocument(text, options);
  const [libraryError] = document.errors;
  if (libraryError) return { libraryError };
  if (!document.contents || document.contents.range[0] === document.contents.range[1]) {
    return { error: invalid('The document is empty.', { from: 0, to: 0 }) };
  }

  const anchors = new Map<string, TreeNode | undefined>();
  let aliased = 0;

  function place(node: ParsedNode, depth: number): Placed {
    if (isAlias(node)) return placeAlias(node, depth);
    if (depth >= maxDepth && !isScalar(node))
      throw new Stop(tooDeep({ from: node.range[0], to: node.range[0] + 1 }));
    // While it is being read, an alias to it would be a circle.
    if (node.anchor) anchors.set(node.anchor, undefined);
    const placed = isMap(node) || isSeq(node) ? placeCollection(node, depth) : placeScalar(text, node);
    if (node.anchor) anchors.set(node.anchor, placed.node);
    return placed;
  }

  function placeAlias({ source, range: [from, to] }: Alias.Parsed, depth: number): Placed {
    const original = anchors.get(source);
    const why = anchors.has(source)
      ? 'stands inside what it refers to'
      : `has no anchor ${quote(`&${source}`)} above it`;
    if (!original) throw new Stop(invalid(`The alias ${quote(`*${source}`)} ${why}.`, { from, to }));
    if (depth + original.height > maxDepth) throw new Stop(tooDeep({ from, to }));
    return copyAt(original, source, { from, to });
  }

  /** A copy in which every node has `from` to `to` for its text. */
  function copyAt(original: TreeNode, source: string, { from, to }: Range): Placed {
    const copy = (node: TreeNode): TreeNode => {
      aliased += 1;
      if (aliased > maxAliasedNodes) {
        const message = `Aliases expand to more than ${figure(maxAliasedNodes)} values, which is the limit.`;
        throw new Stop({ code: 'syntax/too-many-aliases', message, range: { from, to } });
      }
      const entries = node.entries.map(({ segment, node: inner }) => ({
        segment,
        start: 0,
        nameEnd: to - from,
        valueStart: 0,
        node: copy(inner),
      }));
      return { ...node, key: freshKey(), length: to - from, entries, alias: source };
    };
    return { node: copy(original), start: from };
  }

  function placePair({ key, value }: Pair<ParsedNode, ParsedNode | null>, depth: number): PlacedEntry {
    const name = place(key, depth);
    const { from, to } = rangeOf(name);
    const spelt = name.node.value;
    if (typeof spelt === 'object' && spelt !== null)
      throw new Stop(
        invalid('A key must be a word, not a list or a map. If this is text, put it in quotes.', {
          from,
          to,
        }),
      );
    return {
      segment: String(spelt ?? ''),
      start: from,
      nameEnd: to,
      value: value ? place(value, depth) : placedScalar(null, { from: to, to }),
    };
  }

  /** Replaces each merge key by the members that it brings in. A map's own members win, and then the earliest. */
  function merged(pairs: readonly PlacedEntry[], isMerge: readonly boolean[]): PlacedEntry[] {
    const taken = new Set(pairs.filter((_pair, index) => !isMerge[index]).map(({ segment }) => segment));
    return pairs.flatMap((pair, index) => {
      if (!isMerge[index]) return pair;
      const { node } = pair.value;
      const range = rangeOf(pair.value);
      return (node.kind === 'array' ? itemsOf(node) : [node]).flatMap(({ kind, entries, alias = '<<' }) => {
        if (kind !== 'object') throw new Stop(invalid('"<<" merges only a map or a list of maps.', range));
        return entries
          .filter(({ segment }) => addIfNew(taken, segment))
          .map(({ segment, node: member }) => ({ ...pair, segment, value: copyAt(member, alias, range) }));
      });
    });
  }

  function placeCollection(node: YAMLMap.Parsed | YAMLSeq.Parsed, depth: number): Placed {
    const token = node.srcToken;
    const dashes =
      token?.type === 'block-seq'
        ? token.items.flatMap(({ start }) => start.filter(({ type }) => type === 'seq-item-ind'))
        : [];
    const entries = isMap(node)
      ? node.items.map((pair) => placePair(pair, depth + 1))
      : node.items.map((item, index): PlacedEntry => {
          const value = place(item, depth + 1);
          const start = dashes[index]?.offset ?? value.start;
          return { segment: index, start, nameEnd: dashes[index] ? start + 1 : start, value };
        });
    const [first, last] = [entries[0], entries.at(-1)];
    // A block has no brackets, and the package counts the comments after it as its own.
    const range =
      token?.type === 'flow-collection' || !first || !last
        ? { from: node.range[0], to: node.range[1] }
        : { from: first.start, to: rangeOf(last.value).to };
    if (!isMap(node)) return placedContainer('array', entries, range);
    const isMerge = node.items.map(({ key }) => isMergeKey(key));
    return placedContainer('object', isMerge.includes(true) ? merged(entries, isMerge) : entries, range);
  }

  try {
    return { root: place(document.contents, 0), aliases: aliased };
  } catch (thrown) {
    if (thrown instanceof Stop) return { error: thrown.error };
    throw thrown;
  }
}

/** True for a key tagged `!!merge`, and for a plain `<<` in YAML 1.1, which the package reads as a symbol. */
function isMergeKey(key: ParsedNode): boolean {
  return isScalar(key) && (typeof key.value === 'symbol' || key.tag === 'tag:yaml.org,2002:merge');
}

function placeScalar(text: string, { value, type, range: [from, end] }: Scalar.Parsed): Placed {
  const source = text.slice(from, end);
  if (source === '' && value === null) {
    // The package puts an empty value after the spaces that follow its key, where it would touch a comment.
    let start = from;
    while (text[start - 1] === ' ') start -= 1;
    return placedScalar(null, { from: start, to: start });
  }
  if (typeof value === 'number') return placedScalar(value, { from, to: end }, detach(source));
  if (value === null || typeof value === 'boolean') return placedScalar(value, { from, to: end });
  const block = type === 'BLOCK_LITERAL' || type === 'BLOCK_FOLDED';
  const style = block
    ? (/^[|>][\d+-]*/.exec(source)?.[0] ?? '|')
    : type === 'QUOTE_SINGLE'
      ? "'"
      : type === 'QUOTE_DOUBLE'
        ? '"'
        : '';
  const { node, start } = placedScalar(detach(typeof value === 'string' ? value : source), {
    from,
    to: block ? from + blockLength(source, style) : end,
  });
  return { node: { ...node, style: detach(style) }, start };
}

/** To the end of its last line of text, or with `+` of the last line that it keeps. */
function blockLength(source: string, style: string): number {
  if (!source.includes('\n') || source.slice(source.indexOf('\n')).trim() === '') return style.length;
  if (style.includes('+')) return source.endsWith('\n') ? source.length - 1 : source.length;
  const end = source.indexOf('\n', source.trimEnd().length);
  return end < 0 ? source.length : end;
}
