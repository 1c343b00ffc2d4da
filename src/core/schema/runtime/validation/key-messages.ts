import { distance } from 'fastest-levenshtein';
import type { Finding, Fix } from '../../../contract/diagnostic.ts';
import { samePath } from '../../../document/path.ts';
import { isObject, memberOf } from '../../../document/value.ts';
import { allOf, describe, quote, withPrefix } from '../../../text/format.ts';
import { nearMiss } from '../../../text/near-miss.ts';
import { schemaCodes } from '../../codes.ts';
import { addKey, removal } from '../../fixes.ts';
import { childLocation, lineage, locationAt, type SchemaLocation } from '../../location.ts';
import { malformedName } from '../../pattern-messages.ts';
import { anything } from '../../shape.ts';
import { findingAt, termFor } from '../../subject.ts';
import { unknownKey } from '../../unknown-keys.ts';
import type { SchemaNode } from './compile.ts';
import {
  anyOfThese,
  choiceFixes,
  describeChoice,
  describePattern,
  describeSchema,
  maxListed,
} from './describe.ts';
import {
  choicesOf,
  declaredKeys,
  partsOf,
  possiblePartsOf,
  type Context,
  type Violation,
} from './violation.ts';

/** ` when "type" is "http"`, for a violation that depends on other values. Otherwise empty. */
export function conditionOf({ conditions = [] }: Violation, at: SchemaLocation): string {
  const [root = at] = lineage(at);
  const clauses = conditions
    .filter(({ path }) => !samePath(path, at.path))
    .map(({ path, anyValue }) => {
      const { value } = locationAt(root, path);
      const state =
        value === undefined ? 'not set' : anyValue || typeof value === 'object' ? 'set' : describe(value);
      return `${quote(String(path.at(-1)))} is ${state}`;
    });
  return withPrefix(' when ', allOf([...new Set(clauses)].slice(-3)));
}

/** The location as an object with exactly these keys, which is what `unknownKey` suggests from. */
function withKeys(owner: SchemaLocation, keys: readonly string[], isClosed: boolean): SchemaLocation {
  const properties = new Map(keys.map((key) => [key, owner.shape.properties.get(key) ?? anything]));
  return { ...owner, shape: { ...owner.shape, properties, rest: isClosed ? undefined : anything } };
}

/** A misspelled key is one mistake, though it also leaves a required key missing. */
function typoFor(
  { schema }: Context,
  { node, conditions = [] }: Violation,
  owner: SchemaLocation,
  wanted: readonly string[],
): Finding | undefined {
  const declared = [
    ...owner.shape.properties.keys(),
    ...declaredKeys(possiblePartsOf(schema, node)),
    ...wanted,
  ];
  const isClosed = owner.shape.rest === undefined;
  for (const key of Object.keys(isObject(owner.value) ? owner.value : {})) {
    if (declared.includes(key) || conditions.some(({ path }) => path.at(-1) === key)) continue;
    // `nearMiss` never guesses at a short word, but a key that is an error anyway may as well be one.
    const meant = nearMiss(key, declared) ?? wanted.find((name) => isClosed && isShortKeyTypo(key, name));
    if (meant !== undefined && wanted.includes(meant))
      return unknownKey(withKeys(owner, declared, isClosed), key, schemaCodes.unknownKey, meant);
  }
  return undefined;
}

/** For a key `b` of up to three characters: true if `a` is one edit from it, or has its letters in another order. */
function isShortKeyTypo(a: string, b: string): boolean {
  const letters = (word: string): string => word.split('').toSorted().join('');
  return b.length <= 3 && a.length > 1 && (distance(a, b) === 1 || letters(a) === letters(b));
}

export function missingKey(context: Context, violation: Violation, at: SchemaLocation): Finding {
  const { options = [] } = violation;
  const key = String(at.path.at(-1));
  const typo = at.parent && typoFor(context, violation, at.parent, [key]);
  if (typo) return typo;
  const listed = options
    .flatMap((option) => partsOf(context.schema, option))
    .flatMap((part) => choicesOf(part) ?? []);
  const choices = listed.length > 0 ? [...new Set(listed)] : at.shape.choices;
  const condition = conditionOf(violation, at);
  const reason = condition && ` It is required${condition}.`;
  const advice = choices.length > 0 ? ` Use ${anyOfThese(choices.map(describeChoice))}.` : '';
  const fixes = choiceFixes(at, choices);
  if (fixes.length === 0) fixes.push(addKey(at));
  return findingAt(at, schemaCodes.missing, `${quote(key)} is missing.${reason}${advice}`, fixes);
}

