// Edits to a decision's texts that leave every name in place, and still mislead its callers.

import type { Delta } from '../../../core/diff/compare.ts';
import type { ChangeClassification } from '../../../core/diff/describe.ts';
import { memberOf, type Value } from '../../../core/document/value.ts';
import { childLocations, textLocations, type SchemaLocation } from '../../../core/schema/location.ts';
import { quote } from '../../../core/text/format.ts';
import { typeOf } from '../decisions.ts';
import { callerText } from '../parameters.ts';
import { isTemplate, referenceTo, usesOf } from '../templates.ts';

/** The share of words that two texts must have in common to be the same description. */
const minOverlap = 0.75;

function asksCallerText({ value }: SchemaLocation): boolean {
  return (memberOf(value, 'instructions') ?? null) === null;
}

function passesCallerText(decision: SchemaLocation): boolean {
  return asksCallerText(decision) || usesOf(decision, callerText).length > 0;
}

/** For the change after which the caller's text is no longer sent. */
export function classifyDroppedText(
  { before }: Delta,
  old: SchemaLocation,
  now: SchemaLocation,
): ChangeClassification | undefined {
  if (!isTemplate(before)) return undefined;
  const reference = referenceTo(callerText);
  const passedCallerText =
    (before.path[2] === 'instructions' && asksCallerText(old)) ||
    textLocations(before).some(({ text }) => text.includes(reference));
  if (!passedCallerText || passesCallerText(now)) return undefined;
  return {
    breaks: true,
    effect: `The caller’s text no longer reaches the model: nothing mentions ${reference}.`,
  };
}

function wordsOf(text: Value | undefined): Set<string> {
  return new Set(typeof text === 'string' ? text.toLowerCase().match(/[\p{L}\p{N}]+/gu) : []);
}

function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const shared = [...a].filter((word) => b.has(word)).length;
  return shared / Math.max(1, a.size + b.size - shared);
}

/** For an answer that is given the description that another answer had, as when two are swapped. */
export function classifyMovedMeaning(
  { kind, before, after }: Delta,
  old: SchemaLocation,
  now: SchemaLocation,
): ChangeClassification | undefined {
  const isAnswer = after.path.length === 4 && after.path[2] === 'criteria';
  if (kind !== 'changed' || !isAnswer || !before.parent || typeOf(old.value) !== typeOf(now.value))
    return undefined;
  const words = wordsOf(after.value);
  const own = overlap(words, wordsOf(before.value));
  const former = childLocations(before.parent).find(({ value }) => {
    const share = overlap(words, wordsOf(value));
    return share >= minOverlap && share > own;
  });
  if (!former || former.path[3] === after.path[3]) return undefined;
  const [is, was] = [after, former].map(({ path }) =>
    typeOf(now.value) === 'choice' ? quote(String(path[3])) : String(path[3]),
  );
  return { breaks: true, effect: `Callers now get ${is} for what ${was} meant.` };
}
