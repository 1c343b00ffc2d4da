import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useRef, type MouseEvent, type ReactNode } from 'react';
import type { LineRange } from '../../contracts/pack/ranges.ts';
import './code-lines.css';

interface Props {
  readonly label: string;
  readonly lines: readonly string[];
  readonly range: LineRange | undefined;
  readonly onRange: (range: LineRange) => void;
}

const lineHeight = 19;
/** Longer lines, as in a minified file, are truncated. */
const maxShown = 600;

/** A file's numbered lines. A click, a drag or a click with Shift selects some. */
export function CodeLines({ label, lines, range, onRange }: Props): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => lineHeight,
    overscan: 30,
  });
  const anchor = useRef<number>(undefined);
  const first = range?.first;
  useEffect(() => {
    const { startIndex = 0, endIndex = 0 } = list.range ?? {};
    // Lines in view stay put, since they may be under the pointer.
    if (first !== undefined && (first <= startIndex || first > endIndex + 1))
      list.scrollToIndex(first - 1, { align: 'center' });
  }, [list, first]);

  const selectTo = (number: number, { buttons, shiftKey, type }: MouseEvent): void => {
    if (buttons !== 1) return;
    if (type === 'mousedown') anchor.current = shiftKey ? (anchor.current ?? first ?? number) : number;
    if (anchor.current !== undefined)
      onRange({ first: Math.min(anchor.current, number), last: Math.max(anchor.current, number) });
  };

  return (
    <div ref={scroller} className="code-lines mono" role="group" aria-label={label} tabIndex={0}>
      <div style={{ height: list.getTotalSize(), paddingTop: list.getVirtualItems()[0]?.start }}>
        {list.getVirtualItems().map(({ index }) => (
          <div
            key={index}
            data-number={index + 1}
            data-selected={range !== undefined && index >= range.first - 1 && index < range.last}
            onMouseDown={(event) => selectTo(index + 1, event)}
            onMouseEnter={(event) => selectTo(index + 1, event)}
          >
            {lines[index]?.slice(0, maxShown)}
          </div>
        ))}
      </div>
    </div>
  );
}
