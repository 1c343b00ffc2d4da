/** A typed number as JSON spells it; nothing while it is half-typed or no number. A comma is a decimal point. */
export function spellNumber(typed: string): string | undefined {
  const match = /^([+-]?)(\d*)(?:[.,](\d+))?([eE][+-]?\d+)?$/.exec(typed.normalize('NFKC').trim());
  const [, sign, whole = '', fraction, exponent = ''] = match ?? [];
  if (!match || (whole === '' && fraction === undefined)) return undefined;
  const spelling =
    (sign === '-' ? '-' : '') +
    (whole.replace(/^0+/, '') || '0') +
    (fraction ? `.${fraction}` : '') +
    exponent;
  return Number.isFinite(Number(spelling)) ? spelling : undefined;
}

/** As `spellNumber`, for a field of whole numbers, where "8,000" can only mean eight thousand. */
export function spellWholeNumber(typed: string): string | undefined {
  if (!typed.includes(',')) return spellNumber(typed);
  return /^\s*\d{1,3}(,\d{3})+\s*$/.test(typed) ? spellNumber(typed.replaceAll(',', '')) : undefined;
}
