import type { Edit } from '../../core/document/edit.ts';
import { printTree } from '../../core/syntax/json/print.ts';
import { lineEndAt } from '../../core/text/lines.ts';
import { parentOf, type Path } from '../../core/document/path.ts';
import { childLocation, type SchemaLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import type { Parsed } from '../../core/syntax/syntax.ts';
import { childOf, endOf, indexOfEntry, locate, type TreeNode } from '../../core/document/tree.ts';
import { asText, isObject, memberOf, textOf } from '../../core/document/value.ts';
import { parseTypedValue, parameterOf } from './parameters.ts';

/** Whether the parameter can go back to its short form, which has no room for comments or anchors on its members. */
export function canCollapse(parsed: Parsed, path: Path): boolean {
  const owner = locate(parsed, parentOf(path));
  const entry = owner?.node.entries[indexOfEntry(owner.node, path.at(-1) ?? '')];
  if (!owner || !entry) return false;
  const end = owner.start + endOf(entry);
  const source = parsed.text.slice(owner.start + entry.nameEnd, end);
  // A comment after a parameter that takes one line stays on that line.
  const rest = source.includes('\n') ? parsed.text.slice(end, lineEndAt(parsed.text, end)) : '';
  return !/[#&*]/.test(source + rest);
}

/**
 * Removes members of a parameter and sets its type. With `collapse`, a parameter that has only its type left
 * goes back to the short form.
 */
export function withoutDetails(
  parameter: SchemaLocation,
  names: readonly string[],
  collapse: boolean,
  type: string = textOf(parameter.value, 'type'),
): Edit[] {
  const present = Object.keys(isObject(parameter.value) ? parameter.value : {});
  const removed = present.filter((name) => names.includes(name));
  if (collapse && removed.length > 0 && removed.length === present.length - 1 && type !== 'enum')
    return [put(parameter, type)];
  return [
    ...removed.map((name): Edit => ({ op: 'remove', path: [...parameter.path, name] })),
    ...(type === textOf(parameter.value, 'type') ? [] : [put(childLocation(parameter, 'type'), type)]),
  ];
}

/** Returns the edits that change the type. The default is kept, as written, if it is valid for the new type. */
export function retyped(
  parameter: SchemaLocation,
  node: TreeNode | undefined,
  type: string,
  collapse: boolean = false,
): Edit[] {
  if (!isObject(parameter.value)) return [put(parameter, type === 'enum' ? { type, values: [] } : type)];
  const old = parameterOf('', parameter.value);
  const typed = textOfDefault(childOf(node, 'default'));
  const needsValues = type === 'enum' && memberOf(parameter.value, 'values') === undefined;
  const values = needsValues ? [typed].filter(Boolean) : old.values;
  const kept =
    old.default === undefined || type === 'json'
      ? old.default
      : parseTypedValue({ ...old, type, values }, typed);
  const spelling = typeof kept === 'number' ? typed.trim() : undefined;
  const removed = [...(type === 'enum' ? [] : ['values']), ...(kept === undefined ? ['default'] : [])];
  return [
    ...(needsValues ? [put(childLocation(parameter, 'values'), values)] : []),
    ...(kept === undefined || kept === old.default
      ? []
      : [put(childLocation(parameter, 'default'), kept, spelling)]),
    ...withoutDetails(parameter, removed, collapse, type),
  ];
}

/** Returns a number as written, and a list or a map as one line of JSON in file order. */
function textOfDefault(node: TreeNode | undefined): string {
  if (!node) return '';
  return node.height > 0 ? printTree(node).replace(/\n */g, '') : (node.spelling ?? asText(node.value ?? ''));
}
