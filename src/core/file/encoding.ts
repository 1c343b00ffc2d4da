import { maxBytes } from '../limits.ts';
import { lineEndsOf, restoreLineEnds, toLf, type LineEnds } from './line-ends.ts';

export const encodings = ['utf-8', 'utf-16le', 'utf-16be'] as const;
type Encoding = (typeof encodings)[number];

/** How a file stores its text. The editor holds LF text, and this puts the rest back on the way out. */
export interface FileForm {
  readonly encoding: Encoding;
  readonly byteOrderMark: boolean;
  readonly lineEnds: LineEnds;
}

export interface FileText {
  readonly text: string;
  readonly form: FileForm;
}

/** A file that cannot be read as text. The message is for the user. */
export class UnreadableFile extends Error {}

const mark = '\ufeff';

/** Call it with a file's size before reading the file. */
export function refuseOversize(size: number): void {
  if (size > maxBytes)
    throw new UnreadableFile(`It is larger than the limit of ${maxBytes / 1024 / 1024} MiB.`);
}

export function decodeFile(bytes: Uint8Array): FileText {
  refuseOversize(bytes.length);
  const encoding = encodingOf(bytes);
  const decoded = decodeStrictly(bytes, encoding);
  if (decoded === undefined || decoded.includes('\0')) {
    const binary = encoding === 'utf-8' && bytes.includes(0);
    throw new UnreadableFile(
      binary ? 'It is not a text file.' : 'It is not UTF-8 text. Save it as UTF-8 and try again.',
    );
  }
  return fromText(decoded, encoding);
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
  const view = new DataView(new ArrayBuffer(raw.length * 2));
  for (let index = 0; index < raw.length; index += 1) {
    view.setUint16(index * 2, raw.charCodeAt(index), form.encoding === 'utf-16le');
  }
  return new Uint8Array(view.buffer);
}

function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** Nothing rather than replacement characters, which would corrupt the file on the way out. */
function decodeStrictly(bytes: Uint8Array, encoding: Encoding): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
