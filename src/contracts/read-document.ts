import { decodeFile, refuseOversize, type FileText } from '../core/file/codec.ts';
import { syntaxOf } from './syntaxes.ts';

/** A document's bytes as text, within the limit of the syntax that it turns out to be in. Throws an `UnreadableFile`. */
export function readDocument(name: string, bytes: Uint8Array): FileText {
  const file = decodeFile(bytes);
  refuseOversize(bytes.length, syntaxOf(name, file.text));
  return file;
}
