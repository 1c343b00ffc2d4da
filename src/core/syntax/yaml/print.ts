import type { TreeNode } from '../../document/tree.ts';
import { usualHabits, type Habits } from './layout.ts';
import { blockText, inlineText, isBlockStyle, keyText } from './scalars.ts';

/** A value in a block: what stands on the line of its key or dash, and the lines below that. */
export interface Written {
  readonly head: string;
  /** Each line has its line break before it. */
  readonly body: string;
}

const maxFlowLength = 72;
/** YAML looks no further than this for a key's colon. */
const maxKeyLength = 1024;

export function flowText(node: TreeNode, habits: Habits, inFlow: boolean = true, style: string = ''): string {
  const { kind, value, spelling, entries } = node;
  if (typeof value === 'string') return inlineText(value, style, inFlow, habits);
  if (typeof value === 'number') return spelling ?? String(value);
  if (kind !== 'array' && kind !== 'object') return JSON.stringify(value);
  const inside = entries
    .map(
      ({ segment, node: inner }) =>
        (typeof segment === 'string' ? `${keyText(segment, '', true, habits)}: ` : '') +
        flowText(inner, habits),
    )
    .join(', ');
  return kind === 'array'
    ? `[${inside}]`
    : inside === ''
      ? '{}'
      : `{${habits.padding}${inside}${habits.padding}}`;
}

/** True for a value that reads well on one line. */
export function isSmall(node: TreeNode, habits: Habits): boolean {
  return node.height <= 2 && node.entries.length <= 12 && flowText(node, habits).length <= maxFlowLength;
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

export interface Wishes {
  /** The style of text. */
  readonly style?: string;
  /** True to keep a list or a map on one line. */
  readonly flow?: boolean;
}

/** `column` is that of the key or the dash which the value follows. */
export function written(
  node: TreeNode,
  column: number,
  afterDash: boolean,
  habits: Habits,
  { style = '', flow = false }: Wishes = {},
): Written {
  const { value, entries, kind } = node;
  if (typeof value === 'string' && (isBlockStyle(style) || (value.includes('\n') && style !== '"'))) {
    const block = blockText(value, style, column + (afterDash ? 2 : habits.indent));
    if (block) return { head: block.header, body: block.body };
  }
  if (entries.length === 0 || flow || (isListOfWords(node) && isSmall(node, habits)))
    return { head: flowText(node, habits, false, style), body: '' };
  const inner = column + (afterDash ? 2 : kind === 'array' ? habits.dashIndent : habits.indent);
  const lines = entries.map(({ segment, node: member }) =>
    entryText(typeof segment === 'string' ? segment : undefined, member, inner, habits),
  );
  const block = lines.join(`\n${' '.repeat(inner)}`);
  if (!afterDash) return { head: '', body: `\n${' '.repeat(inner)}${block}` };
  const [head = '', ...rest] = block.split('\n');
  return { head, body: rest.map((line) => `\n${line}`).join('') };
}

function keyAndColon(name: string, column: number, habits: Habits): string {
  const key = keyText(name, '', false, habits);
  return key.length < maxKeyLength ? `${key}:` : `? ${key}\n${' '.repeat(column)}:`;
}

/** A member, or without a name an item, that begins at `column`. */
export function entryText(
  name: string | undefined,
  node: TreeNode,
  column: number,
  habits: Habits,
  wishes?: Wishes,
): string {
  const { head, body } = written(node, column, name === undefined, habits, wishes);
  return `${name === undefined ? '-' : keyAndColon(name, column, habits)}${head && ` ${head}`}${body}`;
}

/** A whole document, without a final line end. */
export function documentText(root: TreeNode, habits: Habits = usualHabits): string {
  if (root.entries.length === 0) return flowText(root, habits, false);
  return root.entries
    .map(({ segment, node }) => entryText(typeof segment === 'string' ? segment : undefined, node, 0, habits))
    .join('\n');
}
