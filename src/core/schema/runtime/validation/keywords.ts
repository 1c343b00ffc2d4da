import { toPointer } from '../../../document/path.ts';
import { isList, isObject, memberOf, type Value, type ValueObject } from '../../../document/value.ts';
import { describe, either, quote } from '../../../text/format.ts';
import { UnusableSchema } from './unusable.ts';

/** A JSON Schema draft by its number or year, so that later drafts compare greater. */
export type Draft = 4 | 6 | 7 | 2019 | 2020;

const drafts: readonly (readonly [string, Draft])[] = [
  ['draft-04/schema', 4],
  ['draft-06/schema', 6],
  ['draft-07/schema', 7],
  ['draft/2019-09/schema', 2019],
  ['draft/2020-12/schema', 2020],
  ['schema', 2020],
];

/** Returns the draft that `$schema` names, or the latest if there is no `$schema`. */
export function draftOf(schema: Value): Draft {
  const uri = memberOf(schema, '$schema');
  if (uri === undefined) return 2020;
  const path = typeof uri === 'string' ? /^https?:\/\/json-schema\.org\/(.*?)#?$/.exec(uri)?.[1] : undefined;
  const draft = drafts.find(([known]) => known === path)?.[1];
  if (draft) return draft;
  throw new UnusableSchema(
    `Its "$schema" is ${JSON.stringify(uri)}, which is not a known draft. Use draft 7, 2019-09 or 2020-12.`,
  );
}

/** What the meta-schema requires of a keyword's value. */
interface ValueRule {
  readonly expected: string;
  readonly accepts: (value: Value) => boolean;
  /** For a keyword that holds schemas: whether they are the members of an object, or given directly. */
  readonly holds?: 'map' | 'direct';
}

const typeNames = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];

const isSchema = (value: Value): boolean => isObject(value) || typeof value === 'boolean';
const isKeyList = (value: Value): boolean => isList(value) && value.every((key) => typeof key === 'string');
const isSchemaList = (value: Value): boolean => isList(value) && value.length > 0 && value.every(isSchema);

const text: ValueRule = { expected: 'text', accepts: (value) => typeof value === 'string' };
/** An empty value in YAML is null, which does no harm here. */
const annotation: ValueRule = { ...text, accepts: (value) => value === null || text.accepts(value) };
const flag: ValueRule = { expected: 'true or false', accepts: (value) => typeof value === 'boolean' };
const number: ValueRule = { expected: 'a number', accepts: (value) => typeof value === 'number' };
const size: ValueRule = {
  expected: 'a whole number, 0 or more',
  accepts: (value) => Number.isInteger(value) && Number(value) >= 0,
};
const schema: ValueRule = { expected: 'a schema', accepts: isSchema, holds: 'direct' };
const schemaList: ValueRule = {
  expected: 'a list of one or more schemas',
  accepts: isSchemaList,
  holds: 'direct',
};
const schemaMap: ValueRule = { expected: 'an object of schemas', accepts: isObject, holds: 'map' };

