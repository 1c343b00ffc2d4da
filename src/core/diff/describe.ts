import type { Edit } from '../document/edit.ts';
import { isField, labelOf, lineage, ownName, type SchemaLocation } from '../schema/location.ts';
import { isObject, textOf, type Value } from '../document/value.ts';
import { capitalise, describe, inSentence, longestQuoted, quote, shorten } from '../text/format.ts';
import type { Comparison, Delta } from './compare.ts';

/** What a contract has to say about a delta, beyond the plain words. */
export interface ChangeClassification {
  readonly message?: string;
  readonly loosens?: boolean;
  /** The edits that take it back, when the usual ones would not do. */
  readonly revert?: Edit[];
  /** True when it is part of another change. */
  readonly hidden?: boolean;
}

export type ChangeClassifier = (delta: Delta, comparison: Comparison) => ChangeClassification | undefined;

/** The side of a delta on which the thing exists. */
export function thingOf({ kind, before, after }: Delta): SchemaLocation {
  return kind === 'removed' ? before : after;
}

function handleOf(location: SchemaLocation): string {
  return isField(location) || !location.parent
    ? ''
    : shorten(textOf(location.value, 'id') || ownName(location), 60);
}

/** Begins a sentence with the ids, keys or names of what a place lies in. An id stands alone. */
export function within(location: SchemaLocation | undefined, sentence: string): string {
  const handles = (location ? lineage(location) : []).filter(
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
function termFor(location: SchemaLocation): string {
  const noun = inSentence(location.declared.title);
  if (isField(location) || !location.parent) return noun || 'the document';
  const name = handleOf(location);
  if (name) return `${noun || 'key'} ${textOf(location.value, 'id') ? name : quote(name)}`;
  return `${noun || 'entry'}${location.value === undefined || typeof location.value === 'object' ? '' : ` ${describe(location.value)}`}`;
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
