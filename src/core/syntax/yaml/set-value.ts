import { sameValue } from '../../document/differences.ts';
import { splice, type Splice } from '../../document/splice.ts';
import { rangeOf, type PositionedNode, type TreeNode } from '../../document/tree.ts';
import { commentsOfEntry, looseComments } from './comments.ts';
import { columnAt, isBlock, isFlow, nodesSampled, valueOfEntry } from './layout.ts';
import { flowText, isSmall, printValue } from './print.ts';
import { restyledScalars } from './restyle-scalar.ts';
import { canBePlain, isBlockStyle } from './scalars.ts';
import { replaceValue, type EntryContext } from './entry-context.ts';
import { wrapCandidates } from './wrap.ts';

/** Yields candidate splices that set a value, the smallest first. `style` is the preferred string style. */
export function* setValueCandidates(
  context: EntryContext,
  node: TreeNode,
  style: string | undefined,
): Generator<Splice[]> {
  const { text, format, container, entry, value: old, inFlow } = context;
  const { from, to } = rangeOf(old);
  // Keep the quotes only if the old string did not need them.
  const needed =
    typeof old.node.value === 'string' &&
    !isBlockStyle(old.node.style) &&
    !canBePlain(old.node.value, inFlow);
  const wanted = style ?? (needed ? '' : old.node.style);
  if (typeof node.value === 'string') yield* restyledScalars(context, node.value, style);

  const rescued = survivingComments(text, old, node);
  if (inFlow) {
    const lead =
      from < to ? '' : /:\s*$/.test(text.slice(container.start + entry.nameEnd, from)) ? ' ' : ': ';
    const loose = isFlow(text, old) ? looseComments(text, old).map((comment) => comment.text) : [];
    const comments = [...loose, ...rescued].map(
      (comment) => ` ${comment}\n${' '.repeat(columnAt(text, from))}`,
    );
    yield [splice(from, to, lead + flowText(node, format, true, wanted) + comments.join(''))];
    return;
  }
  yield* wrapCandidates(context, node);
  const siblings = container.node.entries
    .slice(0, nodesSampled)
    .map((other) => valueOfEntry(container, other));
  const flow = isFlow(text, old)
    ? old.node.entries.length > 0 && isSmall(node, format)
    : old.node.height === 0 &&
      node.kind === 'object' &&
      isSmall(node, format) &&
      !siblings.some((other) => isBlock(text, other));
  const column = columnAt(text, container.start);
  const afterDash = container.node.kind === 'array';
  yield replaceValue(context, printValue(node, column, afterDash, format, { style: wanted, flow }), rescued);
  // A comment below may be indented like the lines of a new block, and would then be read as one of them.
  yield replaceValue(context, { head: flowText(node, format, false), body: '' }, rescued);
}

/**
 * The comments of the old entries that live on in a value of another shape: `{ type: string }` as `string`, a list's
 * only item without the list, or a whole map as a list's only item.
 */
function survivingComments(text: string, old: PositionedNode, node: TreeNode): string[] {
  if (old.node.alias !== undefined) return [];
  const isWrapped = node.entries.some((inner) => sameValue(inner.node.value, old.node.value));
  return old.node.entries.flatMap((inner, index) => {
    if (!isWrapped && !sameValue(inner.node.value, node.value)) return [];
    const { above, beside } = commentsOfEntry(text, old, index, true);
    return beside === undefined ? above : [...above, beside];
  });
}
