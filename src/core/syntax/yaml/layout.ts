import { oncePer } from '../../collections/memo.ts';
import { lineEndAt, lineStartAt } from '../../text/lines.ts';
import type { Range } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { endOf, type Entry, type PositionedNode, type TreeNode } from '../../document/tree.ts';

/** A document's formatting, which new text copies. */
export interface Format {
  /** The indentation of a map, relative to its key. */
  readonly indent: number;
  /** The indentation of a list's dashes, relative to its key. */
  readonly dashIndent: number;
  /** The padding inside the braces of a one-line map. */
  readonly padding: string;
  /** The quote for text that needs one. */
  readonly quote: '"' | "'";
}

export const defaultFormat: Format = { indent: 2, dashIndent: 2, padding: ' ', quote: '"' };

/** Only the first nodes are sampled, so the cost does not grow with the document. */
export const nodesSampled = 300;

export function isFlow(text: string, { node, start }: PositionedNode): boolean {
  return node.height > 0 && (text[start] === '{' || text[start] === '[');
}

export function isBlock(text: string, positioned: PositionedNode): boolean {
  return positioned.node.height > 0 && positioned.node.alias === undefined && !isFlow(text, positioned);
}

export function columnAt(text: string, offset: number): number {
  return offset - lineStartAt(text, offset);
}

/** The white space before an offset, if nothing else precedes it on its line. */
export function indentBefore(text: string, offset: number): string | undefined {
  let start = offset;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start -= 1;
  return start === 0 || text[start - 1] === '\n' ? text.slice(start, offset) : undefined;
}

/** True for a member that a `<<` key brings in, and that has the text of that key and its value. */
export function isMerged(text: string, container: PositionedNode, { segment, start, node }: Entry): boolean {
  return node.alias !== undefined && segment !== '<<' && text.startsWith('<<', container.start + start);
}

export function valueOfEntry(container: PositionedNode, { node, valueStart }: Entry): PositionedNode {
  return { node, start: container.start + valueStart };
}

/** How much further a block is indented than the key or dash that it follows. */
export function indentStep({ kind }: TreeNode, afterDash: boolean, format: Format): number {
  return afterDash ? 2 : kind === 'array' ? format.dashIndent : format.indent;
}

export const formatOf: (parsed: Parsed) => Format = oncePer(readFormat);

function readFormat(parsed: Parsed): Format {
  const { text } = parsed;
  let found: Partial<Format> = {};
  const queue: PositionedNode[] = [parsed];
  for (const owner of queue) {
    for (const entry of owner.node.entries.slice(0, Math.max(0, nodesSampled - queue.length))) {
      const value = valueOfEntry(owner, entry);
      const { style, kind, entries } = value.node;
      queue.push(value);
      if (style === '"' || style === "'") found = { quote: style, ...found };
      if (entries.length > 0 && text[value.start] === '{')
        found = { padding: text[value.start + 1] === ' ' ? ' ' : '', ...found };
      if (owner.node.kind !== 'object' || !isBlock(text, value) || !isBlock(text, owner)) continue;
      const step = columnAt(text, value.start) - columnAt(text, owner.start);
      found = { ...(kind === 'object' ? { indent: step } : { dashIndent: step }), ...found };
    }
  }
  return { ...defaultFormat, dashIndent: found.indent ?? defaultFormat.dashIndent, ...found };
}

/**
 * An entry of a block with the comments that describe it: those right above at its own indentation, the
 * one after it on its last line, and those below that are indented further. It runs from its first character
 * to the end of its last line. The comments above a file's first key are about the file.
 */
export function blockOf(text: string, container: PositionedNode, index: number): Range {
  const entry = container.node.entries[index];
  if (!entry) throw new RangeError('The container has no such entry.');
  const previous = container.node.entries[index - 1];
  const column = columnAt(text, container.start);
  const commentColumn = (lineStart: number): number =>
    /^ *(?=#)/.exec(text.slice(lineStart, lineEndAt(text, lineStart)))?.[0].length ?? -1;

  let from = lineStartAt(text, container.start + entry.start) + column;
  const floor = previous ? container.start + endOf(previous) : 0;
  const startsLine = text.slice(from - column, from).trim() === '';
  const headsFile = index === 0 && column === 0 && !/^ *[^\s#%-]/m.test(text.slice(0, from));
  const top = startsLine && !headsFile ? floor : from;
  while (from - column > top + 1) {
    const above = lineStartAt(text, from - column - 1);
    if ((above <= floor && previous) || commentColumn(above) !== column) break;
    from = above + column;
  }

  let to = lineEndAt(text, container.start + endOf(entry));
  // After a blank line, only a nested block has comments of its own.
  const nested = isBlock(text, valueOfEntry(container, entry));
  for (let end = to; end < text.length;) {
    const start = end + 1;
    end = lineEndAt(text, start);
    if (commentColumn(start) > column) to = end;
    else if (!nested || text.slice(start, end).trim() !== '') break;
  }
  return { from, to };
}

/** Moves every line but the first from one column to another. Empty lines stay empty. */
export function shifted(block: string, from: number, to: number): string {
  if (from === to) return block;
  return block.replace(
    /\n( *)(?=[^\n])/g,
    (_line: string, indent: string) => `\n${' '.repeat(Math.max(0, indent.length + to - from))}`,
  );
}
