import type { TreeNode } from '../../document/tree.ts';
import { defaultFormat, type Format } from './layout.ts';
import { blockText, inlineText, isBlockStyle, keyText } from './scalars.ts';

/** A printed block value: the part on the line of its key or dash, and the lines below. */
export interface Written {
  readonly head: string;
  /** Each line has its line break before it. */
  readonly body: string;
}

const maxFlowLength = 72;
/** YAML looks no further than this for a key's colon. */
const maxKeyLength = 1024;

export function flowText(node: TreeNode, format: Format, inFlow: boolean = true, style: string = ''): string {
  const { kind, value, spelling, entries } = node;
  if (typeof value === 'string') return inlineText(value, style, inFlow, format);
  if (typeof value === 'number') return spelling ?? String(value);
  if (kind !== 'array' && kind !== 'object') return JSON.stringify(value);
  const inside = entries
    .map(
      ({ segment, node: inner }) =>
        (typeof segment === 'string' ? `${keyText(segment, '', true, format)}: ` : '') +
        flowText(inner, format),
    )
    .join(', ');
  return kind === 'array'
    ? `[${inside}]`
    : inside === ''
      ? '{}'
      : `{${format.padding}${inside}${format.padding}}`;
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

/** `column` is that of the key or the dash which the value follows. */
export function written(
  node: TreeNode,
  column: number,
  afterDash: boolean,
  format: Format,
  { style = '', flow = false }: PrintOptions = {},
): Written {
  const { value, entries, kind } = node;
  if (typeof value === 'string' && (isBlockStyle(style) || (value.includes('\n') && style !== '"'))) {
    const block = blockText(value, style, column + (afterDash ? 2 : format.indent));
    if (block) return { head: block.header, body: block.body };
  }
  if (entries.length === 0 || flow || (isListOfWords(node) && isSmall(node, format)))
    return { head: flowText(node, format, false, style), body: '' };
  const inner = column + (afterDash ? 2 : kind === 'array' ? format.dashIndent : format.indent);
  const lines = entries.map(({ segment, node: member }) =>
    entryText(typeof segment === 'string' ? segment : undefined, member, inner, format),
  );
  const block = lines.join(`\n${' '.repeat(inner)}`);
  if (!afterDash) return { head: '', body: `\n${' '.repeat(inner)}${block}` };
  const [head = '', ...rest] = block.split('\n');
  return { head, body: rest.map((line) => `\n${line}`).join('') };
}

function keyAndColon(name: string, column: number, format: Format): string {
  const key = keyText(name, '', false, format);
  return key.length < maxKeyLength ? `${key}:` : `? ${key}\n${' '.repeat(column)}:`;
}

/** Prints a map entry, or a list item if `name` is undefined, starting at `column`. */
export function entryText(
  name: string | undefined,
  node: TreeNode,
  column: number,
  format: Format,
  options?: PrintOptions,
): string {
  const { head, body } = written(node, column, name === undefined, format, options);
  return `${name === undefined ? '-' : keyAndColon(name, column, format)}${head && ` ${head}`}${body}`;
}

/** A whole document, without a final line end. */
export function documentText(root: TreeNode, format: Format = defaultFormat): string {
  if (root.entries.length === 0) return flowText(root, format, false);
  return root.entries
    .map(({ segment, node }) => entryText(typeof segment === 'string' ? segment : undefined, node, 0, format))
    .join('\n');
}
