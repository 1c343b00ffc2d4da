import { mergeSchemas, retrieveSchema, type RJSFSchema, type ValidatorType } from '@rjsf/utils';
import { isObject, type Value } from '../../document/value.ts';
import type { SchemaGraph, Subschema } from './subschema.ts';

const maxSubschemas = 5000;

/** RJSF's utilities only ask their validator for `isValid`. */
export function validatorFrom(isValid: (schema: RJSFSchema) => boolean): ValidatorType {
  return { isValid, rawValidation: () => ({}), validateFormData: () => ({ errors: [], errorSchema: {} }) };
}

/**
 * Returns the subschemas that apply together at one location: the given ones and those that they bring in by
 * `$ref`, `allOf` and, if there is a value, `if` and dependencies. Unions are left open.
 *
 * RJSF resolves a copy that holds only these keywords. Given the whole schema, it would expand every
 * reference below the location on each keystroke, and run `patternProperties` in the native engine.
 */
export function applicable(graph: SchemaGraph, given: readonly Subschema[], value?: Value): Subschema[] {
  const byKey = new Map<string, Subschema>();
  const conditions = new Map<unknown, () => boolean>();

  function conditional(
    test: Subschema,
    outcome: boolean,
    branch: Subschema,
    seen: Set<Subschema>,
  ): RJSFSchema {
    const condition = {};
    conditions.set(condition, () => value !== undefined && graph.accepts(test, value) === outcome);
    // oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
    return { if: condition, then: copy(branch, new Set(seen)) };
  }

  let copied = 0;
  function copy(subschema: Subschema, seen: Set<Subschema>): RJSFSchema {
    if (seen.has(subschema)) return {};
    if (copied++ > maxSubschemas) throw new RangeError('Too many subschemas apply at one location.');
    seen.add(subschema);
    byKey.set(subschema.key, subschema);
    const always = [subschema.target() ?? [], subschema.allOf].flat();
    const allOf: RJSFSchema[] = always.map((part) => copy(part, seen));
    if (value !== undefined && subschema.if) {
      if (subschema.then) allOf.push(conditional(subschema.if, true, subschema.then, seen));
      if (subschema.else) allOf.push(conditional(subschema.if, false, subschema.else, seen));
    }
    for (const [name, dependent] of Object.entries(isObject(value) ? subschema.dependentSchemas : {}))
      allOf.push({ dependencies: { [name]: copy(dependent, new Set(seen)) } });
    return { definitions: { [subschema.key]: true }, ...(allOf.length > 0 && { allOf }) };
  }

  const seen = new Set<Subschema>();
  const validator = validatorFrom((condition) => conditions.get(condition)?.() ?? false);
  const schema = { allOf: given.map((subschema) => copy(subschema, seen)) };
  const { definitions = {} } = retrieveSchema(validator, schema, {}, value, mergeAllOf);
  return Object.keys(definitions).flatMap((key) => byKey.get(key) ?? []);
}

function mergeAllOf({ allOf = [], ...own }: RJSFSchema): RJSFSchema {
  return allOf.filter((part) => typeof part === 'object').reduce(mergeSchemas, own);
}
