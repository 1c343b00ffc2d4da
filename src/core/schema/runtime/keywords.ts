import { isList, isObject, kindOf, memberOf, textOf, type Kind, type Value } from '../../document/value.ts';
import { titleFrom } from '../shape.ts';
import type { Subschema } from './subschema.ts';

/** Subschemas that all apply to one value, the outermost first. The functions here read them as one. */
export type Parts = readonly Subschema[];

const allKinds: readonly Kind[] = ['string', 'number', 'boolean', 'array', 'object', 'null'];

/** The outermost value of a keyword. */
export function keyword(parts: Parts, name: string): Value | undefined {
  return parts.map(({ source }) => memberOf(source, name)).find((value) => value !== undefined);
}

export function annotation(parts: Parts, name: string): string {
  return parts.map(({ source }) => textOf(source, name).trim()).find(Boolean) ?? '';
}

/** A title from the name of the definition that is referred to: "Normal job" for `#/definitions/normalJob`. */
export function definitionTitle(parts: Parts): string {
  return titleFrom(/\/([A-Za-z][\w-]*)$/.exec(annotation(parts, '$ref').slice(-80))?.[1] ?? '');
}

function intersection<T>(lists: readonly (readonly T[] | undefined)[]): readonly T[] | undefined {
  const [first, ...others] = lists.filter((list) => list !== undefined);
  const sets = others.map((list) => new Set(list));
  return first && [...new Set(first)].filter((item) => sets.every((set) => set.has(item)));
}

/** The values that `enum` and `const` allow. Empty if there is no such list, or it has lists or objects. */
export function choicesOf(parts: Parts): readonly Value[] {
  const choices = intersection(parts.map((part) => part.enum)) ?? [];
  return choices.some((choice) => isList(choice) || isObject(choice)) ? [] : choices;
}

/** The kinds of value that are valid. */
export function allowedKinds(parts: Parts): readonly Kind[] {
  const kindsFor = (type: string): Kind[] =>
    allKinds.filter((kind) => kind === (type === 'integer' ? 'number' : type));
  return (
    intersection(parts.flatMap((part) => [part.type?.flatMap(kindsFor), part.enum?.map(kindOf)])) ?? allKinds
  );
}

/** The kinds to offer. Without a `type`, a schema that has `properties` still means an object. */
export function intendedKinds(parts: Parts): readonly Kind[] {
  const allowed = allowedKinds(parts);
  if (allowed !== allKinds) return allowed;
  const implied = allKinds.filter((kind) => parts.some((part) => describes(part, kind)));
  return implied.length > 0 ? implied : allKinds;
}

function describes(part: Subschema, kind: Kind): boolean {
  if (kind === 'string') return textOf(part.source, 'pattern') !== '';
  if (kind === 'array') return (part.items ?? part.prefixItems) !== undefined;
  const members = Object.keys(part.properties).length + part.patterns.length + part.required.length;
  return kind === 'object' && (members > 0 || part.additional !== undefined);
}

export function requiredOf(parts: Parts): string[] {
  return [...new Set(parts.flatMap(({ required }) => required))];
}

export function propertyNamesOf(parts: Parts): string[] {
  return [...new Set(parts.flatMap(({ properties }) => Object.keys(properties)))];
}

export function isFalse({ source }: Subschema): boolean {
  return source === false;
}

/** The subschemas for an object's member, by its name, by patterns, or as an additional member. */
export function memberSchemas(parts: Parts, name: string): Subschema[] {
  return parts.flatMap(({ properties, patterns, additional }) => {
    const own = Object.hasOwn(properties, name) ? properties[name] : undefined;
    const matches = patterns.map(({ test }) => test(name));
    const found = [
      own ?? [],
      patterns.filter((_pattern, index) => matches[index]).map(({ schema }) => schema),
    ].flat();
    const isAdditional = found.length === 0 && !matches.includes(undefined);
    return isAdditional && additional && !isFalse(additional) ? [additional] : found;
  });
}

/** The subschemas for a new member with a name of the user's choice. Undefined if the object takes none. */
export function newMemberSchemas(parts: Parts): Subschema[] | undefined {
  const additional = parts.flatMap((part) => part.additional ?? []);
  if (!isClosed(parts) && additional.length > 0) return additional;
  const pattern = parts.flatMap(({ patterns }) => patterns).find(({ schema }) => !isFalse(schema));
  if (isClosed(parts)) return pattern && [pattern.schema];
  return pattern && propertyNamesOf(parts).length === 0 ? [pattern.schema] : [];
}

function isClosed(parts: Parts): boolean {
  return (
    parts.some(({ additional }) => additional && isFalse(additional)) ||
    keyword(parts, 'unevaluatedProperties') === false
  );
}

/** The subschemas for a member that is not declared. A new or mistyped key in a map still stands for an entry. */
export function entrySchemas(parts: Parts, name: string, isNew: boolean): Subschema[] {
  const isUnmatched = parts.every(({ patterns }) => patterns.every(({ test }) => test(name) === false));
  const isEntry = isUnmatched && (isNew || (isClosed(parts) && propertyNamesOf(parts).length === 0));
  return isEntry ? (newMemberSchemas(parts) ?? []) : memberSchemas(parts, name);
}

/** The subschemas for a list's item. */
export function itemSchemas(parts: Parts, index: number): Subschema[] {
  return parts.flatMap(({ prefixItems, items }) => prefixItems?.[index] ?? items ?? []);
}
