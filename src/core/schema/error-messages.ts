import { addIfNew } from '../collections/add-if-new.ts';
import { errorCode } from '../contract/codes.ts';
import type { Finding, Fix } from '../contract/diagnostic.ts';
import { isUnambiguousTypo, nearMiss } from '../text/near-miss.ts';
import { splitNames } from '../text/pasted-list.ts';
import { isList, isObject, type Value } from '../document/value.ts';
import { count, describe, either, inSentence, kindNames, quote, withArticle } from '../text/format.ts';
import { conversionFix, removal, setTo, type SpellingAt } from './fixes.ts';
import { childLocation, lineage, type SchemaLocation } from './location.ts';
import { put } from './put.ts';
import type { SchemaError } from './schema.ts';
import type { Shape } from './shape.ts';
import { convert, starterOf } from './starter.ts';
import { findingAt, termFor } from './subject.ts';

export const schemaCodes = {
  missing: errorCode('schema/missing', 'A required key is missing.'),
  wrongType: errorCode('schema/wrong-type', 'A value has the wrong type, such as a number for text.'),
  notAllowed: errorCode('schema/not-allowed', 'A value is not one of the allowed choices.'),
  tooFew: errorCode('schema/too-few', 'A list or a map has too few entries.'),
  empty: errorCode('schema/empty', 'A text that must have content is empty.'),
  repeatedItem: errorCode('schema/repeated-item', 'A list of unique items has the same item twice.'),
  outOfRange: errorCode('schema/out-of-range', 'A number is below its minimum or above its maximum.'),
  malformed: errorCode('schema/malformed', 'A text does not match its pattern or format.'),
  malformedKey: errorCode('schema/malformed-key', 'A key does not match its pattern.'),
  invalid: errorCode('schema/invalid', 'A value breaks a constraint that has no code of its own.'),
};

type Explain = (location: SchemaLocation, error: SchemaError, spellingAt: SpellingAt) => Finding | undefined;

function isOptional({ parent, path }: SchemaLocation): boolean {
  return parent !== undefined && !parent.shape.schema.required?.includes(String(path.at(-1)));
}

function expectedKind(shape: Shape): string {
  if (shape.schema.type === 'integer') return 'a whole number';
  if (!shape.kind) return either([...new Set(shape.variants.map(expectedKind))]);
  const item = shape.kind === 'array' && shape.rest?.title ? shape.title : '';
  return item ? `a list of ${inSentence(item)}` : kindNames[shape.kind];
}

export function wrongKind(location: SchemaLocation, spellingAt: SpellingAt): Finding {
  const { shape, value = null } = location;
  if (shape.choices.length > 0) return notAChoice(location);
  const converted =
    typeof value === 'string' && shape.hint.input === 'chips'
      ? splitNames(value)
      : convert(value, shape.kind ? shape : (shape.variants[0] ?? shape));
  const fixes: Fix[] = [];
  if (converted !== undefined && converted !== value)
    fixes.push({
      ...conversionFix(location, converted, spellingAt),
      safe: mayPass(value, converted, shape) && !mayBeSeveral(value, converted, shape),
    });
  if (converted === undefined) fixes.push(...structureFixes(location));
  if (value === null && isOptional(location)) fixes.push(removal(location));
  return findingAt(
    location,
    schemaCodes.wrongType,
    `${termFor(location)} must be ${expectedKind(shape)}, not ${spellingAt(location.path) ?? describe(value)}.`,
    fixes,
  );
}

/** Returns false if the converted value would have another error. */
function mayPass(value: Value, converted: Value, { schema: { minItems = 0, pattern } }: Shape): boolean {
  if (typeof value === 'string' && value.trim() === '') return false;
  if (isList(converted)) return converted.length >= minItems;
  return typeof converted !== 'string' || pattern === undefined || new RegExp(pattern, 'u').test(converted);
}

/**
 * True for text that may stand for several items or fields. Taken as one, "bash edit" passes every check and blocks
 * neither tool, and "a.ts:10-20" is the path of no file.
 */
