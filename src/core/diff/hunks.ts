import { lineEndAt, lineStartAt } from '../text/lines.ts';
import { mergeSplices, type Range, type Splice } from '../document/splice.ts';
import { lineChanges } from './lines.ts';

/**
 * The runs of lines in which `text` differs from `other`, each with the lines that `other` has there. Empty if the
 * texts differ too much to be compared quickly.
 */
export function hunks(text: string, other: string): Splice[] {
  return lineChanges(text, other)?.map(({ splice }) => splice) ?? [];
}

/** A line without a value: blank, or only brackets, commas and a comment. */
const layoutLine = /^[\s,[\]{}]*(?:#.*)?$/;

/** Where `text` differs from `other`, widened by the lines around that hold no value. */
export function touchedRanges(text: string, other: string): Range[] {
  return hunks(text, other).map(({ from, to }) => {
    let [start, end] = [from, to];
    while (start > 0 && layoutLine.test(text.slice(lineStartAt(text, start - 1), start - 1)))
      start = lineStartAt(text, start - 1);
    while (end < text.length && layoutLine.test(text.slice(end, lineEndAt(text, end))))
      end = lineEndAt(text, end) + 1;
    return { from: start, to: end };
  });
}

export function touches(one: Range, other: Range): boolean {
  return one.from <= other.to && other.from <= one.to;
}

/** One splice for all the hunks from the first range to the last. A diff may cut a single change into several. */
export function hunksBetween(text: string, ranges: readonly Range[], other: string): Splice | undefined {
  const span = {
    from: Math.min(...ranges.map(({ from }) => from)),
    to: Math.max(...ranges.map(({ to }) => to)),
  };
  const inside = hunks(text, other).filter((hunk) => touches(span, hunk));
  return mergeSplices(text, inside);
}
