/** Formats a number with two decimals, or with all of them if it has more. */
export function formatDecimal(amount: number): string {
  return Number(amount.toFixed(2)) === amount ? amount.toFixed(2) : String(amount);
}
