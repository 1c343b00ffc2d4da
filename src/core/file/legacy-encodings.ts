// Loaded on demand, since nearly every file is UTF-8. TextDecoder is not enough: Node 20 reads Windows-1252 as Latin-1.
import { windows1252fromString } from '@exodus/bytes/single-byte.js';

export { windows1252toString as decodeWindows1252 } from '@exodus/bytes/single-byte.js';
export { utf16fromStringLoose as encodeUtf16 } from '@exodus/bytes/utf16.js';

/** Returns undefined if the text has a character that Windows-1252 lacks. */
export function encodeWindows1252(text: string): Uint8Array<ArrayBuffer> | undefined {
  try {
    return windows1252fromString(text);
  } catch {
    return undefined;
  }
}
