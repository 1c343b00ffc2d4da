import { printTree } from '../json/print.ts';
import type { Splice } from '../../document/splice.ts';
import { rangeOf, type Entry, type PositionedNode, type TreeNode } from '../../document/tree.ts';
import { commentsInGap, commentsOfEntry, entryRange } from './comments.ts';
import { columnAt, indentStep, isBlock, shifted, valueOfEntry } from './layout.ts';
import { isListOfWords } from './print.ts';
import { isBlockStyle, type PrintedValue } from './scalars.ts';
import { replaceValue, type EntryContext } from './entry-context.ts';

/** Yields splices that wrap a scalar in a list, or unwrap a list's only item, keeping the value's source text. */
export function* wrapCandidates(context: EntryContext, node: TreeNode): Generator<Splice[]> {
  const { text, container, value: old, format } = context;
  const column = columnAt(text, container.start);
  const afterDash = container.node.kind === 'array';

  if (old.node.height === 0 && old.node.length > 0 && onlyItem(node, old.node)) {
    const dash = column + indentStep(node, afterDash, format);
    const { head, body } = scalarText(text, old, dash + 2);
    if (body === '' && isListOfWords(node)) yield replaceValue(context, { head: `[${head}]`, body });
    else if (afterDash) yield replaceValue(context, { head: `- ${head}`, body });
    else yield replaceValue(context, { head: '', body: `\n${' '.repeat(dash)}- ${head}${body}` });
  }

  const item = old.node.alias === undefined && onlyItem(old.node, node);
  if (!item) return;
  const value = valueOfEntry(old, item);
  const inner = column + format.indent;
  if (value.node.height === 0 && value.node.length > 0) {
    const { above, beside } = commentsOfEntry(text, old, 0, true);
    yield replaceValue(context, scalarText(text, value, inner), beside ? [...above, beside] : above);
  } else if (isBlock(text, value) && !afterDash) {
    const { from, to } = entryRange(text, old, 0);
    const lines = [
      ...commentsInGap(text, from, value.start).map((comment) => comment.text),
      shifted(text.slice(value.start, to), columnAt(text, value.start), inner),
    ];
    const body = lines.map((line) => `\n${' '.repeat(inner)}${line}`).join('');
    yield replaceValue(context, { head: '', body });
  }
}

/** The entry of a list that holds `item` and nothing else. */
function onlyItem({ kind, entries: [first, second] }: TreeNode, item: TreeNode): Entry | undefined {
  const isOnly = kind === 'array' && first?.node.height === item.height && !second;
  return isOnly && printTree(first.node) === printTree(item) ? first : undefined;
}

/** A scalar as it is written, with the lines after its first moved to `column`. */
function scalarText(text: string, scalar: PositionedNode, column: number): PrintedValue {
  const { from, to } = rangeOf(scalar);
  const [first = '', ...rest] = text.slice(from, to).split('\n');
  const body = rest.map((line) => `\n${line}`).join('');
  const { style = '', alias } = scalar.node;
  return {
    head: isBlockStyle(style) && alias === undefined ? style : first,
    body: shifted(body, /\n( *)\S/.exec(body)?.[1]?.length ?? column, column),
  };
}
