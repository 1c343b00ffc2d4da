/** Past this many characters, parsing or drawing a text takes long enough that the page does one step at a time. */
export function isLongText(text: string): boolean {
  return text.length > 250_000;
}
