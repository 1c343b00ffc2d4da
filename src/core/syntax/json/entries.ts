import { indentAt } from '../../text/lines.ts';
import { splice, type Splice } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { endOf, type Entry, type PositionedNode } from '../../document/tree.ts';
import type { Value } from '../../document/value.ts';
import { enclose, isScalar, printName } from './print.ts';
import { indentIn, spansLines, styleOf, type Style } from './style.ts';

/** Where new text goes: the indentation of its first line, and whether it should stay on that line. */
export interface Placement {
  readonly style: Style;
  readonly indent: string;
  readonly inline: boolean;
}

export interface NewEntry {
  /** Absent in a list. */
  readonly name: string | undefined;
  readonly value: Value;
  readonly write: (placement: Placement) => string;
}

/** Removes an entry with one of its separators, chosen to change the fewest lines. */
export function removeEntry(text: string, { node, start }: PositionedNode, index: number): Splice {
  const [previous, entry, next] = [node.entries[index - 1], node.entries[index], node.entries[index + 1]];
  const cut = (from: number, to: number): Splice => splice(start + from, start + to, '');
  const lines = (left: Entry, right: Entry): number => separator(text, start, left, right).split('\n').length;
  if (entry && next && !(previous && lines(previous, entry) < lines(entry, next)))
    return cut(entry.start, next.start);
  return entry && previous ? cut(endOf(previous), endOf(entry)) : cut(1, node.length - 1);
}

/** Inserts an entry, formatted like its neighbours. `outer` is the container's parent, if it has one. */
export function insertEntry(
  parsed: Parsed,
  container: PositionedNode,
  outer: PositionedNode | undefined,
  index: number,
  entry: NewEntry,
): Splice {
  const { text } = parsed;
  const { node, start } = container;
  const style = styleOf(parsed);
  const [next, last] = [node.entries[index], node.entries.at(-1)];
  if (!last) return fillEmpty(text, container, outer, entry, style);

  const gap = separatorNear(text, container, index, style);
  const offset = start + (next ? next.start : endOf(last));
  const ownLine = gap.includes('\n');
  const indent = ownLine && !next ? indentAt(gap, gap.length) : indentIn(parsed, offset);
  const model = node.kind === 'array' ? (node.entries[index - 1] ?? next) : undefined;
  const inline = model?.node.entries.length
    ? !spansLines(text, { node: model.node, start: start + model.valueStart })
    : !ownLine;
  const body = printName(entry.name, style) + entry.write({ style, indent, inline });
  return splice(offset, offset, next ? body + gap : gap + body);
}

function fillEmpty(
  text: string,
  container: PositionedNode,
  outer: PositionedNode | undefined,
  entry: NewEntry,
  style: Style,
): Splice {
  const { node, start } = container;
  const list = node.kind === 'array';
  const onOneLine =
    (outer && !spansLines(text, outer)) || (list && style.inlineLists && isScalar(entry.value));
  const inline = onOneLine && !spansLines(text, container);
  const indent = indentAt(text, start);
  const body =
    printName(entry.name, style) +
    entry.write({ style, indent: inline ? indent : indent + style.unit, inline });
  const inside = enclose([body], style, inline ? undefined : indent, list ? '' : style.padding);
  return splice(start + 1, start + node.length - 1, inside);
}

function separator(text: string, start: number, left: Entry, right: Entry): string {
  return text.slice(start + endOf(left), start + right.start);
}

function separatorNear(text: string, { node, start }: PositionedNode, index: number, style: Style): string {
  const position = Math.max(1, Math.min(index, node.entries.length - 1));
  const [left, right] = [node.entries[position - 1], node.entries[position]];
  if (left && right) return separator(text, start, left, right);
  const opening = text.slice(start + 1, start + (left?.start ?? 1));
  return opening.includes('\n') ? `,${opening.slice(opening.lastIndexOf('\n'))}` : style.comma;
}
