import {
  itemFor,
  memberPart,
  partsOf,
  sizeNote,
  type OutlineItem,
  type Part,
} from '../../core/schema/outline.ts';
import { labelOf, type SchemaLocation } from '../../core/schema/location.ts';
import type { TreeNode } from '../../core/document/tree.ts';
import { memberOf, textOf } from '../../core/document/value.ts';
import { pathShortener } from './short-paths.ts';

/** The pack, and then its sections in the order of the form. */
export function packOutline(location: SchemaLocation, node: TreeNode): OutlineItem[] {
  const root = { location, node };
  const sections = (location.shape.hint.first ?? []).flatMap((name) =>
    name === 'task' ? [] : (memberPart(root, name) ?? []),
  );
  return [itemFor(root), ...sections.map(sectionItem)];
}

function sectionItem(section: Part): OutlineItem {
  if (section.node.kind !== 'array') return itemFor(section);
  const entries = partsOf(section).filter((part) => part.node.kind === 'object');
  const shorten = pathShortener(entries.map(({ node }) => textOf(node.value, 'path')));
  const children = entries.map((entry) => entryItem(entry, shorten));
  return itemFor(section, { note: sizeNote(section.node), children });
}

function entryItem(entry: Part, shorten: (path: string) => string): OutlineItem {
  const { value } = entry.node;
  const label =
    `${shorten(textOf(value, 'path').trim()) || labelOf(entry.location)} ${textOf(value, 'lines')}`.trim();
  return itemFor(entry, {
    label,
    ...(memberOf(value, 'create') === true && { note: { text: 'new', spoken: 'new file' } }),
  });
}
