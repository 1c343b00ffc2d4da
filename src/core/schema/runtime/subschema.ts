import { dereference, format, validate, type Schema as LibrarySchema } from '@cfworker/json-schema';
import {
  isList,
  isObject,
  listOf,
  memberOf,
  textOf,
  textsOf,
  valueAtPointer,
  type Value,
} from '../../document/value.ts';
import { patternTest, type PatternTest } from './patterns.ts';

/**
 * One schema object of any draft, in the spelling of 2020-12, without its malformed keywords. It has no
 * `pattern` or `patternProperties`, so no library that is given one can reach the native RegExp.
 */
export interface Subschema {
  /** Unique within its schema. */
  readonly key: string;
  /** The object as the schema has it, for annotations and limits. */
  readonly source: Value;
  /** Empty for the schema `false`. */
  readonly type?: readonly string[];
  readonly enum?: readonly Value[];
  readonly required: readonly string[];
  /** The subschema that `$ref` names; undefined if there is no reference or it cannot be resolved. */
  readonly target: () => Subschema | undefined;
  readonly allOf: readonly Subschema[];
  readonly anyOf?: readonly Subschema[];
  readonly oneOf?: readonly Subschema[];
  readonly if?: Subschema;
  readonly then?: Subschema;
  readonly else?: Subschema;
  readonly dependentSchemas: Readonly<Record<string, Subschema>>;
  readonly properties: Readonly<Record<string, Subschema>>;
  readonly patterns: readonly { readonly test: PatternTest; readonly schema: Subschema }[];
  /** For members that neither `properties` nor `patterns` cover. */
  readonly additional?: Subschema;
  readonly propertyNames?: Subschema;
  readonly prefixItems?: readonly Subschema[];
  readonly items?: Subschema;
}

export interface SchemaGraph {
  readonly root: Subschema;
  /** Returns undefined if that cannot be told quickly: a reference loop, a huge value, an unsupported pattern. */
  readonly accepts: (subschema: Subschema, value: Value) => boolean | undefined;
}

/** How many references one call of `accepts` may follow. */
const maxReferences = 500;

const typeNames = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];

const limitKeywords = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'multipleOf',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
];