function mayBeSeveral(value: Value, converted: Value, { hint }: Shape): boolean {
  if (typeof value !== 'string' || typeof converted !== 'object') return false;
  const text = value.trim();
  if (hint.input === 'chips' && /[\s,;|]/.test(text)) return true;
  if (isObject(converted) && /\s[—–-]\s|\s\(|:\d/.test(text)) return true;
  return /^[[{]|\n|^[^\s,;]+(?:[,;] *[^\s,;]+)+$/.test(text);
}

/** Fixes for two common mistakes: a map by id where a list belongs, and a bare sentence where an object belongs. */
function structureFixes(location: SchemaLocation): Fix[] {
  const { value, shape } = location;
  const [name] = shape.hint.name ?? [];
  if (typeof value === 'string' && name !== undefined && location.parent) {
    const starter = starterOf(shape);
    const title = `Make it ${withArticle(inSentence(shape.title))}`;
    return isObject(starter) ? [{ title, changes: [put(location, { ...starter, [name]: value })] }] : [];
  }
  if (!isObject(value) || !shape.rest?.properties.has('id') || shape.kind !== 'array') return [];
  const items = Object.entries(value).flatMap(([id, item]) => (isObject(item) ? { id, ...item } : []));
  return items.length === Object.keys(value).length
    ? [{ title: 'Make it a list, with its keys as ids', changes: [put(location, items)] }]
    : [];
}

function choiceNoun({ shape, declared }: SchemaLocation): string {
  return declared === shape ? inSentence(shape.title) : `${inSentence(declared.title)} type`;
}

/** `others` is what to offer when no choice is close to the value. */
export function notAChoice(
  location: SchemaLocation,
  noun: string = choiceNoun(location),
  others: { readonly listed: string; readonly fixes: readonly Fix[] } = {
    listed: either(location.shape.choices.map(describe)),
    fixes: location.shape.choices.map((choice) => setTo(location, choice)),
  },
): Finding {
  const { shape, value = null } = location;
  const words = shape.choices.filter((choice) => typeof choice === 'string');
  const meant = (typeof value === 'string' ? nearMiss(value, words) : undefined) ?? convert(value, shape);
  const advice = meant === undefined ? `Use ${others.listed}.` : `Did you mean ${describe(meant)}?`;
  const safe =
    typeof value !== 'string' || typeof meant !== 'string' || isUnambiguousTypo(value, meant, words);
  const fixes = meant === undefined ? others.fixes : [{ ...setTo(location, meant), safe }];
  return findingAt(
    location,
    schemaCodes.notAllowed,
    `${describe(value)} is not ${withArticle(noun || 'allowed value')}. ${advice}`,
    fixes,
  );
}

export function addKey(location: SchemaLocation): Fix {
  const { shape, path } = location;
  const value = shape.schema.examples?.[0] ?? starterOf(shape);
  return { title: `Add ${quote(String(path.at(-1)))}`, changes: [put(location, value)] };
}

const missing: Explain = (owner, { params }) => {
  const name = String(params.missingProperty);
  const location = childLocation(owner, name);
  const { choices } = location.shape;
  const fixes = choices.length > 0 ? choices.map((choice) => setTo(location, choice)) : [addKey(location)];
  const advice = choices.length > 0 ? ` Use ${either(choices.map(describe))}.` : '';
  return findingAt(location, schemaCodes.missing, `${quote(name)} is missing.${advice}`, fixes);
};

const tooFewItems: Explain = (location, { params }) => {
  const least = Number(params.limit);
  const size = isList(location.value) ? location.value.length : 0;
  const next = childLocation(location, size);
  const noun = inSentence(next.declared.title || 'item');
  const fix = { title: `Add ${withArticle(noun)}`, changes: [put(next, starterOf(next.declared))] };
  return findingAt(
    location,
    schemaCodes.tooFew,
    `${termFor(location)} needs at least ${count(least, noun)}, and has ${size || 'none'}.`,
    // Adding an empty chip would hide the error without fixing anything.
    location.shape.hint.input === 'chips' ? [] : [fix],
  );
};

const tooFewMembers: Explain = (location, { params }) => {
  const noun = inSentence(location.shape.rest?.title || 'key');
  const size = Object.keys(location.value ?? {}).length;
  return findingAt(
    location,
    schemaCodes.tooFew,
    `${termFor(location)} needs at least ${count(Number(params.limit), noun)}, and has ${size || 'none'}.`,
  );
};

const tooShort: Explain = (location, { params }) => {
  const fixes = isOptional(location) ? [removal(location)] : [];
  const item = typeof location.path.at(-1) === 'number';
  const term =
    item && !location.parent?.shape.member
      ? withArticle(inSentence(location.declared.title || 'item'))
      : termFor(location);
  if (params.limit === 1)
    return findingAt(
      location,
      schemaCodes.empty,
      `${term} is empty. Fill it in${item ? ' or remove it' : ''}.`,
      fixes,
    );
  return findingAt(
    location,
    schemaCodes.invalid,
    `${term} needs at least ${count(Number(params.limit), 'character')}.`,
  );
};

const outOfRange: Explain = (location) => {
  const { minimum, maximum } = location.shape.schema;
  const value = Number(location.value);
  const bounds =
    maximum === undefined
      ? `${minimum} or more`
      : minimum === undefined
        ? `${maximum} or less`
        : `from ${minimum} to ${maximum}`;
  const percentage = maximum === 1 && value >= 2 && value <= 100;
  const meant = percentage
    ? Number((value / 100).toPrecision(12))
    : Math.min(Math.max(value, minimum ?? -Infinity), maximum ?? Infinity);
  return findingAt(
    location,
    schemaCodes.outOfRange,
    `${termFor(location)} must be ${bounds}, not ${value}.`,
    [
      // People write 0 or -1 for "no limit".
      ...(maximum === undefined && isOptional(location) ? [removal(location)] : []),
      setTo(location, meant),
    ],
  );
};

/** Returns the text trimmed, in lower case or with other separators, if one of those matches the pattern. */
function matchingSpelling(text: string, { schema: { pattern } }: Shape): string | undefined {
  if (pattern === undefined) return undefined;
  const words = text
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_.–—:-]+/)
    .filter((word) => word !== '');
  const attempts = [
    text.trim(),
    text.trim().toLowerCase(),
    words.join('_'),
    words.join('-'),
    ...(/^\d+$/.test(text) ? [`${text}-${text}`] : []),
  ];
  return attempts.find((attempt) => new RegExp(pattern, 'u').test(attempt));
}

function malformedSentence(
  text: string,
  shape: Shape,
  meant: string | undefined,
  complaint: string = `will not do as the ${inSentence(shape.title || 'value')}`,
): string {
  const advice = shape.hint.expects ? `Use ${shape.hint.expects}.` : shape.description;
  const guess = meant === undefined ? '' : ` Did you mean ${quote(meant)}?`;
  return `${quote(text)} ${complaint}. ${advice}`.trim() + guess;
}

export function malformedValue(location: SchemaLocation, complaint?: string): Finding {
  const text = typeof location.value === 'string' ? location.value : '';
  const meant = matchingSpelling(text, location.shape);
  const blank = text === '' && isOptional(location) ? [removal(location)] : [];
  const fixes = meant === undefined ? blank : [setTo(location, meant)];
  return findingAt(
    location,
    schemaCodes.malformed,
    malformedSentence(text, location.shape, meant, complaint),
    fixes,
  );
}

const malformed: Explain = (location, { propertyName }) =>
  propertyName === undefined ? malformedValue(location) : malformedName(location, propertyName);

export function malformedName(owner: SchemaLocation, name: string, complaint?: string): Finding {
  const shape = owner.shape.names ?? owner.shape;
  const { path } = childLocation(owner, name);
  const spelling = matchingSpelling(name, shape);
  const meant =
    spelling !== undefined && childLocation(owner, spelling).value === undefined ? spelling : undefined;
  const fixes: Fix[] =
    meant === undefined
      ? []
      : [{ title: `Rename to ${quote(meant)}`, changes: [{ op: 'rename', path, name: meant }] }];
  return {
    ...findingAt(owner, schemaCodes.malformedKey, malformedSentence(name, shape, meant, complaint), fixes),
    path,
    inName: true,
  };
}

/** The order of an object's keys does not make it a different value. */
function sortKeys(_key: string, value: unknown): unknown {
  return isObject(value)
    ? Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1)))
    : value;
}

