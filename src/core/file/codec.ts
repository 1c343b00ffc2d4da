import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { describeLimit, maxBytesOf } from '../syntax/limits.ts';
import type { SyntaxId } from '../syntax/syntax.ts';
import type { Encoding, FileEncoding } from './file-encoding.ts';
import { lineEndsOf, toLf } from './line-ends.ts';

export interface FileText {
  readonly text: string;
  readonly form: FileEncoding;
}

/** A file that cannot be read as text. The message is for the user. */
export class UnreadableFile extends Error {}

const byteOrderMark = '\ufeff';

/** Throws an `UnreadableFile` if the size is over the limit. Call it before reading the file. */
export function refuseOversize(size: number, syntax?: SyntaxId): void {
  if (size > maxBytesOf(syntax)) throw new UnreadableFile(`It is larger than ${describeLimit(syntax)}.`);
}

/** A quick test on the start of a file. As in git, a NUL means binary, unless a mark shows UTF-16. */
export function looksLikeText(start: Uint8Array): boolean {
  return !start.includes(0) || (getBOMEncoding(start) ?? 'utf-8') !== 'utf-8';
}

/** Throws an `UnreadableFile`. `encodeFile` turns the result back into the same bytes. */
export async function decodeFile(bytes: Uint8Array): Promise<FileText> {
  refuseOversize(bytes.length);
  return decodeAnySize(bytes);
}

/** `decodeFile` for a file that is not a document, and has a size limit of its own. */
export async function decodeAnySize(bytes: Uint8Array): Promise<FileText> {
  const marked = getBOMEncoding(bytes);
  // UTF-16 without a byte order mark is recognized by the zero byte in its first character.
  const encoding = marked ?? (bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : 'utf-8');
  const text = decodeStrictly(bytes, encoding);
  const isBinary = text === undefined ? !marked && bytes.some((byte) => byte < 9) : text.includes('\0');
  if (isBinary) throw new UnreadableFile('It is not a text file.');
  if (text !== undefined) return fromText(text, encoding);
  if (marked) throw notUtf8(`damaged ${marked.toUpperCase()}`);
  return fromText(await decodeLegacy(bytes), 'windows-1252');
}

/** Returns undefined instead of replacement characters, which would corrupt the file when it is saved. */
function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** Reads the bytes as Windows-1252, unless they are probably in another script. Latin encodings are too alike to tell apart. */
async function decodeLegacy(bytes: Uint8Array): Promise<string> {
  const [{ analyse }, { decodeWindows1252 }] = await Promise.all([
    import('chardet'),
    import('./legacy-encodings.ts'),
  ]);
  const matches = analyse(bytes.subarray(0, 100_000));
  // Its confidence is 10 for plain ASCII, and 25 when valid UTF-8 sequences far outnumber the invalid ones.
  if (matches.some(({ name, confidence }) => name === 'UTF-8' && confidence >= 25))
    throw notUtf8('damaged UTF-8');
  // One non-ASCII byte shows no script, however confident the guess.
  const best = bytes.filter((byte) => byte > 127).length > 1 ? matches[0] : undefined;
  if (best && best.confidence >= 50 && /JIS|EUC|GB|Big5|KOI8|125[1356]|8859-[5-8]/.test(best.name))
    throw notUtf8(best.name);
  const text = decodeWindows1252(bytes);
  // The five bytes that Windows-1252 leaves unassigned decode to control characters.
  if (/[\x80-\x9f]/.test(text)) throw notUtf8('another encoding');
  return text;
}

function notUtf8(guess: string): UnreadableFile {
  return new UnreadableFile(`It is not UTF-8 text, and looks like ${guess}. Save it as UTF-8 and try again.`);
}

/** Separates the byte order mark and line ends from decoded text, or from text that was never a file, such as a paste. */
export function fromText(raw: string, encoding: Encoding = 'utf-8'): FileText {
  const hasMark = raw.startsWith(byteOrderMark);
  const body = hasMark ? raw.slice(1) : raw;
  return { text: toLf(body), form: { encoding, byteOrderMark: hasMark, lineEnds: lineEndsOf(body) } };
}

/** Text that Windows-1252 cannot hold is written as UTF-8, as the `file/windows-1252` warning announces. */
export async function encodeFile({ text, form }: FileText): Promise<Uint8Array<ArrayBuffer>> {
  const { usual, mixed } = form.lineEnds;
  const body = mixed
    ? (await import('./mixed-line-ends.ts')).restoreMixedLineEnds(text, mixed, usual)
    : text.split('\n').join(usual);
  const raw = (form.byteOrderMark ? byteOrderMark : '') + body;
  if (form.encoding === 'utf-8') return new TextEncoder().encode(raw);
  const { encodeUtf16, encodeWindows1252 } = await import('./legacy-encodings.ts');
  if (form.encoding === 'windows-1252') return encodeWindows1252(raw) ?? new TextEncoder().encode(raw);
  return form.encoding === 'utf-16le' ? encodeUtf16(raw, 'uint8-le') : encodeUtf16(raw, 'uint8-be');
}
