import { distance } from 'fastest-levenshtein';

/** The candidate that `word` was probably meant to be: it differs in case, separators or a slip or two. */
export function nearMiss(word: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(word);
  let best: { readonly candidate: string; readonly slips: number } | undefined;
  for (const candidate of candidates) {
    const wanted = fold(candidate);
    if (candidate === word || Math.abs(wanted.length - typed.length) > 2) continue;
    const slips = isSwap(typed, wanted) ? 1 : distance(typed, wanted);
    if (slips <= slipsAllowed(wanted) && slips < (best?.slips ?? Infinity)) best = { candidate, slips };
  }
  return best?.candidate;
}

/** One slip turns a short word into another word, so the shortest must match. */
function slipsAllowed(word: string): number {
  if (word.length < 4) return 0;
  return word.length < 9 ? 1 : 2;
}

function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** True when the words differ by two neighbouring letters changing places. */
function isSwap(a: string, b: string): boolean {
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return at >= 0 && b === a.slice(0, at) + a.charAt(at + 1) + a.charAt(at) + a.slice(at + 2);
}
