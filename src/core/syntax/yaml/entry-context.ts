import { refusals } from '../../document/refusals.ts';
import { lineEndAt } from '../../text/lines.ts';
import { parentOf, type Path } from '../../document/path.ts';
import { splice, type Splice } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { indexOfEntry, locate, rangeOf, type Entry, type PositionedNode } from '../../document/tree.ts';
import { commentsInGap, commentsInside, looseComments, type Comment } from './comments.ts';
import { blockOf, columnAt, formatOf, isBlock, isFlow, valueOfEntry, type Format } from './layout.ts';
import { isBlockStyle, type PrintedValue } from './scalars.ts';

/** An existing entry, with its container and the document's formatting. */
export interface EntryContext {
  readonly text: string;
  readonly format: Format;
  readonly container: PositionedNode;
  readonly entry: Entry;
  readonly index: number;
  readonly value: PositionedNode;
  /** True anywhere inside brackets or braces. */
  readonly inFlow: boolean;
}

export function entryContextAt(parsed: Parsed, path: Path): EntryContext {
  const container = locate(parsed, parentOf(path));
  const index = container ? indexOfEntry(container.node, path.at(-1) ?? '') : -1;
  const entry = container?.node.entries[index];
  if (!container || !entry) throw refusals.nothingAt(path);
  const value = valueOfEntry(container, entry);
  const inFlow = isInFlow(parsed, parentOf(path));
  return { text: parsed.text, format: formatOf(parsed), container, entry, index, value, inFlow };
}

export function isInFlow(parsed: Parsed, path: Path): boolean {
  const positioned = locate(parsed, path);
  return (
    (positioned !== undefined && isFlow(parsed.text, positioned)) ||
    (path.length > 0 && isInFlow(parsed, parentOf(path)))
  );
}

/**
 * Replaces an entry's value with a printed one. A comment on the entry's first line stays there. The old value's
 * entries are removed with their comments. Its other comments are kept, as are those in `rescued`.
 */
export function replaceValue(
  context: EntryContext,
  printed: PrintedValue,
  rescued: readonly string[] = [],
): Splice[] {
  const { text, container, entry, value: old } = context;
  const { head } = printed;
  const { from, to } = rangeOf(old);
  const nameEnd = container.start + entry.nameEnd;
  const afterIndicator = container.node.kind === 'array' ? nameEnd : text.indexOf(':', nameEnd) + 1;
  const firstLineEnd = lineEndAt(text, afterIndicator);
  const { style = '', entries } = old.node;
  const ownEnd = isBlockStyle(style) ? from + style.length : to;
  const inBlock = isBlock(text, old) && entries.length > 0;
  const end = inBlock ? blockOf(text, old, entries.length - 1).to : lineEndAt(text, to);
  const isBelow = from > firstLineEnd;

  const around = isBelow && !inBlock ? commentsAround(text, firstLineEnd, from, ownEnd) : [];
  // A value below its key keeps its line when comments surround it.
  const staysBelow = around.length > 0 && head !== '';
  const loose =
    old.node.height > 0 && old.node.alias === undefined
      ? looseComments(text, old, inBlock && isBelow ? firstLineEnd : from)
      : [];
  const kept = [...(staysBelow ? [] : around), ...loose].toSorted((a, b) => a.from - b.from);
  const moved = [...kept.map((comment) => comment.text), ...rescued];
  const body = withLooseComments(context, printed, moved);

  if (isBelow && !staysBelow) {
    // An anchor on the key's line must stay in front of the value.
    const afterAnchor =
      afterIndicator + (/^(?: +[&!]\S*)*/.exec(text.slice(afterIndicator, firstLineEnd))?.[0].length ?? 0);
    return [splice(firstLineEnd, end, body), splice(afterAnchor, afterAnchor, head && ` ${head}`)];
  }
  if (inBlock) {
    // A block that starts on its dash's line shares the comment there with the dash.
    const beside = [...commentsInside(text, old), ...commentsInGap(text, to, end)].find(
      (comment) => comment.from < firstLineEnd && !moved.includes(comment.text),
    );
    return [splice(from, end, [head, beside?.text].filter(Boolean).join(' ') + body)];
  }
  const lead = afterIndicator + text.slice(afterIndicator, from).trimEnd().length;
  const spaced =
    from < to && head !== ''
      ? splice(from, ownEnd, head)
      : splice(lead, from < to ? ownEnd : lead, head && ` ${head}`);
  const rest = lineEndAt(text, ownEnd);
  return [splice(rest, Math.max(rest, to), body), spaced];
}

/** The comments between a key's line and its value, and the one after the value. */
function commentsAround(text: string, keyLineEnd: number, from: number, to: number): Comment[] {
  return [...commentsInGap(text, keyLineEnd, from), ...commentsInGap(text, to, lineEndAt(text, to))];
}

/** The lines below an entry's first, with the comments placed so that they attach to no entry. */
function withLooseComments(
  { text, container, format }: EntryContext,
  { head, body }: PrintedValue,
  comments: readonly string[],
): string {
  if (comments.length === 0) return body;
  const column = columnAt(text, container.start);
  const lines = (at: number): string => comments.map((comment) => `\n${' '.repeat(at)}${comment}`).join('');
  if (body === '') return lines(column + format.indent);
  // Indented below a `|` or `>` header, they would be part of the text.
  return head === '' ? `${lines(column + format.indent)}\n${body}` : `${body}${lines(column)}\n`;
}
