import type { Finding } from '../contract/diagnostic.ts';
import { pointerSegments } from '../document/path.ts';
import { isList, isObject } from '../document/value.ts';
import { explain, repeatedItems, wrongKind } from './error-messages.ts';
import type { SpellingAt } from './fixes.ts';
import { childLocation, fits, type SchemaLocation } from './location.ts';
import type { SchemaError, Validators } from './schema.ts';
import { meantKey, unknownKey, unknownKeyCodes } from './unknown-keys.ts';

/** Returns the errors of a built-in schema at and below a location. `pointer` selects the precompiled validator. */
export function schemaErrors(
  location: SchemaLocation,
  validators: Validators,
  spellingAt: SpellingAt,
  pointer: string = '#',
): Finding[] {
  const validate = validators[pointer];
  if (!validate) throw new Error(`No validator was compiled for ${pointer}.`);
  if (validate(location.value)) return [];
  const errors = validate.errors ?? [];
  const unions = new Set(
    errors.filter(({ keyword }) => keyword === 'anyOf').map(({ instancePath }) => instancePath),
  );

  return errors.flatMap((error) => {
    // A failed union reports how each branch failed. Only the branch that the author meant matters.
    if (isBelow(error.instancePath, unions)) return [];
    const at = locationAtPointer(location, error.instancePath);
    if (error.keyword === 'anyOf')
      return fits(at)
        ? schemaErrors(at, validators, spellingAt, at.shape.pointer)
        : wrongKind(at, spellingAt);
    return unions.has(error.instancePath) ? [] : findingsFor(at, error, spellingAt);
  });
}

function findingsFor(location: SchemaLocation, error: SchemaError, spellingAt: SpellingAt): Finding[] {
  const { keyword, params } = error;
  if (keyword === 'uniqueItems') return repeatedItems(location);
  if (keyword === 'additionalProperties')
    return [unknownKey(location, String(params.additionalProperty), unknownKeyCodes.unknownKey)];
  if (keyword === 'required' && isObject(location.value)) {
    // A misspelt key is one mistake, though it also leaves a required key missing.
    const typo = Object.keys(location.value).find(
      (name) => meantKey(location, name) === params.missingProperty,
    );
    if (typo !== undefined) return [unknownKey(location, typo, unknownKeyCodes.unknownKey)];
  }
  const finding = explain(location, error, spellingAt);
  return finding ? [finding] : [];
}

function isBelow(pointer: string, ancestors: ReadonlySet<string>): boolean {
  if (pointer === '' || ancestors.size === 0) return false;
  const parent = pointer.slice(0, pointer.lastIndexOf('/'));
  return ancestors.has(parent) || isBelow(parent, ancestors);
}

function locationAtPointer(start: SchemaLocation, pointer: string): SchemaLocation {
  return pointerSegments(pointer).reduce(
    (location, segment) => childLocation(location, isList(location.value) ? Number(segment) : segment),
    start,
  );
}
