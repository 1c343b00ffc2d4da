import { lineEndAt } from '../lines.ts';
import { splice, type Splice } from '../splice.ts';
import { rangeOf, type Entry, type Placed, type TreeNode } from '../tree.ts';
import { columnAt, isBlock, isFlow, valueOfEntry, type Habits } from './layout.ts';
import { flowText, isSmall, written, type Written } from './print.ts';
import { blockText, canBePlain, isBlockStyle, rewrapped } from './scalars.ts';

/** An entry that exists, and what is around it. */
export interface Spot {
  readonly text: string;
  readonly habits: Habits;
  readonly container: Placed;
  readonly entry: Entry;
  /** True anywhere inside brackets or braces. */
  readonly inFlow: boolean;
}

/** Ways to give an entry another value, the least disturbing first. `style` is the wanted style of text. */
export function* settings(spot: Spot, node: TreeNode, style: string | undefined): Generator<Splice[]> {
  const { text, habits, container, entry, inFlow } = spot;
  const old = valueOfEntry(container, entry);
  const { from, to } = rangeOf(old);
  // Quotes that the old text needed are no habit to pass on.
  const needed =
    typeof old.node.value === 'string' &&
    !isBlockStyle(old.node.style) &&
    !canBePlain(old.node.value, inFlow);
  const wanted = style ?? (needed ? '' : old.node.style);
  if (typeof node.value === 'string' && typeof old.node.value === 'string' && wanted === old.node.style)
    yield* retypings(text, old, old.node.value, node.value);

  if (inFlow) {
    const lead =
      from < to ? '' : /:\s*$/.test(text.slice(container.start + entry.nameEnd, from)) ? ' ' : ': ';
    yield [splice(from, to, lead + flowText(node, habits, true, wanted))];
    return;
  }
  const siblings = container.node.entries.map((other) => valueOfEntry(container, other));
  const flow = isFlow(text, old)
    ? old.node.entries.length > 0 && isSmall(node, habits)
    : old.node.height === 0 &&
      node.kind === 'object' &&
      isSmall(node, habits) &&
      !siblings.some((other) => isBlock(text, other));
  const column = columnAt(text, container.start);
  yield replacing(
    spot,
    written(node, column, container.node.kind === 'array', habits, { style: wanted, flow }),
  );
  // A comment below may be indented like the lines of a new block, and would then be read as one of them.
  yield replacing(spot, { head: flowText(node, habits, false), body: '' });
}

function* retypings(text: string, old: Placed, before: string, after: string): Generator<Splice[]> {
  const { from, to } = rangeOf(old);
  const style = old.node.style ?? '';
  const firstBreak = text.indexOf('\n', from);
  if (firstBreak < 0 || firstBreak >= to) return;
  const [gap = '', indent = ''] = /^\n\s*?( *)(?=\S)/.exec(text.slice(firstBreak, to)) ?? [];
  const newLines = (amount: number): string => '\n'.repeat(amount + Number(!style.startsWith('|'))) + indent;

  if (!isBlockStyle(style)) {
    const inside = { from: from + style.length, to: to - style.length };
    const words = rewrapped(text.slice(inside.from, inside.to), before, after, newLines);
    if (words !== undefined) yield [splice(inside.from, inside.to, words)];
    return;
  }
  const header =
    after.endsWith('\n') === before.endsWith('\n')
      ? style
      : style.replace(/[+-]/, '') + (after.endsWith('\n') ? '' : '-');
  const start = firstBreak + gap.length;
  const words = rewrapped(
    text.slice(start, to),
    before.replace(/\n$/, ''),
    after.replace(/\n$/, ''),
    newLines,
  );
  if (words !== undefined && words !== '')
    yield [splice(start, to, words), splice(from, from + style.length, header)];
  // Otherwise its lines are written anew, at the indentation that they have.
  const block = blockText(after, style, indent.length);
  if (block) yield [splice(firstBreak, to, block.body), splice(from, from + style.length, block.header)];
}

/** Puts a written value in the place of an entry's own. A comment on the entry's first line stays on that line. */
export function replacing({ text, container, entry }: Spot, { head, body }: Written): Splice[] {
  const old = valueOfEntry(container, entry);
  const { from, to } = rangeOf(old);
  const nameEnd = container.start + entry.nameEnd;
  const mark = container.node.kind === 'array' ? nameEnd : text.indexOf(':', nameEnd) + 1;
  const firstLineEnd = lineEndAt(text, mark);

  if (from > firstLineEnd) {
    // The old value is wholly below its key. An anchor on the key's line must stay in front of the value.
    const afterAnchor = mark + (/^(?: +[&!]\S*)*/.exec(text.slice(mark, firstLineEnd))?.[0].length ?? 0);
    return [
      splice(firstLineEnd, lineEndAt(text, to), body),
      splice(afterAnchor, afterAnchor, head && ` ${head}`),
    ];
  }
  const { style = '' } = old.node;
  const ownEnd = isBlockStyle(style) ? from + style.length : to;
  const lead = mark + text.slice(mark, from).trimEnd().length;
  const spaced =
    from < to && head !== ''
      ? splice(from, ownEnd, head)
      : splice(lead, from < to ? ownEnd : lead, head && ` ${head}`);
  const rest = lineEndAt(text, ownEnd);
  return [splice(rest, Math.max(rest, to), body), spaced];
}
