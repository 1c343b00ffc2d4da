import { lineEndAt } from '../../text/lines.ts';
import { detach, type Range } from '../../document/splice.ts';
import { endOf, rangeOf, type PositionedNode } from '../../document/tree.ts';
import { flowEntryAt, noComments, type EntryComments } from './flow.ts';
import { blockOf, isFlow, valueOfEntry } from './layout.ts';
import { isBlockStyle } from './scalars.ts';

export interface Comment {
  readonly from: number;
  /** With its `#`. */
  readonly text: string;
}

/** The comments in a range without scalars, where every `#` after white space starts one. */
export function commentsInGap(text: string, from: number, to: number): Comment[] {
  return [...text.slice(from, to).matchAll(/(?<=^|[ \t\n])#[^\n]*/g)].map(({ 0: comment, index }) => ({
    from: from + index,
    text: detach(comment),
  }));
}

/** Every comment between the start and the end of a node. */
export function commentsInside(text: string, positioned: PositionedNode): Comment[] {
  const { node, start } = positioned;
  if (node.alias !== undefined) return [];
  if (node.height === 0)
    return isBlockStyle(node.style)
      ? commentsInGap(text, start, Math.min(lineEndAt(text, start), start + node.length))
      : [];
  const inEntries = node.entries.flatMap((entry, index) => {
    const previous = node.entries[index - 1];
    return [
      ...commentsInGap(text, start + (previous ? endOf(previous) : 0), start + entry.start),
      ...commentsInGap(text, start + entry.nameEnd, start + entry.valueStart),
      ...commentsInside(text, valueOfEntry(positioned, entry)),
    ];
  });
  const last = node.entries.at(-1);
  return [...inEntries, ...commentsInGap(text, start + (last ? endOf(last) : 0), start + node.length)];
}

/** An entry of any list or map, with the comments that describe it. */
export function entryRange(text: string, container: PositionedNode, index: number): Range {
  return (
    (isFlow(text, container) ? flowEntryAt(text, container, index)?.owned : undefined) ??
    blockOf(text, container, index)
  );
}

/** The comments that move with an entry. If its value is reprinted, the comments inside it go above it. */
export function commentsOfEntry(
  text: string,
  container: PositionedNode,
  index: number,
  reprinted: boolean,
): EntryComments {
  const entry = container.node.entries[index];
  if (!entry) return noComments;
  const { from, to } = entryRange(text, container, index);
  const value = valueOfEntry(container, entry);
  const start = container.start + entry.start;
  const trailing = commentsInGap(text, rangeOf(value).to, to);
  const later = [
    ...commentsInGap(text, container.start + entry.nameEnd, value.start),
    ...(reprinted ? commentsInside(text, value) : []),
    ...trailing,
  ];
  const isOneValue = value.node.height === 0 || isFlow(text, value);
  const beside =
    (isOneValue ? trailing[0] : undefined) ?? later.find((one) => one.from < lineEndAt(text, start));
  const above = [...commentsInGap(text, from, start), ...later.filter((one) => one !== beside)];
  return { above: above.map((comment) => comment.text), beside: beside?.text };
}

/** The comments in a list or a map that describe none of its entries. `from` may lie before a block's first entry. */
export function looseComments(
  text: string,
  container: PositionedNode,
  from: number = container.start,
): Comment[] {
  const ranges = container.node.entries.map((_entry, index) => entryRange(text, container, index));
  return [
    ...ranges.flatMap((range, index) => commentsInGap(text, ranges[index - 1]?.to ?? from, range.from)),
    ...commentsInGap(text, ranges.at(-1)?.to ?? from, rangeOf(container).to),
  ];
}

/** Adds comments to the text of a block entry that starts at `column`, and whose first line can end in one. */
export function withComments(entry: string, { above, beside }: EntryComments, column: number): string {
  const end = lineEndAt(entry, 0);
  const commented = beside === undefined ? entry : `${entry.slice(0, end)} ${beside}${entry.slice(end)}`;
  return [...above, commented].join(`\n${' '.repeat(column)}`);
}
