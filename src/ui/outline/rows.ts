import type { OutlineItem } from '../../core/schema/outline.ts';
import { isWithin, type Path } from '../../core/document/path.ts';

/** A visible outline item. A virtual list is flat, so each row carries its position in the tree. */
export interface Row {
  readonly item: OutlineItem;
  readonly level: number;
  readonly position: number;
  /** The item and the others at its level. */
  readonly siblings: readonly OutlineItem[];
  /** Absent for an item with nothing under it. */
  readonly expanded: boolean | undefined;
}

export function visibleRows(
  items: readonly OutlineItem[],
  collapsed: ReadonlySet<number>,
  level: number = 1,
  rows: Row[] = [],
): Row[] {
  for (const [index, item] of items.entries()) {
    const expanded = item.children.length > 0 ? !collapsed.has(item.key) : undefined;
    rows.push({ item, level, position: index + 1, siblings: items, expanded });
    if (expanded) visibleRows(item.children, collapsed, level + 1, rows);
  }
  return rows;
}

/** A shorter shared start leaves room for the rest of the label. */
const minSharedLength = 16;

/** The whole words at the start of a row's label that the sibling before or after it also has, if they are long. */
export function sharedStart({ item: { label }, siblings, position }: Row): string {
  const lengths = [siblings[position - 2], siblings[position]].map((other) => {
    if (!other || other.label === label) return 0;
    let length = 0;
    while (label[length] === other.label[length]) length += 1;
    return length;
  });
  const longest = Math.min(Math.max(...lengths), label.length - 1);
  if (longest < minSharedLength) return '';
  const words = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(label)];
  const end = words.findLast(({ index }) => index <= longest)?.index ?? 0;
  // One long word, such as an identifier, is split just before the difference.
  return label.slice(0, end >= minSharedLength / 2 ? end : longest - 4).replace(/[\ud800-\udbff]$/, '');
}

/** The items that hold a path, the outermost first. The document's own item counts only when no other does. */
export function itemsHolding(items: readonly OutlineItem[], path: Path): OutlineItem[] {
  const item = items.findLast((candidate) => isWithin(path, candidate.path));
  return item ? [item, ...itemsHolding(item.children, path)] : [];
}
