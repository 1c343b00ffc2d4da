import { decodeAnySize, fromText, UnreadableFile } from '../../../core/file/codec.ts';
import { formatInteger } from '../../../core/text/format.ts';
import { readCsvRows } from './csv-rows.ts';
import { readJsonItems, readJsonLines } from './json-rows.ts';
import { maxRows, refuseOversizeResults } from './limits.ts';
import type { RecordedResult, Row, UnreadRow } from './row.ts';

/** A file of recorded results. It can be sent from a worker, and does not depend on a catalog. */
export interface Recording {
  /** Every row, read or not. */
  readonly rowCount: number;
  /** By the id of the decision, in the order of the file. */
  readonly results: ReadonlyMap<string, readonly RecordedResult[]>;
  readonly unread: readonly UnreadRow[];
}

/** What identifies a format near the start of a file. */
const markers = {
  listOrIndentedObject: /^\[\s*[{\]]|^\{[ \t]*\n/,
  /** A log can have banners before its first object, and a time before each. */
  loggedObject: /^[^{"\n]*\{ ?"[^"]/m,
  csvHeader: /^(?=.*[,;\t|])(?=.*id\b).*\b(?:confidence|probability)\b/im,
  /** A list that is cut short, or whose first item is not an object. */
  otherList: /^\[\s*(?:$|[["]|[\w.-]+\s*,)/,
  /** A first line such as "[INFO] Started", above an object. */
  bracketedBanner: /^\[[^\n]*[^\s,][ \t]*\n\{/,
  /** The first line of a log may be cut short, or be a banner. */
  objectOnFirstTwoLines: /^(?:[^\n]*\n\s*)?\{/,
  confidenceColumn: /^[^\n"]*\bconfidence\b/i,
};

function readerFor(text: string): (text: string, add: (row: Row) => void) => void {
  const start = text.trimStart().slice(0, 10_000);
  if (markers.listOrIndentedObject.test(start)) return readJsonItems;
  const firstObject = markers.loggedObject.exec(start);
  const hasHeader = markers.csvHeader.test(start.slice(0, firstObject?.index));
  if (firstObject && !hasHeader && !markers.otherList.test(start)) return readJsonLines;
  if (start.startsWith('[')) return markers.bracketedBanner.test(start) ? readJsonLines : readJsonItems;
  return markers.objectOnFirstTwoLines.test(start) && !markers.confidenceColumn.test(start)
    ? readJsonLines
    : readCsvRows;
}

/** Reads a JSON list, JSON Lines or CSV. Throws an `UnreadableFile` if it is too long, or no row can be read. */
export function parseResults(raw: string): Recording {
  const { text } = fromText(raw);
  if (text.trim() === '') throw new UnreadableFile('It is empty.');
  const results = new Map<string, RecordedResult[]>();
  const unread: UnreadRow[] = [];
  let rowCount = 0;
  readerFor(text)(text, (row) => {
    rowCount += 1;
    if (rowCount > maxRows) throw new UnreadableFile(`It has more than ${formatInteger(maxRows)} rows.`);
    if ('message' in row) unread.push(row);
    else if (results.has(row.id)) results.get(row.id)?.push(row);
    else results.set(row.id, [row]);
  });
  if (results.size > 0) return { rowCount, results, unread };
  const [first] = unread;
  throw new UnreadableFile(
    first ? `None of its rows can be read. Line ${first.line}: ${first.message}` : 'It has no rows.',
  );
}

/** Like `parseResults`, from a file's bytes. */
export async function readResults(bytes: Uint8Array): Promise<Recording> {
  refuseOversizeResults(bytes.length);
  return parseResults((await decodeAnySize(bytes)).text);
}
