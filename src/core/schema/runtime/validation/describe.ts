import type { Fix } from '../../../contract/diagnostic.ts';
import { isObject, type Kind, type Value } from '../../../document/value.ts';
import { allOf, count, either, kindNames, quote, shorten } from '../../../text/format.ts';
import { setTo } from '../../fixes.ts';
import type { SchemaLocation } from '../../location.ts';
import type { CompiledSchema, SchemaNode } from './compile.ts';
import { choicesOf, partsOf, propertySchemas } from './violation.ts';

const formatNames: Readonly<Record<string, string>> = {
  date: 'a date such as 2030-01-31',
  time: 'a time such as 09:30:00Z',
  'date-time': 'a date and time such as 2030-01-31T09:30:00Z',
  duration: 'a duration such as P3DT4H',
  uri: 'a full address such as https://example.com/page',
  url: 'a full address such as https://example.com/page',
  'uri-reference': 'an address or a relative path, without spaces',
  'uri-template': 'an address template such as /users/{id}',
  email: 'an email address',
  hostname: 'a host name such as example.com',
  ipv4: 'an IPv4 address such as 192.0.2.1',
  ipv6: 'an IPv6 address such as 2001:db8::1',
  regex: 'a valid regular expression',
  uuid: 'a UUID',
};

const typeNames: Readonly<Record<Kind | 'integer', string>> = { ...kindNames, integer: 'a whole number' };

/** More options than this are cut short in a message. */
export const maxListed = 12;

/** Like `either`, but without repeats, and shortened if there are many. */
export function anyOfThese(options: readonly string[]): string {
  const unique = [...new Set(options)];
  return unique.length <= maxListed
    ? either(unique)
    : `${unique.slice(0, 5).join(', ')} or one of ${unique.length - 5} others`;
}

/** A value from the schema. A list or an object is spelled out, since its kind alone would not identify it. */
export function describeChoice(value: Value): string {
  const written = JSON.stringify(value);
  return written.length > 100 ? shorten(written, 100) : written;
}

export function describeFormat(format: string): string {
  return formatNames[format] ?? `text in the ${format} format`;
}

export function describePattern(pattern: string): string {
  // A message is one line, and a space in place of a line break would be another pattern.
  const escaped = pattern.replaceAll(/[\n\r\t]/g, (character) => JSON.stringify(character).slice(1, -1));
  return `text that matches ${shorten(escaped, 100)}`;
}

/** Such as "more than 0 and at most 10". Empty if the node has no bounds. */
export function describeBounds({ minimum, maximum, exclusiveMinimum, exclusiveMaximum }: SchemaNode): string {
  const lower =
    exclusiveMinimum === undefined
      ? minimum !== undefined && `at least ${minimum}`
      : `more than ${exclusiveMinimum}`;
  const upper =
    exclusiveMaximum === undefined
      ? maximum !== undefined && `at most ${maximum}`
      : `less than ${exclusiveMaximum}`;
  return [lower, upper].filter(Boolean).join(' and ');
}

/** Returns a noun phrase for each form of value that the node accepts, or none if it cannot be put briefly. */
export function describeSchema(schema: CompiledSchema, start: SchemaNode, depth: number = 0): string[] {
  const parts = partsOf(schema, start);
  const node = parts.reduce<SchemaNode>((all, part) => ({ ...part, ...all }), {});
  const choices = choicesOf(node);
  if (choices) return choices.map(describeChoice);
  if (node.format !== undefined) return [describeFormat(node.format)];
  if (node.pattern !== undefined) return [describePattern(node.pattern)];
  if (depth > 2) return [];
  const branches = node.anyOf ?? node.oneOf;
  if (branches) return branches.flatMap((branch) => describeSchema(schema, branch, depth + 1));

  const fields = Object.keys(node.properties ?? {}).flatMap((key) => {
    const fixed = propertySchemas(parts, key).flatMap((property) => choicesOf(property) ?? []);
    return fixed.length > 0
      ? [[key, `${quote(key)} set to ${anyOfThese(fixed.map(describeChoice))}`] as const]
      : [];
  });
  const keys = new Map([...(node.required ?? []).map((key) => [key, quote(key)] as const), ...fields]);
  if (keys.size > 0) return [`an object with ${allOf([...keys.values()].slice(0, 4))}`];

  const limits = [
    describeBounds(node),
    node.multipleOf !== undefined && `a multiple of ${node.multipleOf}`,
    node.minLength && `at least ${count(node.minLength, 'character')}`,
    node.maxLength !== undefined && `at most ${count(node.maxLength, 'character')}`,
  ].filter(Boolean);
  const types = [node.type ?? []].flat().map((type) => typeNames[type]);
  const implied = node.minLength === undefined && node.maxLength === undefined ? 'a number' : 'text';
  if (limits.length > 0) return [`${either(types) || implied} (${limits.join(' and ')})`];
  const items = isObject(node.items) ? describeSchema(schema, node.items, depth + 1) : [];
  return items.length > 0 ? [`a list (each item ${anyOfThese(items)})`] : types;
}

/** Returns a fix for each choice, or none if there are too many to offer. */
export function choiceFixes(at: SchemaLocation, choices: readonly Value[]): Fix[] {
  return choices.length > maxListed
    ? []
    : choices.map((choice) => ({ ...setTo(at, choice), title: `Use ${describeChoice(choice)}` }));
}
