/** Both count from 1. A column counts UTF-16 code units, as editors do. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Returns a function that converts an offset to a position. Ascending offsets cost one pass in total. */
export function positionFinder(text: string): (offset: number) => Position {
  const endOfLine = (from: number): number => {
    const end = text.indexOf('\n', from);
    return end < 0 ? Infinity : end;
  };
  let [line, start, end] = [1, 0, endOfLine(0)];
  return (offset) => {
    if (offset < start) [line, start, end] = [1, 0, endOfLine(0)];
    while (offset > end) [line, start, end] = [line + 1, end + 1, endOfLine(end + 1)];
    return { line, column: offset - start + 1 };
  };
}

export function lineStartAt(text: string, offset: number): number {
  return offset <= 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

/** The offset of the line's line break, or of the end of the text. */
export function lineEndAt(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

/** The spaces and tabs that begin the line on which the offset lies. */
export function indentAt(text: string, offset: number): string {
  const start = lineStartAt(text, offset);
  return /^[ \t]*/.exec(text.slice(start, offset))?.[0] ?? '';
}

/** Moves every line but the first from one indentation to another. Empty lines stay empty. */
export function reindent(block: string, from: string, to: string): string {
  if (from === to) return block;
  return block
    .split('\n')
    .map((line, index) =>
      index > 0 && line !== '' && line.startsWith(from) ? to + line.slice(from.length) : line,
    )
    .join('\n');
}
