/** Replaces each match of a global pattern, which must be one UTF-16 code unit, with its `\uXXXX` escape. */
export function unicodeEscape(text: string, pattern: RegExp): string {
  return text.replace(pattern, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
