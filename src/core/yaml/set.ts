import { splice, type Splice } from '../splice.ts';
import { rangeOf, type TreeNode } from '../tree.ts';
import { columnAt, isBlock, isFlow, valueOfEntry } from './layout.ts';
import { flowText, isSmall, written } from './print.ts';
import { respellings } from './respell.ts';
import { canBePlain, isBlockStyle } from './scalars.ts';
import { replacing, type Spot } from './spot.ts';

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
  if (typeof node.value === 'string') yield* respellings(spot, node.value, style);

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
