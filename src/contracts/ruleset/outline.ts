import { itemFor, itemsIn, memberPart, type OutlineItem, type Part } from '../../core/schema/outline.ts';
import type { SchemaLocation } from '../../core/schema/location.ts';
import type { TreeNode } from '../../core/document/tree.ts';
import { count, formatInteger } from '../../core/text/format.ts';
import { countRules } from './structure.ts';

export function rulesetOutline(location: SchemaLocation, node: TreeNode): OutlineItem[] {
  const root = { location, node };
  const principles = memberPart(root, 'globalPrinciples');
  const phases = itemsIn(root, 'phases').map(phaseItem);
  return [
    itemFor(root),
    ...(principles ? [itemFor(principles, { note: rules(itemsIn(root, 'globalPrinciples').length) })] : []),
    ...phases,
  ];
}

/** Revisions share the nodes of untouched phases, and so their items. */
const phaseItems = new WeakMap<TreeNode, OutlineItem>();

function phaseItem(phase: Part, index: number): OutlineItem {
  const known = phaseItems.get(phase.node);
  if (known?.number === index + 1) return known;
  const item = itemFor(phase, {
    number: index + 1,
    note: rules(countRules(phase.node.value, 'phase')),
    children: itemsIn(phase, 'steps').map(stepItem),
  });
  phaseItems.set(phase.node, item);
  return item;
}

function stepItem(step: Part): OutlineItem {
  return itemFor(step, {
    note: rules(countRules(step.node.value, 'step')),
    children: itemsIn(step, 'subSteps').map(stepItem),
  });
}

function rules(amount: number): OutlineItem['note'] {
  return { text: formatInteger(amount), spoken: count(amount, 'rule') };
}
