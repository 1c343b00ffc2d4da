import { lineEndAt, lineStartAt } from '../../text/lines.ts';
import { splice, type Splice } from '../../document/splice.ts';
import { endOf, type PositionedNode } from '../../document/tree.ts';
import { removeFromFlow } from './flow.ts';
import { blockOf, columnAt, indentBefore, isFlow } from './layout.ts';

/** Inserts an entry into a non-empty block. `entrySource` starts at the block's column. */
export function insertInBlock(
  text: string,
  container: PositionedNode,
  index: number,
  entrySource: string,
): Splice {
  const { length } = container.node.entries;
  const indent = ' '.repeat(columnAt(text, container.start));
  const near = Math.max(1, Math.min(index, length - 1));
  const between =
    length > 1 ? text.slice(blockOf(text, container, near - 1).to, blockOf(text, container, near).from) : '';
  // Entries of several lines that are set apart by blank lines get one too.
  const gap = `${/\n *\n/.test(between) && entrySource.includes('\n') ? '\n\n' : '\n'}${indent}`;
  const offset =
    index < length ? blockOf(text, container, index).from : blockOf(text, container, length - 1).to;
  return splice(offset, offset, index < length ? entrySource + gap : gap + entrySource);
}

/** Removes an entry with its comments and the smaller of the gaps beside it. In a block it must not be the only one. */
export function removeEntry(text: string, container: PositionedNode, index: number): Splice {
  if (isFlow(text, container)) return removeFromFlow(text, container, index);
  const { from, to } = blockOf(text, container, index);
  let [before, after] = [from, to];
  while (/[ \t\n]/.test(text[before - 1] ?? '')) before -= 1;
  while (/[ \t\n]/.test(text[after] ?? '')) after += 1;
  // After a dash, what follows moves up onto the dash's line.
  if (indentBefore(text, from) === undefined) return splice(from, after, '');
  const start = lineStartAt(text, from);
  if (start === 0) return splice(0, lineStartAt(text, after), '');

  const { entries } = container.node;
  const previous = entries[index - 1];
  const breaks = (one: number, other: number): number => text.slice(one, other).split('\n').length;
  const [above, below] = [breaks(before, from), breaks(to, after)];
  // Blank lines above are needed if they set a comment apart from what follows, or end a `|+` text.
  const followsComment = /^ *#/.test(text.slice(lineStartAt(text, before), before)) && after < text.length;
  const keepsAbove =
    !previous ||
    container.start + endOf(previous) > lineEndAt(text, before) ||
    (index < entries.length - 1 ? above >= below : above > below && followsComment);
  // Ranges run from line end to line end, so that those of neighbours do not overlap.
  return keepsAbove
    ? splice(start - 1, Math.max(to, lineStartAt(text, after) - 1), '')
    : splice(lineEndAt(text, before), to, '');
}