/** Validators name only one pair, but every repeat is a mistake. */
export function repeatedItems(list: SchemaLocation): Finding[] {
  const seen = new Set<string>();
  return (isList(list.value) ? list.value : []).flatMap((item, index) => {
    if (addIfNew(seen, JSON.stringify(item, sortKeys))) return [];
    const location = childLocation(list, index);
    return findingAt(location, schemaCodes.repeatedItem, `${describe(item)} is in ${termFor(list)} twice.`, [
      { ...removal(location, 'Remove the repeat'), safe: true },
    ]);
  });
}

const explanations: Readonly<Record<string, Explain>> = {
  type: (location, _error, spellingAt) => wrongKind(location, spellingAt),
  enum: (location) => notAChoice(location),
  const: (location) => notAChoice(location),
  required: missing,
  minItems: tooFewItems,
  minProperties: tooFewMembers,
  minLength: tooShort,
  minimum: outOfRange,
  maximum: outOfRange,
  pattern: malformed,
  format: malformed,
  // These only wrap an error that is reported separately.
  if: () => undefined,
  propertyNames: () => undefined,
};

/** Words one of Ajv's errors from its parameters. */
export function explain(
  location: SchemaLocation,
  raw: SchemaError,
  spellingAt: SpellingAt,
): Finding | undefined {
  const known = explanations[raw.keyword];
  if (known) return known(location, raw, spellingAt);
  const help = lineage(location).findLast(({ shape }) => shape.description)?.shape.description ?? '';
  return findingAt(
    location,
    schemaCodes.invalid,
    `${termFor(location)} breaks the schema's "${raw.keyword}" limit. ${help}`.trim(),
  );
}
