import type { TreeNode } from '../../document/tree.ts';
import { isList, isObject, type Value } from '../../document/value.ts';
import type { Style } from './style.ts';

export function isScalar(value: Value): boolean {
  return !isList(value) && !isObject(value);
}

/** Writes a new value. `indent` is that of the line on which it starts; without one it takes one line. */
export function printJson(value: Value, style: Style, indent?: string): string {
  if (isScalar(value)) return JSON.stringify(value);
  const list = isList(value);
  const outer = list && style.inlineLists && value.every(isScalar) ? undefined : indent;
  const inner = outer === undefined ? undefined : outer + style.unit;
  const entries = Object.entries(value ?? {}).map(
    ([name, member]: [string, Value]) =>
      printName(list ? undefined : name, style) + printJson(member, style, inner),
  );
  return list
    ? `[${enclose(entries, style, outer, '')}]`
    : `{${enclose(entries, style, outer, style.padding)}}`;
}

export function printName(name: string | undefined, style: Style): string {
  return name === undefined ? '' : JSON.stringify(name) + style.colon;
}

/** Joins the entries into the text between a container's brackets. */
export function enclose(
  entries: string[],
  style: Style,
  indent: string | undefined,
  padding: string,
): string {
  if (entries.length === 0) return '';
  if (indent === undefined) return padding + entries.join(style.comma) + padding;
  const newLine = `\n${indent}${style.unit}`;
  return `${newLine}${entries.join(`,${newLine}`)}\n${indent}`;
}

export function isJsonNumber(spelling: string | undefined): spelling is string {
  return spelling !== undefined && /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/.test(spelling);
}

/** Prints a tree from any syntax, preserving its key order and how its numbers are written. */
export function printTree({ kind, value, spelling, entries }: TreeNode, indent: string = ''): string {
  if (kind !== 'array' && kind !== 'object') return isJsonNumber(spelling) ? spelling : JSON.stringify(value);
  const inner = `${indent}  `;
  const lines = entries.map(
    ({ segment, node }) =>
      `\n${inner}${kind === 'array' ? '' : `${JSON.stringify(segment)}: `}${printTree(node, inner)}`,
  );
  const inside = lines.length > 0 ? `${lines.join(',')}\n${indent}` : '';
  return kind === 'array' ? `[${inside}]` : `{${inside}}`;
}
