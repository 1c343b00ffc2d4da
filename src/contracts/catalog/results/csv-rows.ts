import Papa from 'papaparse';
import { UnreadableFile } from '../../../core/file/codec.ts';
import { count, quote } from '../../../core/text/format.ts';
import { lineEndAt, positionFinder } from '../../../core/text/lines.ts';
import { fieldNames, normalizeName, readRow, type Row } from './row.ts';

/** Blank lines, comments, and the line that tells Excel the separator. */
const preamble = /^\s*(?:$|#(?![,;\t])|"?sep=."?\s*$)/i;

function parseLine(line: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(line, { delimiter, newline: '\n' });
}

/** The separator is the one that makes the header name a decision. */
function readHeader(line: string): { readonly delimiter: string; readonly names: readonly string[] } {
  for (const delimiter of [',', ';', '\t', '|']) {
    const names = (parseLine(line, delimiter).data[0] ?? []).map(normalizeName);
    if (!names.includes('id') && !names.includes('decisionid')) continue;
    if (!names.includes('confidence') && !names.includes('probability'))
      throw new UnreadableFile('Its header has no "confidence" column.');
    const repeated = fieldNames.find((name) => names.indexOf(name) !== names.lastIndexOf(name));
    if (repeated) throw new UnreadableFile(`Its header has two ${quote(repeated)} columns.`);
    return { delimiter, names };
  }
  throw new UnreadableFile(
    'It is not a JSON list, JSON Lines, or CSV whose header has an "id" or "decision_id" column.',
  );
}

export function readCsvRows(text: string, add: (row: Row) => void): void {
  let headerStart = 0;
  const lineFrom = (offset: number): string => text.slice(offset, lineEndAt(text, offset));
  while (headerStart < text.length && preamble.test(lineFrom(headerStart)))
    headerStart = lineEndAt(text, headerStart) + 1;
  const { delimiter, names } = readHeader(lineFrom(headerStart));

  function rowOf(cells: readonly string[], line: number): Row {
    return readRow(Object.fromEntries(names.map((name, index) => [name, cells[index]])), line);
  }

  /** Two stray quotes make one valid cell of the rows between them. */
  function holdsSeveralRows(source: string): boolean {
    const lines = source.replace(/\n$/, '').split('\n');
    const isRow = (cells: readonly string[]): boolean =>
      cells.length === names.length && !('message' in rowOf(cells, 1));
    return lines.length > 1 && lines.filter((part) => isRow(part.split(delimiter))).length > 1;
  }

  function addCells(cells: readonly string[], line: number): void {
    if (cells.every((cell) => cell.trim() === '')) return;
    if (cells.length === names.length) add(rowOf(cells, line));
    else {
      const hint =
        delimiter === ',' && cells.length > names.length ? ' A value with a comma needs quotes.' : '';
      add({
        line,
        message: `It has ${count(cells.length, 'cell')}, and the header has ${names.length}.${hint}`,
      });
    }
  }

  /** A stray quote takes in the rows after it, so those lines are read one by one. */
  function addEachLine(source: string, firstLine: number): void {
    for (const [index, part] of source.split('\n').entries()) {
      const { data, errors } = parseLine(part, delimiter);
      if (errors.length === 0) addCells(data[0] ?? [], firstLine + index);
      else add({ line: firstLine + index, message: 'It has a quote that is not closed or not doubled.' });
    }
  }

  const positionOf = positionFinder(text);
  const bodyStart = lineEndAt(text, headerStart) + 1;
  let start = bodyStart;
  Papa.parse<string[]>(text.slice(bodyStart), {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }) => {
      const [{ line }, end] = [positionOf(start), bodyStart + meta.cursor];
      if (errors.length === 0 && !holdsSeveralRows(text.slice(start, end))) addCells(data, line);
      else addEachLine(text.slice(start, end), line);
      start = end;
    },
  });
}
