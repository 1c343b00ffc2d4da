import { useVirtualizer } from '@tanstack/react-virtual';
import {
  useCallback,
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { rootLocation } from '../../core/schema/location.ts';
import { entryCommands } from '../../state/commands.ts';
import { effectiveContract } from '../../state/document.ts';
import { select } from '../../state/dispatch.ts';
import { runKey } from '../kit/keys.ts';
import { targetAt } from '../kit/target.ts';
import { toggled } from '../kit/toggled.ts';
import { useDocument } from '../kit/use-studio.ts';
import { OutlineRow, rowHeight } from './OutlineRow.tsx';
import { itemsHolding, visibleRows, type Row } from './rows.ts';
import './outline.css';

export function Outline(): ReactNode {
  const contract = useDocument(effectiveContract);
  const root = useDocument(({ settled }) => settled.parsed?.node);
  const items = useMemo(
    () => (root ? contract.outline(rootLocation(contract.shape, root.value), root) : []),
    [contract, root],
  );
  const [collapsed, setCollapsed] = useState<ReadonlySet<number>>(new Set());
  const toggle = useCallback((key: number) => setCollapsed((keys) => toggled(keys, key)), []);
  const rows = useMemo(() => visibleRows(items, collapsed), [items, collapsed]);

  // A selection inside a collapsed item is shown on that item.
  const currentKey = useDocument(({ selection }) => {
    const holders = itemsHolding(items, selection.path);
    return (holders.find(({ key }) => collapsed.has(key)) ?? holders.at(-1))?.key;
  });
  const current = useMemo(() => rows.findIndex(({ item }) => item.key === currentKey), [rows, currentKey]);

  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 8,
    paddingStart: 2,
    paddingEnd: 8,
  });
  useEffect(() => {
    if (current >= 0) list.scrollToIndex(current);
  }, [list, current]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rows[current];
    if (!row || runKey(event, entryCommands, () => targetAt(row.item.path))) return;
    const toggles = row.expanded !== undefined && event.key === (row.expanded ? 'ArrowLeft' : 'ArrowRight');
    const next = rows[stepFrom(rows, current, event.key)];
    if (toggles) toggle(row.item.key);
    else if (event.key === 'Enter') select({ path: row.item.path, focus: 'form' });
    else if (next) select({ path: next.item.path, origin: 'outline' });
    else return;
    event.preventDefault();
  };

  return (
    <>
      <h2 className="side-heading">Outline</h2>
      <div
        className="outline"
        ref={scroller}
        role="tree"
        tabIndex={0}
        aria-label="Outline"
        aria-activedescendant={current >= 0 ? `${id}${currentKey}` : undefined}
        onKeyDown={onKeyDown}
      >
        <div role="none" style={{ height: list.getTotalSize() }}>
          {list.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            return (
              row && (
                <OutlineRow
                  key={row.item.key}
                  id={`${id}${row.item.key}`}
                  row={row}
                  top={start}
                  current={index === current}
                  onToggle={toggle}
                />
              )
            );
          })}
        </div>
      </div>
    </>
  );
}

/** Returns the index of the row that a key moves to, or -1. */
function stepFrom(rows: readonly Row[], index: number, key: string): number {
  const { level = 1, expanded } = rows[index] ?? {};
  if (key === 'ArrowDown') return Math.min(index + 1, rows.length - 1);
  if (key === 'ArrowUp') return Math.max(index - 1, 0);
  if (key === 'ArrowRight') return expanded ? index + 1 : -1;
  if (key === 'ArrowLeft') return rows.findLastIndex((row, at) => at < index && row.level < level);
  if (key === 'End') return rows.length - 1;
  return key === 'Home' ? 0 : -1;
}
