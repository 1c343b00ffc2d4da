import type { OutlineItem } from '../../core/outline.ts';
import { isWithin, type Path } from '../../core/path.ts';

/** An outline item on show. A virtual list is flat, so each row carries its place in the tree. */
export interface Row {
  readonly item: OutlineItem;
  readonly level: number;
  readonly position: number;
  readonly siblings: number;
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
    rows.push({ item, level, position: index + 1, siblings: items.length, expanded });
    if (expanded) visibleRows(item.children, collapsed, level + 1, rows);
  }
  return rows;
}

/** The items that hold a path, the outermost first. The document's own item counts only when no other does. */
export function itemsHolding(items: readonly OutlineItem[], path: Path): OutlineItem[] {
  const item = items.findLast((candidate) => isWithin(path, candidate.path));
  return item ? [item, ...itemsHolding(item.children, path)] : [];
}
