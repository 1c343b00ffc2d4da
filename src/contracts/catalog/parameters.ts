import type { Edit } from '../../core/edit.ts';
import { childPlace, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import {
  asText,
  isObject,
  memberOf,
  textOf,
  textsOf,
  type Value,
  type ValueObject,
} from '../../core/value.ts';
import { either, quote } from '../../core/wording.ts';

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

export function accepts({ type, values }: Parameter, value: Value): boolean {
  if (type === 'enum') return typeof value === 'string' && values.includes(value);
  if (type === 'number') return typeof value === 'number' && Number.isFinite(value);
  return type === 'json' || typeof value === type;
}

const typeWords: ValueObject = { string: 'text', number: 'a number', boolean: 'true or false', json: 'JSON' };

export function expectation({ type, values }: Parameter): string {
  if (type === 'enum') return either(values.map(quote)) || 'one of its values';
  return textOf(typeWords, type) || 'of its type';
}

/** What someone means who types this for the parameter; nothing when it is not of the type. */
export function fromTyped(parameter: Parameter, typed: string): Value | undefined {
  let value: Value = typed;
  if (parameter.type !== 'string' && parameter.type !== 'enum') {
    try {
      // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- JSON.parse gives nothing but values
      value = JSON.parse(typed) as Value;
    } catch {
      return undefined;
    }
  }
  return accepts(parameter, value) ? value : undefined;
}

export function asTyped({ type }: Parameter, value: Value): string {
  return typeof value === 'string' && type !== 'json' ? value : JSON.stringify(value);
}

export function firstDefault({ type, values }: Parameter): Value {
  if (type === 'number') return 0;
  if (type === 'boolean') return false;
  if (type === 'json') return null;
  return type === 'enum' ? (values[0] ?? '') : '';
}

/** Gives a parameter a detail. The short form grows into the long one only now. */
export function withDetail(parameter: Place, name: string, value: Value): Edit {
  return typeof parameter.value === 'string'
    ? put(parameter, { type: parameter.value, [name]: value })
    : put(childPlace(parameter, name), value);
}

/** Takes details away, and goes back to the short form when the type is all that is left. */
export function withoutDetails(
  parameter: Place,
  names: readonly string[],
  type: string = textOf(parameter.value, 'type'),
  staysLong: boolean = false,
): Edit[] {
  const present = Object.keys(isObject(parameter.value) ? parameter.value : {});
  const gone = present.filter((name) => names.includes(name));
  if (gone.length > 0 && gone.length === present.length - 1 && type !== 'enum' && !staysLong)
    return [put(parameter, type)];
  return [
    put(childPlace(parameter, 'type'), type),
    ...gone.map((name): Edit => ({ op: 'remove', path: [...parameter.path, name] })),
  ];
}

/** Changes the type, and keeps the default where it can be read as the new one. Only the long form has room for comments. */
export function retyped(parameter: Place, type: string, staysLong: boolean = false): Edit[] {
  const old = parameterOf('', parameter.value);
  const typed = asText(old.default ?? '');
  const values = type === 'enum' && old.values.length === 0 ? [typed].filter(Boolean) : old.values;
  if (!isObject(parameter.value)) return [put(parameter, type === 'enum' ? { type, values } : type)];
  const kept =
    old.default === undefined || type === 'json' ? old.default : fromTyped({ ...old, type, values }, typed);
  return [
    ...(type === 'enum' ? [put(childPlace(parameter, 'values'), values)] : []),
    ...(kept === undefined || kept === old.default ? [] : [put(childPlace(parameter, 'default'), kept)]),
    ...withoutDetails(
      parameter,
      [...(type === 'enum' ? [] : ['values']), ...(kept === undefined ? ['default'] : [])],
      type,
      staysLong,
    ),
  ];
}
