import { distance } from 'fastest-levenshtein';

/**
 * Returns the candidate that `word` was probably meant to be: one that differs in case, separators or a typo or
 * two.
 */
export function nearMiss(word: string, candidates: Iterable<string>): string | undefined {
  const typed = fold(word);
  let best: { readonly candidate: string; readonly typos: number } | undefined;
  for (const candidate of candidates) {
    const wanted = fold(candidate);
    if (candidate === word || Math.abs(wanted.length - typed.length) > 2) continue;
    const typos = isSwap(typed, wanted) ? 1 : distance(typed, wanted);
    if (typos <= typosAllowed(wanted) && typos < (best?.typos ?? Infinity)) best = { candidate, typos };
  }
  return best?.candidate;
}

/**
 * True if `word` is almost certainly a typo for `name`. This is stricter than `nearMiss`, because two edits turn
 * "max_tokens" into "min_tokens", and one turns "none" into "done". A word with digits never counts.
 */
export function isClearTypo(word: string, name: string): boolean {
  const [typed, wanted] = [fold(word), fold(name)];
  if (/\d/.test(typed)) return false;
  if (typed === wanted) return true;
  if (typosAllowed(wanted) === 0 || Math.abs(typed.length - wanted.length) > 1) return false;
  if (isSwap(typed, wanted)) return true;
  const isOtherWord = typed[0] !== wanted[0] || (typed.length === wanted.length && wanted.length <= 5);
  return !isOtherWord && distance(typed, wanted) === 1;
}

/** True if `name` is the only candidate that `word` is clearly a typo for. */
export function isUnambiguousTypo(word: string, name: string, candidates: Iterable<string>): boolean {
  const others = [...candidates].filter((candidate) => candidate !== name);
  return isClearTypo(word, name) && !others.some((other) => isClearTypo(word, other));
}

/** One typo can turn a short word into another word, so the shortest must match exactly. */
function typosAllowed(word: string): number {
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
