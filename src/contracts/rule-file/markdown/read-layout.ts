import { endOf, type PositionedNode } from '../../../core/document/tree.ts';
import { lineEndAt, lineStartAt } from '../../../core/text/lines.ts';
import { isSpace, listMarkerOf, skipSpaces } from './read-lines.ts';

/** Indentation of this many columns makes a line code. It is also the distance between tab stops. */
export const codeIndent = 4;

export function columnAfter(character: string | undefined, column: number): number {
  return character === '\t' ? column + codeIndent - (column % codeIndent) : column + 1;
}

/** Counts from 0, with tabs expanded. */
export function columnAt(text: string, offset: number): number {
  let column = 0;
  for (let at = lineStartAt(text, offset); at < offset; at += 1) column = columnAfter(text[at], column);
  return column;
}

/** Removes up to `columns` of indentation from every line but the first. */
export function dedent(source: string, columns: number): string {
  if (columns === 0 || !source.includes('\n')) return source;
  if (columns === Infinity) return source.replace(/\n[ \t\u00a0]+/g, '\n');
  return source
    .split('\n')
    .map((line, index) => {
      if (index === 0) return line;
      let [offset, column] = [0, 0];
      for (; column < columns && isSpace(line[offset]); offset += 1)
        column = columnAfter(line[offset], column);
      return line.slice(offset);
    })
    .join('\n');
}

/** The column to which an item's later lines are indented. `textColumn` is undefined if only spaces follow the marker. */
export function contentColumnOf(markerEnd: number, textColumn: number | undefined): number {
  return textColumn === undefined || textColumn - markerEnd > codeIndent ? markerEnd + 1 : textColumn;
}

export interface ItemLayout {
  readonly marker: string;
  /** The column of the marker. */
  readonly column: number;
  readonly contentColumn: number;
}

export function itemLayout(text: string, { start }: PositionedNode): ItemLayout {
  const lineEnd = lineEndAt(text, start);
  const marker = listMarkerOf(text.slice(start, lineEnd)) ?? '';
  const column = columnAt(text, start);
  const textStart = skipSpaces(text, start + marker.length);
  const textColumn = textStart < lineEnd ? columnAt(text, textStart) : undefined;
  return { marker, column, contentColumn: contentColumnOf(column + marker.length, textColumn) };
}

export interface HeadingLayout {
  readonly level: number;
  readonly isSetext: boolean;
  /** The end of the heading's line, or of its underline. */
  readonly end: number;
}

export function headingLayout(text: string, section: PositionedNode): HeadingLayout {
  const heading = section.node.entries.find(({ segment }) => segment === 'heading');
  if (!heading) throw new Error('Expected a section with a heading.');
  const isSetext = !text.slice(section.start, section.start + heading.valueStart).includes('#');
  const lineEnd = lineEndAt(text, section.start + endOf(heading));
  const end = isSetext ? lineEndAt(text, lineEnd + 1) : lineEnd;
  return { level: heading.node.style?.length ?? 1, isSetext, end };
}
