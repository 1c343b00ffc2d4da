import type { Path } from '../document/path.ts';
import { childLocation, labelOf, type SchemaLocation } from './location.ts';
import { anything } from './shape.ts';
import { childOf, type TreeNode } from '../document/tree.ts';
import { formatInteger } from '../text/format.ts';

export interface OutlineItem {
  /** The key of the node, so that an item stays the same item when it moves. */
  readonly key: number;
  readonly path: Path;
  readonly label: string;
  /** Its position, where order is part of the meaning. */
  readonly number?: number;
  /** A count or a word at the end of the row, and what a screen reader says for it. */
  readonly note?: { readonly text: string; readonly spoken: string };
  readonly children: readonly OutlineItem[];
}

/** A node of the tree with its schema location. */
export interface Part {
  readonly location: SchemaLocation;
  readonly node: TreeNode;
}

/** The entries of a container in source order. Of a repeated name, only the last. */
export function partsOf({ location, node }: Part): Part[] {
  const entries =
    node.kind === 'object'
      ? [...new Map(node.entries.map((entry) => [entry.segment, entry])).values()]
      : node.entries;
  return entries.map((entry) => ({ location: childLocation(location, entry.segment), node: entry.node }));
}

export function memberPart({ location, node }: Part, name: string): Part | undefined {
  const member = childOf(node, name);
  return member && { location: childLocation(location, name), node: member };
}

/** The items of the named member; none when it is not a list. */
export function itemsIn(part: Part, name: string): Part[] {
  const list = memberPart(part, name);
  return list?.node.kind === 'array' ? partsOf(list) : [];
}

export function itemFor({ location, node }: Part, rest: Partial<OutlineItem> = {}): OutlineItem {
  return { key: node.key, path: location.path, label: labelOf(location), children: [], ...rest };
}

export function sizeNote({ entries }: TreeNode): OutlineItem['note'] {
  return {
    text: formatInteger(entries.length),
    spoken: entries.length === 1 ? '1 entry' : `${entries.length} entries`,
  };
}

/** The outline that a bare schema gets: the document, its lists and objects, those in them, and all deeper pages. */
export function outlineFromSchema(location: SchemaLocation, node: TreeNode): OutlineItem[] {
  const sections = containersIn({ location, node }).map((section) =>
    itemFor(section, { note: sizeNote(section.node), children: containersIn(section).map(itemWithPages) }),
  );
  return [itemFor({ location, node }), ...sections];
}

function containersIn(part: Part): Part[] {
  return partsOf(part).filter((child) => child.node.height > 0);
}

function itemWithPages(part: Part): OutlineItem {
  return itemFor(part, { children: pagesIn(part).map(itemWithPages) });
}

/** The outermost pages under a node. Free data has none. */
function pagesIn(part: Part): Part[] {
  if (part.node.height < 2 || part.location.declared === anything) return [];
  return containersIn(part).flatMap((child) =>
    child.location.declared.hint.page ? [child] : pagesIn(child),
  );
}
