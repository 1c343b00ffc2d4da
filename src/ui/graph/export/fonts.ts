import { toBase64 } from '@exodus/bytes/base64.js';
import { textStyles } from '../layout/text-styles.ts';
import type { Span } from '../scene.ts';

/** The fonts of the page, each followed by ones that are no wider, for programs that ignore the fonts in an SVG. */
export const fontFamilies = {
  sans: "'Inter Variable', Inter, Arial, sans-serif",
  mono: "'JetBrains Mono Variable', 'JetBrains Mono', Consolas, monospace",
};

/** Loads the subsets of the fonts that the text needs, such as Latin and Greek, and returns them. */
export async function loadFonts(spans: readonly Span[]): Promise<FontFace[]> {
  const load = async (family: string, isMono: boolean): Promise<FontFace[]> => {
    const inFont = spans.filter(({ style }) => Boolean(textStyles[style].mono) === isMono);
    const characters = [...new Set(inFont.map(({ text }) => text).join(''))].join('');
    return characters === '' ? [] : document.fonts.load(`1em ${family}`, characters);
  };
  return (await Promise.all([load(fontFamilies.sans, false), load(fontFamilies.mono, true)])).flat();
}

const unquoted = (name: string): string => name.replace(/["']/g, '');

/** A `FontFace` does not reveal its file, so that is read from the rule that declares it. */
function urlOf({ family, unicodeRange }: FontFace): URL {
  for (const sheet of document.styleSheets) {
    for (const rule of sheet.cssRules) {
      if (!(rule instanceof CSSFontFaceRule)) continue;
      const declared = (name: string): string => unquoted(rule.style.getPropertyValue(name));
      const file = /url\((.+?)\)/.exec(declared('src'))?.[1];
      if (file && declared('font-family') === unquoted(family) && declared('unicode-range') === unicodeRange)
        return new URL(file, sheet.href ?? document.baseURI);
    }
  }
  throw new Error(`The font ${family} was not found.`);
}

async function fontFaceRule(face: FontFace): Promise<string> {
  const response = await fetch(urlOf(face));
  if (!response.ok) throw new Error(`The font ${face.family} could not be loaded.`);
  const data = toBase64(new Uint8Array(await response.arrayBuffer()));
  const descriptors = [
    `font-family:'${unquoted(face.family)}'`,
    `font-weight:${face.weight}`,
    'font-display:swap',
    `unicode-range:${face.unicodeRange}`,
    `src:url(data:font/woff2;base64,${data})`,
  ];
  return `@font-face{${descriptors.join(';')}}`;
}

/** CSS that holds the files of the fonts. */
export async function embeddedFonts(faces: readonly FontFace[]): Promise<string> {
  return (await Promise.all(faces.map(fontFaceRule))).join('\n');
}
