import { useVirtualizer, type VirtualItem, type Virtualizer } from '@tanstack/react-virtual';
import type { RefObject } from 'react';

export interface VirtualRows {
  readonly list: Virtualizer<HTMLDivElement, HTMLElement>;
  readonly shown: readonly VirtualItem[];
  /** The heights of the rows that are left out, before and after those shown. */
  readonly above: number;
  readonly below: number;
}

/** For a long table. Each row takes `list.measureElement` as its ref, and its `data-index`. */
export function useVirtualRows(
  scroller: RefObject<HTMLDivElement | null>,
  count: number,
  rowHeight: number,
): VirtualRows {
  const list = useVirtualizer<HTMLDivElement, HTMLElement>({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 16,
    // The table's heading lies in the same scroller, above the rows.
    scrollPaddingEnd: 40,
  });
  const shown = list.getVirtualItems();
  return { list, shown, above: shown[0]?.start ?? 0, below: list.getTotalSize() - (shown.at(-1)?.end ?? 0) };
}
