import { isList, isObject, kindOf, type Value } from '../document/value.ts';
import { closestVariant } from './location.ts';
import type { Shape } from './shape.ts';

/** The most values that one initial value may hold. */
const maxStarterSize = 200;

/** The initial value for a shape: the contract's own, or else the smallest that the schema requires. */
export function starterOf(declared: Shape): Value {
  let budget = maxStarterSize;
  function start(shape: Shape, outer: readonly Shape[]): Value {
    // A schema can require itself, or more than anyone would want written.
    const isCut = outer.includes(shape) || budget-- < 0;
    return smallestValue(shape, isCut ? undefined : (inner) => start(inner, [...outer, shape]));
  }
  return start(declared, []);
}

/** Without `inner`, which gives the values inside it, a list or an object is left empty. */
function smallestValue(declared: Shape, inner: ((shape: Shape) => Value) | undefined): Value {
  if (declared.hint.starter !== undefined) return declared.hint.starter;
  const shape = closestVariant(declared, undefined);
  if (shape !== declared) return smallestValue(shape, inner);
  const { kind, choices, schema, properties, rest, prefix = [] } = shape;
  if (choices[0] !== undefined) return choices[0];
  if (kind === 'number') return schema.minimum ?? 0;
  if (kind === 'boolean') return false;
  if (kind === 'null') return null;
  if (kind === 'array') {
    const length = Math.min(schema.minItems ?? prefix.length, maxStarterSize);
    const items = Array.from({ length }, (_item, index) => prefix[index] ?? rest ?? []).flat();
    return inner ? items.map(inner) : [];
  }
  if (kind !== 'object') return '';
  const required = [...properties].filter(([name]) => schema.required?.includes(name));
  return inner ? Object.fromEntries(required.map(([name, member]) => [name, inner(member)])) : {};
}

/** Converts a value to another shape. Returns undefined if there is no obvious conversion. */
export function convert(value: Value, shape: Shape): Value | undefined {
  const converted = convertKind(value, shape);
  const allowed =
    shape.choices.length === 0 || (converted !== undefined && shape.choices.includes(converted));
  return allowed ? converted : undefined;
}

function convertKind(value: Value, { kind, rest, schema, properties }: Shape): Value | undefined {
  if (kindOf(value) === kind) return value;
  if (value === null) return undefined;
  if (kind === 'array') {
    const itemFits = rest && closestVariant(rest, value).kind === kindOf(value);
    // An object here is more often a map of items than one item.
    const isItem = !isObject(value) || rest?.schema.required?.some((name) => Object.hasOwn(value, name));
    return itemFits && isItem ? [value] : undefined;
  }
  if (isList(value)) return value.length === 1 && kindOf(value[0] ?? null) === kind ? value[0] : undefined;
  if (isObject(value)) return undefined;
  if (kind === 'object') {
    const [only, other] = schema.required ?? [];
    const member = only !== undefined && other === undefined && properties.get(only);
    return member && member.kind === kindOf(value) ? { [only]: value } : undefined;
  }
  const text = String(value).trim();
  if (kind === 'string') return text;
  if (kind === 'boolean' && /^(true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return kind === 'number' && /^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

/** Returns `wanted` if it is not taken, and otherwise `wanted` with a number. */
export function unusedName(
  wanted: string,
  isTaken: (name: string) => boolean,
  separator: string = '_',
): string {
  if (!isTaken(wanted)) return wanted;
  const stem = wanted.replace(/[_-]\d{1,3}$/, '');
  let number = 2;
  while (isTaken(`${stem}${separator}${number}`)) number += 1;
  return `${stem}${separator}${number}`;
}
