/** "8,000" is eight thousand to some people and eight to others. */
const thousands = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+$/;

/** Full-width characters and the typographic minus as ASCII. Normalizing the rest would read "10²" as 102. */
function asAscii(typed: string): string {
  return typed
    .replace(/[\uff01-\uff5e]/g, (character) => character.normalize('NFKC'))
    .replaceAll('−', '-')
    .trim();
}

/**
 * A typed number as JSON spells it. Returns undefined if it is half-typed or no number. A comma is a decimal
 * point, except where it could also group thousands, which is refused.
 */
export function spellNumber(typed: string): string | undefined {
  const text = asAscii(typed);
  const match = /^([+-]?)(\d*)(?:[.,](\d+))?([eE][+-]?\d+)?$/.exec(text);
  const [, sign, whole = '', fraction, exponent = ''] = match ?? [];
  if (!match || (whole === '' && fraction === undefined) || thousands.test(text)) return undefined;
  const spelling =
    (sign === '-' ? '-' : '') +
    (whole.replace(/^0+/, '') || '0') +
    (fraction ? `.${fraction}` : '') +
    exponent;
  return Number.isFinite(Number(spelling)) ? spelling : undefined;
}

/** As `spellNumber`, for a field of whole numbers, where "8,000" can only mean eight thousand. */
export function spellWholeNumber(typed: string): string | undefined {
  const text = asAscii(typed);
  if (!text.includes(',')) return spellNumber(text);
  return thousands.test(text) ? spellNumber(text.replaceAll(',', '')) : undefined;
}
