import type { Edit } from '../../core/document/edit.ts';
import { childLocation, type SchemaLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import {
  isObject,
  memberOf,
  textOf,
  textsOf,
  type Value,
  type ValueObject,
} from '../../core/document/value.ts';
import { either, quote } from '../../core/text/format.ts';

export const parameterTypes: readonly string[] = ['string', 'number', 'boolean', 'enum', 'json'];

/** The parameter that every decision has without declaring it: the caller's text. */
export const callerText = 'instructions';

export interface Parameter {
  readonly name: string;
  readonly type: string;
  readonly values: readonly string[];
  /** A parameter without one is required. */
  readonly default: Value | undefined;
  readonly description: string;
}

/** Reads the short form, which is the type alone, and the long one. */
export function parameterOf(name: string, declared: Value | undefined): Parameter {
  const type = typeof declared === 'string' ? declared : textOf(declared, 'type');
  return {
    name,
    type,
    values: textsOf(declared, 'values'),
    default: memberOf(declared, 'default'),
    description: textOf(declared, 'description'),
  };
}

export function parametersOf(decision: Value | undefined): Parameter[] {
  const declared = memberOf(decision, 'parameters');
  return Object.entries(isObject(declared) ? declared : {})
    .filter(([name]) => name !== callerText)
    .map(([name, value]) => parameterOf(name, value));
}

export function parameterLocations(decision: SchemaLocation): SchemaLocation[] {
  const all = childLocation(decision, 'parameters');
  return Object.keys(isObject(all.value) ? all.value : {}).map((name) => childLocation(all, name));
}

export function accepts({ type, values }: Parameter, value: Value): boolean {
  if (type === 'enum') return typeof value === 'string' && values.includes(value);
  if (type === 'number') return typeof value === 'number' && Number.isFinite(value);
  return type === 'json' || typeof value === type;
}

const typeWords: ValueObject = { string: 'text', number: 'a number', boolean: 'true or false', json: 'JSON' };

export function describeExpectedValue({ type, values }: Parameter): string {
  if (type === 'enum') return either(values.map(quote)) || 'one of its values';
  return textOf(typeWords, type) || 'of its type';
}

/** Parses text typed for a parameter. Returns undefined if it is not of the parameter's type. */
export function parseTypedValue(parameter: Parameter, typed: string): Value | undefined {
  let value: Value = typed;
  if (parameter.type !== 'string' && parameter.type !== 'enum') {
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- JSON.parse returns only JSON values
      value = JSON.parse(typed) as Value;
    } catch {
      return undefined;
    }
  }
  return accepts(parameter, value) ? value : undefined;
}

export function formatTypedValue({ type }: Parameter, value: Value): string {
  return typeof value === 'string' && type !== 'json' ? value : JSON.stringify(value);
}

/** The value that a newly added default starts with. */
export function firstDefault({ type, values }: Parameter): Value {
  if (type === 'number') return 0;
  if (type === 'boolean') return false;
  if (type === 'json') return null;
  return type === 'enum' ? (values[0] ?? '') : '';
}

/** Sets a member of a parameter, expanding the short form to the long one if necessary. */
export function withDetail(parameter: SchemaLocation, name: string, value: Value): Edit {
  return typeof parameter.value === 'string'
    ? put(parameter, { type: parameter.value, [name]: value })
    : put(childLocation(parameter, name), value);
}
