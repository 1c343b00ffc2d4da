import { itemFor, memberPart, partsOf, type OutlineItem } from '../../core/schema/outline.ts';
import type { SchemaLocation } from '../../core/schema/location.ts';
import type { TreeNode } from '../../core/document/tree.ts';
import { textOf } from '../../core/document/value.ts';
import { shorten } from '../../core/text/format.ts';

export function catalogOutline(location: SchemaLocation, node: TreeNode): OutlineItem[] {
  const root = { location, node };
  const [defaults, decisions] = [memberPart(root, 'defaults'), memberPart(root, 'decisions')];
  const decisionItems = (decisions?.node.kind === 'object' ? partsOf(decisions) : []).map((decision) => {
    const type = textOf(decision.node.value, 'type');
    const text = type === 'noul' ? 'yes / no' : shorten(type, 12);
    return itemFor(decision, text ? { note: { text, spoken: text } } : {});
  });
  return [itemFor(root), ...(defaults ? [itemFor(defaults)] : []), ...decisionItems];
}