/** Reads a schema's root. What a reference names is read when it is first needed. */
export function readSchema(schema: Value): SchemaGraph {
  const root = structuredClone(schema);
  const byUri = indexByUri(root);
  const known = new Map<Value, Subschema>();
  const targets = new Map<string, () => Subschema | undefined>();
  let count = 0;

  function referredTo(source: Value, reference: string): Value | undefined {
    const [uri = '', fragment = ''] = (textOf(source, '__absolute_ref__') || reference).split('#');
    const resource = byUri[uri] ?? (reference.startsWith('#') ? root : undefined);
    if (fragment === '' || fragment.startsWith('/'))
      return valueAtPointer(resource, decodeURIComponent(fragment));
    return (
      byUri[`${uri}#${fragment}`] ??
      Object.values(byUri).find((candidate) => textOf(candidate, '$dynamicAnchor') === fragment)
    );
  }

  function read(source: Value): Subschema {
    const found = known.get(source);
    if (found) return found;
    const one = (...keywords: string[]): Subschema | undefined => {
      const values = keywords.map((keyword) => memberOf(source, keyword));
      const value = values.find((candidate) => isObject(candidate) || typeof candidate === 'boolean');
      return value === undefined ? undefined : read(value);
    };
    const many = (keyword: string): Subschema[] | undefined =>
      listOf(source, keyword).length > 0 ? listOf(source, keyword).map(read) : undefined;
    const named = (keyword: string): [string, Subschema][] => {
      const members = memberOf(source, keyword);
      return Object.entries(isObject(members) ? members : {}).map(([name, member]) => [
        name,
        read(isList(member) ? { required: member } : member),
      ]);
    };

    const key = `n${count++}`;
    const reference = ['$ref', '$dynamicRef', '$recursiveRef']
      .map((name) => textOf(source, name))
      .find(Boolean);
    const target = (): Subschema | undefined => {
      try {
        const value = reference === undefined ? undefined : referredTo(source, reference);
        return value === undefined ? undefined : read(value);
      } catch {
        // The reference has a malformed escape, or what it names is nested too deeply to read.
        return undefined;
      }
    };
    const patterns = named('patternProperties').map(([pattern, member]) => ({
      test: patternTest(pattern),
      schema: member,
    }));
    const additional = one('additionalProperties');
    const dependentRequired = memberOf(source, 'dependentRequired');
    const subschema = {
      key,
      source,
      ...valueKeywords(source),
      target,
      allOf: [
        ...(many('allOf') ?? []),
        ...(dependentRequired ? [read({ dependencies: dependentRequired })] : []),
      ],
      anyOf: many('anyOf'),
      oneOf: many('oneOf'),
      if: one('if'),
      // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
      then: one('then'),
      else: one('else'),
      dependentSchemas: Object.fromEntries([...named('dependencies'), ...named('dependentSchemas')]),
      properties: Object.fromEntries(named('properties')),
      patterns,
      additional,
      propertyNames: one('propertyNames'),
      prefixItems: many('prefixItems') ?? many('items'),
      items: isList(memberOf(source, 'items')) ? one('additionalItems') : one('items', 'unevaluatedItems'),
      // Only the validator reads the rest. It takes any member where patterns decide which are additional.
      $ref: reference && key,
      not: one('not'),
      contains: one('contains'),
      additionalProperties: patterns.length > 0 ? undefined : additional,
    };
    if (isObject(source)) known.set(source, subschema);
    if (reference) targets.set(key, target);
    return subschema;
  }

  function accepts(subschema: Subschema, value: Value): boolean | undefined {
    let followed = 0;
    const lookup = new Proxy<Record<string, LibrarySchema>>(
      {},
      { get: (_lookup, key) => (followed++ < maxReferences ? targets.get(String(key))?.() : undefined) },
    );
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the library's type has mutable arrays
      return validate(value, subschema as unknown as LibrarySchema, '2020-12', lookup).valid;
    } catch {
      return undefined;
    }
  }

  return { root: read(root), accepts };
}

/** Every subschema under its `$id`, `$anchor` and pointer. After a malformed `$id`, pointers still work. */
function indexByUri(root: Value): Readonly<Record<string, Value | undefined>> {
  const lookup = {};
  try {
    if (isObject(root)) dereference(root, lookup, new URL('https://schema.invalid/'));
    return lookup;
  } catch {
    return {};
  }
}

/** The keywords that have no subschemas. */
function valueKeywords(source: Value): Pick<Subschema, 'type' | 'enum' | 'required'> & { format?: string } {
  const types = [textOf(source, 'type'), ...textsOf(source, 'type')].filter((name) =>
    typeNames.includes(name),
  );
  const [constant, listed, pattern] = ['const', 'enum', 'pattern'].map((name) => memberOf(source, name));
  const numbers = limitKeywords.map((name) => [name, memberOf(source, name)] as const);
  return {
    ...Object.fromEntries(numbers.filter(([, limit]) => typeof limit === 'number')),
    type: source === false ? [] : types.length > 0 ? types : undefined,
    enum: constant !== undefined ? [constant] : isList(listed) ? listed : undefined,
    required: textsOf(source, 'required'),
    format: typeof pattern === 'string' ? formatFor(pattern) : undefined,
  };
}

/** Registers a pattern as a format, which is how the validator lets a caller test a string. */
function formatFor(pattern: string): string {
  const name = `pattern ${pattern}`;
  const test = patternTest(pattern);
  format[name] ??= (text) => {
    const matches = test(text);
    if (matches === undefined) throw new Error('The pattern needs a backtracking engine.');
    return matches;
  };
  return name;
}