export function missingAlternative(context: Context, violation: Violation, at: SchemaLocation): Finding {
  const { keySets = [] } = violation;
  const typo = typoFor(context, violation, at, keySets.flat());
  if (typo) return typo;
  const options = anyOfThese(keySets.map((keys) => keys.map(quote).join(' with ')));
  const fixes = keySets.slice(0, maxListed).map((keys): Fix => ({
    title: `Add ${allOf(keys.map(quote))}`,
    changes: keys.flatMap((key) => addKey(childLocation(at, key)).changes),
  }));
  const sentence = `${termFor(at)} needs ${options}${conditionOf(violation, at)}.`;
  return findingAt(at, schemaCodes.missing, sentence, fixes);
}

export function extraKey(context: Context, violation: Violation, at: SchemaLocation): Finding {
  const { keyword, node } = violation;
  const key = String(at.path.at(-1));
  const keys =
    keyword === 'additionalProperties'
      ? Object.keys(node.properties ?? {})
      : declaredKeys(possiblePartsOf(context.schema, node));
  // Another branch or condition declares it, so it is no typo.
  if (!at.parent || keys.includes(key)) return forbidden(context, violation, at);
  const patterns = Object.keys(node.patternProperties ?? {});
  if (patterns.length === 0 || nearMiss(key, keys) !== undefined)
    return unknownKey(withKeys(at.parent, keys, true), key, schemaCodes.unknownKey);
  const expects = anyOfThese([...patterns.map(describePattern), ...keys.map(quote)]);
  return badName(at.parent, key, expects, patterns[0]);
}

export function invalidKey(context: Context, violation: Violation, at: SchemaLocation): Finding {
  const key = String(at.path.at(-1));
  const options = violation.cause?.keyword === 'not' ? [] : (violation.cause?.options ?? []);
  const expects = anyOfThese(options.flatMap((option) => describeSchema(context.schema, option)));
  if (!at.parent || !expects) return forbidden(context, violation, at);
  const names = options.flatMap((option) => choicesOf(option) ?? []).map(String);
  return nearMiss(key, names) === undefined
    ? badName(at.parent, key, expects, options[0]?.pattern)
    : unknownKey(withKeys(at.parent, names, true), key, schemaCodes.unknownKey);
}

function badName(owner: SchemaLocation, key: string, expects: string, pattern: string | undefined): Finding {
  const names = { ...anything, hint: { expects }, schema: { pattern } };
  return malformedName({ ...owner, shape: { ...owner.shape, names } }, key, 'is not a valid key');
}

/** A key or an item that may not be there, whatever its value. */
export function forbidden(_context: Context, violation: Violation, at: SchemaLocation): Finding {
  if (!at.parent) return findingAt(at, schemaCodes.notAllowed, 'The schema allows no document at all.');
  const segment = at.path.at(-1);
  const isKey = typeof segment === 'string';
  const sentence = `${isKey ? quote(segment) : termFor(at)} is not allowed${conditionOf(violation, at) || ' here'}.`;
  return { ...findingAt(at, schemaCodes.notAllowed, sentence, [removal(at)]), inName: isKey };
}

/** Explains a `not` that only forbids keys. Returns undefined for any other. */
export function excludedKeys(
  context: Context,
  violation: Violation,
  at: SchemaLocation,
): Finding[] | undefined {
  const { schema } = context;
  const not = violation.node.not ?? {};
  const matching = (not.anyOf ?? [not]).filter((part) => schema.errors(part, at.value ?? null).length === 0);
  const keySets = matching.map((part) =>
    partsOf(schema, part).some((one) => one.properties) ? [] : requiredKeys(context, part),
  );
  if (!isObject(at.value) || keySets.some((keys) => keys.length === 0)) return undefined;
  return keySets.map((keys) =>
    keys.length === 1 ? forbidden(context, violation, childLocation(at, keys[0] ?? '')) : conflict(at, keys),
  );
}

/** Explains branches that match because each has its own required key. Returns undefined for any others. */
export function exclusiveKeys(
  context: Context,
  { options = [] }: Violation,
  at: SchemaLocation,
): Finding | undefined {
  const keySets = options.map((option) => requiredKeys(context, option));
  const own = keySets.map((keys) =>
    keys.find(
      (key) =>
        memberOf(at.value, key) !== undefined &&
        keySets.every((others) => others === keys || !others.includes(key)),
    ),
  );
  return own.every((key) => key !== undefined) ? conflict(at, own) : undefined;
}

function requiredKeys({ schema }: Context, node: SchemaNode): string[] {
  return partsOf(schema, node).flatMap(({ required = [] }) => required);
}

function conflict(owner: SchemaLocation, keys: readonly string[]): Finding {
  const fixes = keys.map((key) => removal(childLocation(owner, key), `Remove ${quote(key)}`));
  const sentence = `${allOf(keys.map(quote))} cannot be used together.`;
  return {
    ...findingAt(owner, schemaCodes.notAllowed, sentence, fixes),
    path: [...owner.path, keys.at(-1) ?? ''],
    inName: true,
  };
}
