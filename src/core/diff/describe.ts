import type { Edit } from '../document/edit.ts';
import { isField, labelOf, lineage, ownName, type SchemaLocation } from '../schema/location.ts';
import { isObject, textOf, type Value } from '../document/value.ts';
import { capitalise, describe, inSentence, maxQuotedLength, quote, shorten } from '../text/format.ts';
import type { Comparison, Delta, Matching } from './compare.ts';

/** A contract's additions to the default description of a delta. */
export interface ChangeClassification {
  readonly message?: string;
  readonly loosens?: boolean;
  readonly breaks?: boolean;
  /** What a program written against the old document would meet. */
  readonly effect?: string;
  /** The edits that revert it, if the default ones would be wrong. */
  readonly revert?: Edit[];
  /** True when it is part of another change. */
  readonly hidden?: boolean;
}

export interface ChangeClassifier {
  (delta: Delta, comparison: Comparison): ChangeClassification | undefined;
  /** For a contract whose items have no ids. */
  readonly matching?: Matching;
}

/** Returns the side of a delta on which the item exists. */
export function changedLocation({ kind, before, after }: Delta): SchemaLocation {
  return kind === 'removed' ? before : after;
}

function shortNameOf(location: SchemaLocation): string {
  return isField(location) || !location.parent
    ? ''
    : shorten(ownName(location) || textOf(location.value, 'id'), 70);
}

function hasId(location: SchemaLocation): boolean {
  return shortNameOf(location) !== '' && textOf(location.value, 'id') !== '';
}

export function nearestId(delta: Delta): string {
  return textOf(lineage(changedLocation(delta)).findLast(hasId)?.value, 'id');
}

/** Prefixes a sentence with the labels or keys of a location's ancestors, starting from the nearest that has an id. */
export function within(location: SchemaLocation | undefined, sentence: string): string {
  const named = (location ? lineage(location) : []).filter(
    (step) =>
      shortNameOf(step) !== '' || (isField(step) && isObject(step.value) && step.shape.properties.size > 0),
  );
  const last = named.findLastIndex(({ value }) => textOf(value, 'id') !== '');
  const subject = named
    .slice(Math.max(0, last))
    .map((step) => (hasId(step) ? capitalise(termFor(step)) : shortNameOf(step) || labelOf(step)))
    .join(' › ');
  return subject ? `${subject}: ${sentence}` : capitalise(sentence);
}

function isShort(value: Value | undefined): value is Value {
  if (typeof value === 'string') return value.length <= maxQuotedLength;
  return value === null || typeof value === 'number' || typeof value === 'boolean';
}

/** Names a field by its title, and an entry by its kind and name. */
function termFor(location: SchemaLocation): string {
  const noun = inSentence(location.declared.title);
  if (isField(location) || !location.parent) return noun || 'the document';
  const name = shortNameOf(location);
  if (hasId(location)) return `${noun || 'entry'} "${name}"`;
  if (name) return `${noun || 'key'} ${quote(name)}`;
  const { value } = location;
  return `${noun || 'entry'}${value === undefined || typeof value === 'object' ? '' : ` ${describe(value)}`}`;
}

export function describeDelta(delta: Delta): string {
  const { kind, before, after } = delta;
  const item = changedLocation(delta);
  const firstIndex = item.parent?.shape.hint.firstIndex ?? 1;
  if (kind === 'moved')
    return `${capitalise(termFor(item))} moved to ${labelOf(after.parent?.parent?.parent ? after.parent.parent : (after.parent ?? after))}`;
  if (kind === 'reordered') {
    const [from, to] = [before, after].map(({ path }) => Number(path.at(-1)) + firstIndex);
    return within(item.parent, `${termFor(item)} moved from position ${from} to ${to}`);
  }
  if (kind === 'renamed')
    return within(item.parent, `${termFor(before)} renamed to ${quote(String(after.path.at(-1)))}`);
  if (kind === 'changed') {
    const term =
      typeof item.path.at(-1) === 'number'
        ? `${inSentence(item.declared.title) || 'entry'} ${Number(item.path.at(-1)) + firstIndex}`
        : termFor(item);
    const [old, now] = [before.value, after.value];
    const values = isShort(old) && isShort(now) ? ` from ${describe(old)} to ${describe(now)}` : '';
    // An item whose own label changed is named by the two values.
    if (values && item.parent && hasId(item.parent) && now === ownName(item.parent))
      return `${item.parent.declared.title || 'Entry'} ${term} changed${values}`;
    return within(item.parent, `${term} changed${values}`);
  }
  const value = isField(item) && isShort(item.value) ? ` ${describe(item.value)}` : '';
  return within(item.parent, `${termFor(item)}${value} ${kind}`);
}
