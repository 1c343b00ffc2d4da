import type { Finding, Fix } from '../contract/diagnostic.ts';
import { isList, isObject, type Value } from '../document/value.ts';
import { describe, either, inSentence, kindNames, withArticle } from '../text/format.ts';
import { isUnambiguousTypo, nearMiss } from '../text/near-miss.ts';
import { splitNames } from '../text/pasted-list.ts';
import { schemaCodes } from './codes.ts';
import { conversionFix, removal, setTo, type SpellingAt } from './fixes.ts';
import { isOptional, type SchemaLocation } from './location.ts';
import { put } from './put.ts';
import type { Shape } from './shape.ts';
import { convert, starterOf } from './starter.ts';
import { findingAt, termFor } from './subject.ts';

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
  const found = spellingAt(location.path) ?? describe(value);
  const sentence = `${termFor(location)} must be ${expectedKind(shape)}, not ${found}.`;
  return findingAt(location, schemaCodes.wrongType, sentence, fixes);
}

/** Returns false if the converted value would have another error. */
function mayPass(value: Value, converted: Value, { schema: { minItems = 0, pattern } }: Shape): boolean {
  if (typeof value === 'string' && value.trim() === '') return false;
  if (isList(converted)) return converted.length >= minItems;
  return typeof converted !== 'string' || pattern === undefined || new RegExp(pattern, 'u').test(converted);
}

const noteOrLineNumber = /\s[—–-]\s|\s\(|:\d/;
const separatedWords = /^[^\s,;]+(?:[,;] *[^\s,;]+)+$/;

/**
 * True for text that may stand for several items or fields. Taken as one, "bash edit" passes every check and blocks
 * neither tool, and "a.ts:10-20" is the path of no file.
 */
function mayBeSeveral(value: Value, converted: Value, { hint }: Shape): boolean {
  if (typeof value !== 'string' || typeof converted !== 'object') return false;
  const text = value.trim();
  if (hint.input === 'chips' && /[\s,;|]/.test(text)) return true;
  if (isObject(converted) && noteOrLineNumber.test(text)) return true;
  return /^[[{]|\n/.test(text) || separatedWords.test(text);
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
  const sentence = `${describe(value)} is not ${withArticle(noun || 'allowed value')}. ${advice}`;
  return findingAt(location, schemaCodes.notAllowed, sentence, fixes);
}
