import { lineEndAt, lineStartAt } from '../lines.ts';
import { splice, type Splice } from '../splice.ts';
import { endOf, type Placed } from '../tree.ts';
import { blockOf, columnAt, isFlow } from './layout.ts';

/** Adds an entry to a block that has some. `words` begins at the block's column. */
export function insertInBlock(text: string, container: Placed, index: number, words: string): Splice {
  const { length } = container.node.entries;
  const indent = ' '.repeat(columnAt(text, container.start));
  const near = Math.max(1, Math.min(index, length - 1));
  const between =
    length > 1 ? text.slice(blockOf(text, container, near - 1).to, blockOf(text, container, near).from) : '';
  // Entries of several lines that are set apart by blank lines get one too.
  const gap = `${/\n *\n/.test(between) && words.includes('\n') ? '\n\n' : '\n'}${indent}`;
  const offset =
    index < length ? blockOf(text, container, index).from : blockOf(text, container, length - 1).to;
  return splice(offset, offset, index < length ? words + gap : gap + words);
}

/** Removes an entry that is not its container's only one, with its comments and the smaller of the gaps beside it. */
export function removeEntry(text: string, container: Placed, index: number): Splice {
  if (isFlow(text, container)) return removeFromFlow(text, container, index);
  const { from, to } = blockOf(text, container, index);
  let [before, after] = [from, to];
  while (/\s/.test(text[before - 1] ?? '')) before -= 1;
  while (/\s/.test(text[after] ?? '')) after += 1;
  const breaks = (start: number, end: number): number => text.slice(start, end).split('\n').length;
  const isLast = index === container.node.entries.length - 1;
  const forwards = index === 0 || (!isLast && breaks(before, from) > breaks(to, after));
  return forwards ? splice(from, after, '') : splice(lineEndAt(text, before), to, '');
}

function removeFromFlow(text: string, { node, start }: Placed, index: number): Splice {
  const [previous, entry, next] = [node.entries[index - 1], node.entries[index], node.entries[index + 1]];
  if (!entry || (!previous && !next)) return splice(start + 1, start + node.length - 1, '');
  const [from, to] = [start + entry.start, start + endOf(entry)];
  const ownLines =
    text.slice(lineStartAt(text, from), from).trim() === '' &&
    /^ *, *(?:#.*)?$|^ *(?:#.*)?$/.test(text.slice(to, lineEndAt(text, to)));
  const commented = text
    .slice(previous ? start + endOf(previous) : from, next ? start + next.start : lineEndAt(text, to))
    .includes('#');
  if (ownLines && commented) return splice(lineStartAt(text, from) - 1, lineEndAt(text, to), '');
  return next
    ? splice(from, start + next.start, '')
    : splice(start + (previous ? endOf(previous) : 1), to, '');
}

export function insertInFlow(
  text: string,
  { node, start }: Placed,
  index: number,
  words: string,
  padding: string,
): Splice[] {
  const [next, last] = [node.entries[index], node.entries.at(-1)];
  if (!last) return [splice(start + 1, start + node.length - 1, padding + words + padding)];
  const model = start + (next ?? last).start;
  const indent = text.slice(lineStartAt(text, model), model);
  const ownLines = indent.trim() === '';
  if (next) return [splice(model, model, `${words},${ownLines ? `\n${indent}` : ' '}`)];
  const end = start + endOf(last);
  const [, comma, comment] = /^( *,)? *(#.*)?$/.exec(text.slice(end, lineEndAt(text, end))) ?? [];
  if (!ownLines || comment === undefined)
    return [splice(end, end, `,${ownLines ? `\n${indent}` : ' '}${words}`)];
  // The comment after the last entry stays with that entry.
  const lineEnd = lineEndAt(text, end);
  return [
    splice(lineEnd, lineEnd, `\n${indent}${words}${comma ? ',' : ''}`),
    splice(end, end, comma ? '' : ','),
  ];
}
