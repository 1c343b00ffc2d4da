export type TextStyle = 'title' | 'note' | 'chip';

/** The width of a text in pixels. Layout takes this as an argument, so it runs without a browser. */
export type Measure = (text: string, style: TextStyle) => number;

/** Sizes that the cards' style sheet and the layout must agree on. */
export const textStyles: Readonly<
  Record<TextStyle, { readonly weight: number; readonly size: number; readonly lineHeight: number }>
> = {
  title: { weight: 600, size: 13, lineHeight: 18 },
  note: { weight: 400, size: 12, lineHeight: 17 },
  chip: { weight: 550, size: 11, lineHeight: 18 },
};

/** No card has room for more, so the rest need not be measured. */
const maxCharacters = 400;

const graphemes = new Intl.Segmenter();

/** Breaks text into at most `maxLines` lines that fit, the last ending in "…" when some is left over. */
export function wrap(
  text: string,
  width: number,
  maxLines: number,
  widthOf: (text: string) => number,
): string[] {
  const words = text.slice(0, maxCharacters).replace(/\s+/g, ' ').trim().match(/\S+ ?/g) ?? [];
  // A word too long for any line, as a sentence of Japanese is, may break between its characters.
  const pieces = words.flatMap((word) =>
    widthOf(word.trimEnd()) > width ? Array.from(graphemes.segment(word), ({ segment }) => segment) : word,
  );
  const lines: string[] = [];
  let [line, used] = ['', 0];
  for (const piece of pieces) {
    if (line !== '' && used + widthOf(piece.trimEnd()) > width) {
      if (lines.length === maxLines - 1) return [...lines, withEllipsis(line, width, widthOf)];
      lines.push(line);
      [line, used] = ['', 0];
    }
    line += piece;
    used += widthOf(piece);
  }
  return line === '' ? lines : [...lines, line];
}

/** Like `wrap`, but cuts out the middle, because long names often differ only at the end. */
export function wrapName(
  text: string,
  width: number,
  maxLines: number,
  widthOf: (text: string) => number,
): string[] {
  const lines = wrap(text, width, maxLines + 1, widthOf);
  if (lines.length <= maxLines) return lines;
  const end = text.slice(-maxCharacters).replace(/\s+/g, ' ').trimEnd();
  let kept = '';
  for (const { segment } of [...graphemes.segment(end)].toReversed()) {
    if (kept !== '' && widthOf(`…${segment}${kept}`) > width) break;
    kept = segment + kept;
  }
  return [...lines.slice(0, maxLines - 1), `…${kept.replace(/^\S{0,12} /, '')}`];
}

function withEllipsis(line: string, width: number, widthOf: (text: string) => number): string {
  const kept = Array.from(graphemes.segment(line.trimEnd()), ({ segment }) => segment);
  while (kept.length > 1 && widthOf(`${kept.join('')}…`) > width) kept.pop();
  return `${kept.join('').trimEnd()}…`;
}
