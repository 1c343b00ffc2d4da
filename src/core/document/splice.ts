/** Offsets in UTF-16 code units; `to` is exclusive. */
export interface Range {
  readonly from: number;
  readonly to: number;
  /** Where the caret goes to correct the text in the range, when that is not `from`. */
  readonly caret?: number;
}

/** A text change. In a list of splices, each applies to the text that the one before it left. */
export interface Splice extends Range {
  readonly op: 'splice';
  readonly insert: string;
}

export function splice(from: number, to: number, insert: string): Splice {
  return { op: 'splice', from, to, insert };
}

export function applySplice(text: string, { from, to, insert }: Splice): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** Returns the inverse of a splice. `text` is the text before it was applied. */
export function invertSplice(text: string, { from, to, insert }: Splice): Splice {
  return splice(from, from + insert.length, detach(text.slice(from, to)));
}

/**
 * One splice for many whose ranges all refer to `text`. Insertions at one offset keep their order.
 * Returns undefined if there are none, or if two overlap.
 */
export function mergeSplices(text: string, splices: readonly Splice[]): Splice | undefined {
  const sorted = splices.toSorted((a, b) => a.from - b.from || a.to - b.to);
  const start = sorted[0]?.from;
  if (start === undefined) return undefined;
  const parts: string[] = [];
  let end = start;
  for (const { from, to, insert } of sorted) {
    if (from < end) return undefined;
    parts.push(text.slice(end, from), insert);
    end = to;
  }
  return splice(start, end, parts.join(''));
}

/** Concatenates two lists of splices, merging them where they meet so that a run of typing stays one splice. */
export function joinSplices(earlier: readonly Splice[], later: readonly Splice[]): Splice[] {
  const [first, second] = [earlier.at(-1), later[0]];
  const both = first && second && composed(first, second);
  return both ? [...earlier.slice(0, -1), both, ...later.slice(1)] : [...earlier, ...later];
}

/** Composes two splices. Returns undefined if the second does not touch what the first inserted. */
function composed({ from, to, insert }: Splice, second: Splice): Splice | undefined {
  const end = from + insert.length;
  if (second.to < from || second.from > end) return undefined;
  const kept = [insert.slice(0, Math.max(0, second.from - from)), insert.slice(second.to - from)];
  return splice(Math.min(from, second.from), to + Math.max(0, second.to - end), kept.join(second.insert));
}

/** The one smallest splice from `before` to `after` that splits no surrogate pair. */
export function spliceBetween(before: string, after: string): Splice {
  const shared = Math.min(before.length, after.length);
  let head = 0;
  while (head < shared && before[head] === after[head]) head += 1;
  if (/[\ud800-\udbff]/.test(before[head - 1] ?? '')) head -= 1;
  let tail = 0;
  while (tail < shared - head && before.at(-1 - tail) === after.at(-1 - tail)) tail += 1;
  if (/[\udc00-\udfff]/.test(before[before.length - tail] ?? '')) tail -= 1;
  return splice(head, before.length - tail, after.slice(head, after.length - tail));
}

/** Trims the prefix and suffix that the inserted text shares with the text that it replaces. */
export function narrowed(text: string, { from, to, insert }: Splice): Splice {
  const inner = spliceBetween(text.slice(from, to), insert);
  return splice(from + inner.from, from + inner.to, detach(inner.insert));
}

/** The smallest splice from one text to another. It shares no memory with them, so the history can keep it. */
export function replacing(before: string, after: string): Splice {
  return narrowed(before, splice(0, before.length, after));
}

/**
 * Copies a string. A JavaScript engine keeps a whole string alive as long as a slice of it lives, so keeping a slice
 * for each keystroke would keep every revision of the document.
 */
export function detach(slice: string): string {
  return String(JSON.parse(JSON.stringify(slice)));
}
