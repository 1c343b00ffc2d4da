import type { Segment } from '../../document/path.ts';
import type { TreeNode } from '../../document/tree.ts';
import { defaultFormat, indentStep, type Format } from './layout.ts';
import { blockText, inlineText, isBlockStyle, keyText, type PrintedValue } from './scalars.ts';

const maxFlowLength = 72;
/** YAML looks no further than this for a key's colon. */
const maxKeyLength = 1024;

/** Prints a value on one line. `inFlow` is true if it will stand inside brackets or braces. */
export function flowText(node: TreeNode, format: Format, inFlow: boolean = true, style: string = ''): string {
  const { kind, value, spelling, entries } = node;
  if (typeof value === 'string') return inlineText(value, style, inFlow, format);
  if (typeof value === 'number') return spelling ?? String(value);
  if (kind !== 'array' && kind !== 'object') return JSON.stringify(value);
  const inside = entries
    .map((entry) => flowKey(entry.segment, format) + flowText(entry.node, format))
    .join(', ');
  if (kind === 'array') return `[${inside}]`;
  return inside === '' ? '{}' : `{${format.padding}${inside}${format.padding}}`;
}

/** What precedes a value inside braces: its key and a colon. Empty for a list item. */
export function flowKey(segment: Segment, format: Format): string {
  return typeof segment === 'string' ? `${keyText(segment, '', true, format)}: ` : '';
}

/** True for a value that reads well on one line. */
export function isSmall(node: TreeNode, format: Format): boolean {
  return node.height <= 2 && node.entries.length <= 12 && flowText(node, format).length <= maxFlowLength;
}

export function isListOfWords(node: TreeNode): boolean {
  return (
    node.kind === 'array' &&
    node.entries.every(
      ({ node: { value, height } }) =>
        height === 0 && /^[\w.-]+$/.test(typeof value === 'string' ? value : 'word'),
    )
  );
}

export interface PrintOptions {
  /** The style for a string. */
  readonly style?: string;
  /** True to keep a list or a map on one line. */
  readonly flow?: boolean;
}

/** Prints a value in block style. `column` is that of the key or the dash which the value follows. */
export function printValue(
  node: TreeNode,
  column: number,
  afterDash: boolean,
  format: Format,
  { style = '', flow = false }: PrintOptions = {},
): PrintedValue {
  const { value, entries } = node;
  if (typeof value === 'string' && (isBlockStyle(style) || (value.includes('\n') && style !== '"'))) {
    const block = blockText(value, style, column + (afterDash ? 2 : format.indent));
    if (block) return block;
  }
  if (entries.length === 0 || flow || (isListOfWords(node) && isSmall(node, format)))
    return { head: flowText(node, format, false, style), body: '' };
  const inner = column + indentStep(node, afterDash, format);
  const block = blockEntries(node, inner, format);
  if (!afterDash) return { head: '', body: `\n${' '.repeat(inner)}${block}` };
  const [head = '', ...rest] = block.split('\n');
  return { head, body: rest.map((line) => `\n${line}`).join('') };
}

function blockEntries({ entries }: TreeNode, column: number, format: Format): string {
  const lines = entries.map(({ segment, node }) => entryText(segment, node, column, format));
  return lines.join(`\n${' '.repeat(column)}`);
}

function keyAndColon(name: string, column: number, format: Format): string {
  const key = keyText(name, '', false, format);
  return key.length < maxKeyLength ? `${key}:` : `? ${key}\n${' '.repeat(column)}:`;
}

/** Prints a map entry, or a list item if `segment` is an index, starting at `column`. */
export function entryText(
  segment: Segment,
  node: TreeNode,
  column: number,
  format: Format,
  options?: PrintOptions,
): string {
  const isItem = typeof segment === 'number';
  const { head, body } = printValue(node, column, isItem, format, options);
  return `${isItem ? '-' : keyAndColon(segment, column, format)}${head && ` ${head}`}${body}`;
}

/** A whole document, without a final line end. */
export function documentText(root: TreeNode, format: Format = defaultFormat): string {
  return root.entries.length === 0 ? flowText(root, format, false) : blockEntries(root, 0, format);
}
