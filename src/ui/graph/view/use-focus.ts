import { useMemo, useRef, type FocusEvent, type RefObject } from 'react';
import type { GraphStore } from '../context.ts';

export interface GraphFocus {
  /** Focuses the current item, now or as soon as it is drawn. */
  readonly request: () => void;
  /** Fulfils a pending focus request, or restores focus that was lost with a removed element. */
  readonly settle: () => void;
  readonly onFocus: () => void;
  readonly onBlur: (event: FocusEvent) => void;
}

export function useFocus(pane: RefObject<HTMLElement | null>, store: GraphStore): GraphFocus {
  const requested = useRef(false);
  const hadFocus = useRef(false);
  return useMemo(() => {
    const settle = (): void => {
      const isLost = document.activeElement === document.body || document.activeElement === pane.current;
      if (!requested.current && !(hadFocus.current && isLost)) return;
      const find = (selector: string): HTMLElement | null | undefined =>
        pane.current?.querySelector<HTMLElement>(selector);
      // By key, because the cards may not have rendered the latest state yet.
      const { editing, current } = store.getState();
      const element = find(editing ? '.graph-input' : `.graph-item[data-key='${current}']`);
      (element ?? pane.current)?.focus({ preventScroll: true });
      requested.current &&= !element && current !== undefined;
    };
    return {
      settle,
      request: (): void => {
        requested.current = true;
        settle();
      },
      onFocus: (): void => void (hadFocus.current = true),
      onBlur: ({ relatedTarget }: FocusEvent): void => {
        if (relatedTarget && !pane.current?.contains(relatedTarget))
          hadFocus.current = requested.current = false;
      },
    };
  }, [pane, store]);
}
