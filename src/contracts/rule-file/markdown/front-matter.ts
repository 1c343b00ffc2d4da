import { positionedContainer, positionedScalar, valueOf } from '../../../core/document/build-tree.ts';
import type { Range } from '../../../core/document/splice.ts';
import { locate, type PositionedNode, type TreeNode } from '../../../core/document/tree.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { readYaml } from '../../../core/syntax/yaml/compose.ts';

export interface Header {
  /** The lines between the two "---" lines, with their line breaks. */
  readonly body: Range;
  /** The end of the closing line, before its line break. */
  readonly end: number;
}

/** A longer header is kept as text. It is nearly always a document between two dividers, and YAML is slow to read. */
const maxHeaderLength = 32_768;

/** Finding loose values takes a parse for each line, and for each entry of a list in brackets. */
const maxLooseLines = 200;
const maxLooseListLength = 1000;

/** YAML takes a glob such as `!dist/**` for a tag on an empty value, and `{src,lib}` for a map. */
const misreadGlob = /^(?:[\w-]+:[ \t]+| *- +)(?:!(?![!<])\S+|\{[^\s{}:,]+(?:,[^\s{}:,]+)+\})[ \t]*$/m;

export function findHeader(text: string): Header | undefined {
  const from = /^---[ \t\u00a0]*\n/.exec(text)?.[0].length;
  if (from === undefined) return undefined;
  const closing = /\n---[ \t\u00a0]*(?=\n|$)/g;
  closing.lastIndex = from - 1;
  const match = closing.exec(text);
  return match ? { body: { from, to: match.index + 1 }, end: closing.lastIndex } : undefined;
}

/** A header's keys, with offsets in its body. */
export interface HeaderKeys extends PositionedNode {
  /** The body as valid YAML: each loose value is replaced by a plain word of the same length. */
  readonly yaml: Parsed;
  /** The loose values, which are those that YAML rejects, by their offset. */
  readonly looseValues: ReadonlyMap<number, string>;
}

/**
 * Reads a header's body as YAML or, failing that, as Cursor does: a value that YAML rejects, as in `globs: *.ts` or
 * `description: a: b`, is the rest of its line. Returns undefined if it is still not a map.
 */
export function readKeys(body: string): HeaderKeys | undefined {
  if (body.length > maxHeaderLength) return undefined;
  const looseValues = new Map<number, string>();
  const lines = body.split('\n');
  const strict = lines.every((line) => /^\s*(?:#|$)/.test(line))
    ? { root: positionedContainer('object', [], { from: 0, to: 0 }) }
    : readYaml(body);
  const isStrict = 'root' in strict && !misreadGlob.test(body);
  const text = isStrict || lines.length > maxLooseLines ? body : maskLooseValues(body, looseValues);
  const result = text === body ? strict : readYaml(text);
  if (!('root' in result) || result.root.node.kind !== 'object') return undefined;
  const { root } = result;
  const masked = new Map(looseValues);
  const node = unmask(root.node, root.start, masked);
  // What is left was no value, but a line in the middle of one.
  return masked.size > 0 ? undefined : { node, start: root.start, yaml: { ...root, text }, looseValues };
}

function isYaml(text: string): boolean {
  return !misreadGlob.test(text) && 'root' in readYaml(text);
}

/** An entry of a list in brackets. A comma in quotes, braces or brackets does not end it. */
const flowEntry = /(?:"[^"]*"|'[^']*'|\{[^{}]*\}|\[[^[\]]*\]|[^,"'{}[\]])+/g;

/** The parts of a rejected value to take as written: the faulty entries of a list such as `[*.ts, a]`, or all of it. */
function looseParts(value: string): Range[] {
  const inner = /^\[(.*)\](?:[ \t]+#.*)?$/.exec(value)?.[1];
  const whole = [{ from: 0, to: value.length }];
  if (inner === undefined || value.length > maxLooseListLength || !/^,*$/.test(inner.replace(flowEntry, '')))
    return whole;
  const parts = [...inner.matchAll(flowEntry)].flatMap(({ 0: entry, index }) => {
    const [from, to] = [entry.length - entry.trimStart().length, entry.trimEnd().length];
    return isYaml(`[${entry}]`) && !entry.trim().startsWith('!')
      ? []
      : { from: 1 + index + from, to: 1 + index + to };
  });
  return parts.length > 0 ? parts : whole;
}

/** Adds the values that it replaces to `looseValues`. */
function maskLooseValues(body: string, looseValues: Map<number, string>): string {
  let start = 0;
  const maskEntry = (entry: string): string =>
    entry.replace(/^([\w-]+:[ \t]+| *- +)(\S.*)$/gm, (line, lead: string, rest: string, offset: number) => {
      if (isYaml(`key: ${rest}`)) return line;
      let masked = rest;
      for (const { from, to } of looseParts(rest.trimEnd())) {
        looseValues.set(start + offset + lead.length + from, rest.slice(from, to));
        masked = masked.slice(0, from) + 'x'.repeat(to - from) + masked.slice(to);
      }
      return lead + masked;
    });
  return body
    .split(/^(?=[\w-]+:)/m)
    .map((entry) => {
      const masked = isYaml(entry) ? entry : maskEntry(entry);
      start += entry.length;
      return masked;
    })
    .join('');
}

/** Puts the loose values back, and deletes each from `masked`. */
function unmask(node: TreeNode, start: number, masked: Map<number, string>): TreeNode {
  if (masked.size === 0) return node;
  if (node.kind !== 'array' && node.kind !== 'object') {
    const loose = masked.get(start);
    if (loose === undefined || typeof node.value !== 'string') return node;
    masked.delete(start);
    return { ...node, value: loose + node.value.slice(loose.length), looseLength: loose.length };
  }
  const entries = node.entries.map((entry) => ({
    ...entry,
    node: unmask(entry.node, start + entry.valueStart, masked),
  }));
  return { ...node, entries, value: valueOf(node.kind, entries) };
}

/** The header's keys, or its text if it has none that can be read. */
export function readHeader(text: string, { body: { from, to } }: Header): PositionedNode {
  const keys = readKeys(text.slice(from, to));
  return keys
    ? { node: keys.node, start: from + keys.start }
    : positionedScalar(text.slice(from, to - 1), { from, to: to - 1 });
}

/** The header in a rule file's tree: an object, or a string if it has no readable keys. Returns undefined if there is none. */
export function headerIn(tree: TreeNode): PositionedNode | undefined {
  return locate({ node: tree, start: 0 }, ['frontMatter']);
}

/** Returns the ranges of the values in a header that YAML rejects, in source order. */
export function looseRangesIn({ node, start }: PositionedNode): Range[] {
  if (node.looseLength !== undefined) return [{ from: start, to: start + node.looseLength }];
  return node.entries.flatMap((entry) =>
    looseRangesIn({ node: entry.node, start: start + entry.valueStart }),
  );
}
