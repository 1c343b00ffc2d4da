import { itemFor, memberPart, partsOf, sizeNote, type OutlineItem, type Part } from '../../core/outline.ts';
import { labelOf, type Place } from '../../core/schema/place.ts';
import type { TreeNode } from '../../core/tree.ts';
import { memberOf, textOf } from '../../core/value.ts';

/** The pack, and then its sections in the order of the form. */
export function packOutline(place: Place, node: TreeNode): OutlineItem[] {
  const root = { place, node };
  const sections = (place.shape.hint.first ?? []).flatMap((name) =>
    name === 'task' ? [] : (memberPart(root, name) ?? []),
  );
  return [itemFor(root), ...sections.map(sectionItem)];
}

function sectionItem(section: Part): OutlineItem {
  if (section.node.kind !== 'array') return itemFor(section);
  const entries = partsOf(section).filter((part) => part.node.kind === 'object');
  return itemFor(section, { note: sizeNote(section.node), children: entries.map(entryItem) });
}

function entryItem(entry: Part): OutlineItem {
  const { value } = entry.node;
  const label = `${labelOf(entry.place)} ${textOf(value, 'lines')}`.trim();
  return itemFor(entry, {
    label,
    ...(memberOf(value, 'create') === true && { note: { text: 'new', spoken: 'new file' } }),
  });
}
