import { itemFor, itemsIn, memberPart, type OutlineItem, type Part } from '../../core/outline.ts';
import type { Place } from '../../core/schema/place.ts';
import type { TreeNode } from '../../core/tree.ts';
import { count } from '../../core/wording.ts';
import { countRules } from './structure.ts';

export function rulesetOutline(place: Place, node: TreeNode): OutlineItem[] {
  const root = { place, node };
  const principles = memberPart(root, 'globalPrinciples');
  const phases = itemsIn(root, 'phases').map((phase, index) =>
    itemFor(phase, {
      number: index + 1,
      note: rules(countRules(phase.node.value, 'phase')),
      children: itemsIn(phase, 'steps').map(stepItem),
    }),
  );
  return [
    itemFor(root),
    ...(principles ? [itemFor(principles, { note: rules(itemsIn(root, 'globalPrinciples').length) })] : []),
    ...phases,
  ];
}

function stepItem(step: Part): OutlineItem {
  return itemFor(step, {
    note: rules(countRules(step.node.value, 'step')),
    children: itemsIn(step, 'subSteps').map(stepItem),
  });
}

function rules(amount: number): OutlineItem['note'] {
  return { text: amount.toLocaleString('en'), spoken: count(amount, 'rule') };
}
