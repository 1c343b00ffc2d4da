import type { Edit } from '../document/edit.ts';
import { isObject, type Value } from '../document/value.ts';
import type { SchemaLocation } from './location.ts';

/**
 * The edit that sets the value at a location, whether or not it has one. Missing parents are created, and a new
 * member goes where the schema lists it among the members that are there.
 */
export function put(location: SchemaLocation, value: Value, spelling?: string): Edit {
  const { parent, path } = location;
  const segment = path.at(-1);
  const written = spelling === undefined ? { value } : { value, spelling };
  if (location.value !== undefined || !parent || segment === undefined)
    return { op: 'set', path, ...written };
  if (parent.value === undefined)
    return put(parent, typeof segment === 'number' ? [value] : { [segment]: value });
  const before = typeof segment === 'string' ? successorOf(parent, segment) : undefined;
  return { op: 'insert', path, ...written, ...(before !== undefined && { before }) };
}

function successorOf({ shape, value }: SchemaLocation, name: string): string | undefined {
  const declared = [...shape.properties.keys()];
  if (!isObject(value) || !declared.includes(name)) return undefined;
  return declared.slice(declared.indexOf(name) + 1).find((later) => Object.hasOwn(value, later));
}
