import type { Edit } from '../document/edit.ts';
import { isField, labelOf, lineage, ownName, type Place } from '../schema/location.ts';
import { isObject, textOf, type Value } from '../document/value.ts';
import { capitalise, describe, inSentence, longestQuoted, quote, shorten } from '../text/format.ts';
import type { Comparison, Delta } from './compare.ts';

/** What a contract has to say about a delta, beyond the plain words. */
export interface Judgement {
  readonly message?: string;
  readonly loosens?: boolean;
  /** The edits that take it back, when the usual ones would not do. */
  readonly revert?: Edit[];
  /** True when it is part of another change. */
  readonly hidden?: boolean;
}

export type Judge = (delta: Delta, comparison: Comparison) => Judgement | undefined;

/** The side of a delta on which the thing exists. */
export function thingOf({ kind, before, after }: Delta): Place {
  return kind === 'removed' ? before : after;
}

function handleOf(place: Place): string {
  return isField(place) || !place.parent ? '' : shorten(textOf(place.value, 'id') || ownName(place), 60);
}

/** Begins a sentence with the ids, keys or names of what a place lies in. An id stands alone. */
export function within(place: Place | undefined, sentence: string): string {
  const handles = (place ? lineage(place) : []).filter(
    (step) =>
      handleOf(step) !== '' || (isField(step) && isObject(step.value) && step.shape.properties.size > 0),
  );
  const last = handles.findLastIndex(({ value }) => textOf(value, 'id') !== '');
  const subject = handles
    .slice(Math.max(0, last))
    .map((step) => handleOf(step) || labelOf(step))
    .join(' › ');
  return subject ? `${subject}: ${sentence}` : capitalise(sentence);
}

function isShort(value: Value | undefined): value is Value {
  return (
    value !== undefined &&
    (typeof value === 'string' ? value.length <= longestQuoted : typeof value !== 'object' || value === null)
  );
}

/** A field by its title, and an entry by its kind and its name. */
function termFor(place: Place): string {
  const noun = inSentence(place.declared.title);
  if (isField(place) || !place.parent) return noun || 'the document';
  const name = handleOf(place);
  if (name) return `${noun || 'key'} ${textOf(place.value, 'id') ? name : quote(name)}`;
  return `${noun || 'entry'}${place.value === undefined || typeof place.value === 'object' ? '' : ` ${describe(place.value)}`}`;
}

export function plainWords(delta: Delta): string {
  const { kind, before, after } = delta;
  const thing = thingOf(delta);
  const name = handleOf(thing) || termFor(thing);
  if (kind === 'moved')
    return `${name} moved to ${labelOf(after.parent?.parent?.parent ? after.parent.parent : (after.parent ?? after))}`;
  if (kind === 'reordered')
    return within(
      thing.parent,
      `${termFor(thing)} moved from position ${Number(before.path.at(-1)) + 1} to ${Number(after.path.at(-1)) + 1}`,
    );
  if (kind === 'renamed')
    return within(thing.parent, `${termFor(before)} renamed to ${quote(String(after.path.at(-1)))}`);
  if (kind === 'changed') {
    const term =
      typeof thing.path.at(-1) === 'number'
        ? `${inSentence(thing.declared.title) || 'entry'} ${Number(thing.path.at(-1)) + (thing.parent?.shape.hint.firstIndex ?? 1)}`
        : termFor(thing);
    return within(
      thing.parent,
      `${term} changed${isShort(before.value) && isShort(after.value) ? ` from ${describe(before.value)} to ${describe(after.value)}` : ''}`,
    );
  }
  const label =
    textOf(thing.value, 'id') && ownName(thing) !== name ? ` (${shorten(ownName(thing), 70)})` : '';
  const value = isField(thing) && isShort(thing.value) ? ` ${describe(thing.value)}` : '';
  return within(thing.parent, `${termFor(thing)}${value}${label} ${kind}`);
}
