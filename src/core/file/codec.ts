import { describeLimit, maxBytesOf } from '../syntax/limits.ts';
import type { SyntaxId } from '../syntax/syntax.ts';
import type { Encoding, FileEncoding } from './file-encoding.ts';
import { lineEndsOf, restoreLineEnds, toLf } from './line-ends.ts';
import { decodeWindows1252, encodeWindows1252 } from './windows-1252.ts';

export interface FileText {
  readonly text: string;
  readonly form: FileEncoding;
}

/** A file that cannot be read as text. The message is for the user. */
export class UnreadableFile extends Error {}

const mark = '\ufeff';

/** Call it with a file's size before reading the file. */
export function refuseOversize(size: number, syntax?: SyntaxId): void {
  if (size > maxBytesOf(syntax)) throw new UnreadableFile(`It is larger than ${describeLimit(syntax)}.`);
}

export function decodeFile(bytes: Uint8Array): FileText {
  refuseOversize(bytes.length);
  const encoding = encodingOf(bytes);
  const unicode = decodeStrictly(bytes, encoding);
  if (unicode !== undefined && !unicode.includes('\0')) return fromText(unicode, encoding);
  const isBinary = unicode !== undefined || (encoding === 'utf-8' && bytes.some((byte) => byte < 9));
  if (isBinary) throw new UnreadableFile('It is not a text file.');
  const western = encoding === 'utf-8' ? decodeWindows1252(bytes) : undefined;
  if (western === undefined)
    throw new UnreadableFile(
      'It is not UTF-8 text, and its encoding cannot be told. Save it as UTF-8 and try again.',
    );
  return fromText(western, 'windows-1252');
}

/** For text that never was a file, such as a paste. */
export function fromText(raw: string, encoding: Encoding = 'utf-8'): FileText {
  const byteOrderMark = raw.startsWith(mark);
  const body = byteOrderMark ? raw.slice(1) : raw;
  return { text: toLf(body), form: { encoding, byteOrderMark, lineEnds: lineEndsOf(body) } };
}

export function encodeFile({ text, form }: FileText): Uint8Array<ArrayBuffer> {
  const raw = (form.byteOrderMark ? mark : '') + restoreLineEnds(text, form.lineEnds);
  if (form.encoding === 'utf-8') return new TextEncoder().encode(raw);
  if (form.encoding === 'windows-1252') return encodeWindows1252(raw) ?? new TextEncoder().encode(raw);
  const view = new DataView(new ArrayBuffer(raw.length * 2));
  for (let index = 0; index < raw.length; index += 1) {
    view.setUint16(index * 2, raw.charCodeAt(index), form.encoding === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}

/** Without a mark, UTF-16 shows by the zero halves of its first two signs. */
function encodingOf([first, second, third, fourth]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return 'utf-16le';
  return (first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth)
    ? 'utf-16be'
    : 'utf-8';
}

/** Nothing rather than replacement characters, which would corrupt the file on the way out. */
function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
