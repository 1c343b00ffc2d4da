// Written out, since browsers have no encoder for it, and some releases of Node decode it as Latin-1.

/** The signs for the bytes 0x80 to 0x9f. Five of them stand for nothing. */
const upperSigns = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';

/** Nothing when the bytes are more likely another encoding, or damaged UTF-8, and so would be garbled. */
export function decodeWindows1252(bytes: Uint8Array): string | undefined {
  const latin = new TextDecoder('utf-16le').decode(Uint16Array.from(bytes));
  // Western words have few accents in a row. Japanese, Chinese and Cyrillic have nothing else.
  const isForeign = /[\x80-\xff]{5}|[\xc0-\xff]{4}|(?:[\x81-\x83][\x40-\xff]){2}/.test(latin);
  // In French, "é" before a non-breaking space or closing punctuation only looks like UTF-8.
  const holdsUtf8 = /[\xc2\xc3][\x80-\xbf]|[\xe2-\xe9\xef\xf0][\x80-\xbf]{2}/.test(
    latin.replace(/\xe9\xa0|\xe9[\x85\x92\x94][\x94\xa0]/g, ''),
  );
  const text = latin.replace(/[\x80-\x9f]/g, (sign) => upperSigns.charAt(sign.charCodeAt(0) - 0x80));
  return isForeign || holdsUtf8 || text.includes('\ufffd') ? undefined : text;
}

/** Nothing when the text has a sign that this encoding lacks. */
export function encodeWindows1252(text: string): Uint8Array<ArrayBuffer> | undefined {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) {
    const code = text.charCodeAt(index);
    const isLatin = code < 0x80 || (code >= 0xa0 && code <= 0xff);
    const upper = isLatin || code === 0xfffd ? -1 : upperSigns.indexOf(text.charAt(index));
    if (!isLatin && upper < 0) return undefined;
    bytes[index] = isLatin ? code : 0x80 + upper;
  }
  return bytes;
}
