import { arrowPath, labelLines } from './arrow.ts';
import { numberWidth, padding, type Card, type Link, type Scene } from './scene.ts';
import { textStyles, type TextStyle } from './text.ts';

const border = 20;
const inks = { text: '#111827', muted: '#596376', line: '#ccd2db', arrow: '#8f99aa', phase: '#f1f3f7' };

/** A picture is for paper and slides, so it has the light theme's colours whatever the page shows. */
const tones: Readonly<Record<string, readonly [ink: string, fill: string]>> = {
  critical: ['#b3191f', '#fee5e3'],
  bad: ['#b3191f', '#fee5e3'],
  required: ['#1d46c0', '#dfe8fe'],
  good: ['#11703a', '#dcf8e5'],
};

/** XML has no way to write most control characters, or half of a surrogate pair. */
function escaped(words: string): string {
  return words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** `middle` is the height of the middle of the line. */
function text(words: string, x: number, middle: number, style: TextStyle, ink: string): string {
  const { size, weight } = textStyles[style];
  const baseline = (middle + size * 0.36).toFixed(1);
  return `<text x="${x}" y="${baseline}" font-size="${size}" font-weight="${weight}" fill="${ink}">${escaped(words.trimEnd())}</text>`;
}

function cardSvg({ kind, path, x, y, width, height, face }: Card): string[] {
  const phase = kind === 'phase';
  const [left, top] = [x + padding, y + padding];
  const { title, note, chip } = textStyles;
  const notesTop = top + Math.max(1, face.title.length) * title.lineHeight;
  return [
    `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${phase ? 12 : 9}" fill="${phase ? inks.phase : '#fff'}" stroke="${inks.line}"/>`,
    ...(phase
      ? [text(String(Number(path.at(-1)) + 1), left - 1, top + title.lineHeight / 2, 'title', inks.muted)]
      : []),
    ...face.title.map((line, at) =>
      text(line, left + (phase ? numberWidth : 0), top + (at + 0.5) * title.lineHeight, 'title', inks.text),
    ),
    ...face.note.map((line, at) =>
      text(line, left, notesTop + (at + 0.5) * note.lineHeight, 'note', inks.muted),
    ),
    ...face.chips.flatMap((positioned) => {
      const [ink, fill] = tones[positioned.tone] ?? [inks.muted, '#e9ebf0'];
      return [
        `<rect x="${left + positioned.x}" y="${top + positioned.y}" width="${positioned.width}" height="${positioned.height}" rx="5" fill="${fill}"/>`,
        ...positioned.lines.map((line, at) =>
          text(line, left + positioned.x + 6, top + positioned.y + (at + 0.5) * chip.lineHeight, 'chip', ink),
        ),
      ];
    }),
  ];
}

function linkSvg(link: Link): string[] {
  return [
    `<path d="${arrowPath(link)}" fill="none" stroke="${inks.arrow}" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/>`,
    ...labelLines(link).map(({ line, x, y }) => text(line, x, y, 'chip', inks.muted)),
  ];
}

/** The scene as an SVG file that stands alone. `font` is a data address of the font that its text was measured in. */
export function sceneAsSvg(scene: Scene, title: string, font: string): string {
  const [width, height] = [scene.width + 2 * border, scene.height + 2 * border];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" role="img" width="${width}" height="${height}" viewBox="${-border} ${-border} ${width} ${height}" font-family="Graph, Inter, system-ui, sans-serif" text-rendering="geometricPrecision">`,
    `<title>${escaped(title)}</title>`,
    `<style>@font-face{font-family:Graph;font-weight:100 900;src:url(${font})}</style>`,
    `<rect x="${-border}" y="${-border}" width="${width}" height="${height}" fill="#fff"/>`,
    ...scene.cards.flatMap(cardSvg),
    ...scene.links.flatMap(linkSvg),
    '</svg>\n',
  ].join('\n');
}