/** The keywords that affect validation or its messages, each with the first draft that has it. */
const keywords = new Map<string, readonly [ValueRule, Draft?]>(
  Object.entries({
    $id: [text, 6],
    $ref: [text],
    $anchor: [text, 2019],
    $recursiveRef: [text, 2019],
    $dynamicRef: [text, 2020],
    $dynamicAnchor: [text, 2020],
    $defs: [schemaMap],
    definitions: [schemaMap],
    title: [annotation],
    description: [annotation],
    type: [
      {
        expected: either(typeNames.map(quote)),
        accepts: (value) => [value].flat().every((name) => typeNames.some((known) => known === name)),
      },
    ],
    enum: [{ expected: 'a list', accepts: isList }],
    const: [{ expected: 'a value', accepts: () => true }],
    minimum: [number],
    maximum: [number],
    exclusiveMinimum: [number, 6],
    exclusiveMaximum: [number, 6],
    multipleOf: [
      { expected: 'a number above 0', accepts: (value) => typeof value === 'number' && value > 0 },
    ],
    minLength: [size],
    maxLength: [size],
    pattern: [text],
    format: [text],
    items: [{ ...schema, accepts: (value) => [value].flat().every(isSchema) }],
    prefixItems: [schemaList, 2020],
    additionalItems: [schema],
    unevaluatedItems: [schema, 2019],
    contains: [schema],
    minContains: [size, 2019],
    maxContains: [size, 2019],
    minItems: [size],
    maxItems: [size],
    uniqueItems: [flag],
    properties: [schemaMap],
    patternProperties: [schemaMap],
    additionalProperties: [schema],
    unevaluatedProperties: [schema, 2019],
    propertyNames: [schema],
    required: [{ expected: 'a list of keys', accepts: isKeyList }],
    minProperties: [size],
    maxProperties: [size],
    dependencies: [schemaMap],
    dependentSchemas: [schemaMap, 2019],
    dependentRequired: [
      {
        expected: 'an object of lists of keys',
        accepts: (value) => isObject(value) && Object.values(value).every(isKeyList),
      },
      2019,
    ],
    allOf: [schemaList],
    anyOf: [schemaList],
    oneOf: [schemaList],
    not: [schema],
    if: [schema],
    // oxlint-disable-next-line unicorn/no-thenable -- The keyword is named "then".
    then: [schema],
    else: [schema],
  }),
);

/** Returns the keywords of one schema that its draft knows. Throws if one of them has an invalid value. */
export function knownKeywords(source: ValueObject, pointer: string, draft: Draft): Record<string, Value> {
  const known: Record<string, Value> = {};
  for (const [keyword, value] of Object.entries(source)) {
    const [rule, since = 4] = keywords.get(keyword) ?? [];
    if (!rule || since > draft) continue;
    if (!rule.accepts(value)) throw invalid(`${pointer}/${keyword}`, rule.expected, value);
    known[keyword] = value;
  }
  // Draft 4 spells these differently.
  if (draft === 4) {
    if (typeof source.id === 'string') known.$id = source.id;
    if (source.exclusiveMinimum === true && known.minimum !== undefined)
      known.exclusiveMinimum = known.minimum;
    if (source.exclusiveMaximum === true && known.maximum !== undefined)
      known.exclusiveMaximum = known.maximum;
  }
  return known;
}

/** Throws for a file of other data. As a schema it would accept everything, and so give a clean result. */
export function rejectOtherData(source: Value): void {
  const names = isObject(source) ? Object.keys(source) : [];
  const others = names.filter((name) => name !== 'title' && name !== 'description');
  if (others.length > 0 && !others.some((name) => name === '$schema' || keywords.has(name)))
    throw new UnusableSchema('It does not look like a JSON Schema. If it is one, give it a "$schema" line.');
}

export function invalid(pointer: string, expected: string, value: Value): UnusableSchema {
  const found = isList(value) ? JSON.stringify(value).slice(0, 60) : describe(value);
  return new UnusableSchema(`The value at ${pointer} must be ${expected}, not ${found}.`);
}

/** Returns a keyword's value with each schema in it replaced. `pointer` is the location of the keyword. */
export function mapSubschemas(
  keyword: string,
  value: Value,
  pointer: string,
  replace: (subschema: Value, pointer: string) => unknown,
): unknown {
  const holds = keywords.get(keyword)?.[0].holds;
  if (!holds) return value;
  if (isList(value)) return value.map((item, index) => replace(item, `${pointer}/${index}`));
  if (holds === 'direct' || !isObject(value)) return replace(value, pointer);
  return Object.fromEntries(
    Object.entries(value).map(([name, member]) => [
      name,
      keyword === 'dependencies' && isKeyList(member) ? member : replace(member, pointer + toPointer([name])),
    ]),
  );
}
