import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, type Key, type ReactNode, type RefObject } from 'react';

interface Options<Row> {
  readonly rows: readonly Row[];
  readonly rowHeight: number;
  /** The index of the row to highlight and scroll to, or -1. */
  readonly current: number;
  readonly keyOf: (row: Row) => Key;
  readonly cellsOf: (row: Row) => ReactNode;
}

/** Returns the contents of a long table's body: the rows in view, between spacers for the rest. */
export function useVirtualRows<Row>(
  scroller: RefObject<HTMLDivElement | null>,
  { rows, rowHeight, current, keyOf, cellsOf }: Options<Row>,
): ReactNode {
  const list = useVirtualizer<HTMLDivElement, HTMLElement>({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 16,
    // The table's heading lies in the same scroller, above the rows.
    scrollPaddingEnd: 40,
  });
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);
  const visible = list.getVirtualItems();
  return (
    <>
      <tr aria-hidden style={{ height: visible[0]?.start ?? 0 }} />
      {visible.map(({ index }) => {
        const row = rows[index];
        return (
          row && (
            <tr
              key={keyOf(row)}
              ref={list.measureElement}
              data-index={index}
              aria-rowindex={index + 2}
              data-current={index === current}
            >
              {cellsOf(row)}
            </tr>
          )
        );
      })}
      <tr aria-hidden style={{ height: list.getTotalSize() - (visible.at(-1)?.end ?? 0) }} />
    </>
  );
}
