import { useMemo, useRef, type FocusEvent, type RefObject } from 'react';

export interface CardFocus {
  /** Focuses the current card, now or as soon as it is drawn. */
  readonly request: () => void;
  /** Fulfils a pending focus request, or restores focus that was lost with a removed card. */
  readonly settle: () => void;
  readonly onFocus: () => void;
  readonly onBlur: (event: FocusEvent) => void;
}

export function useCardFocus(pane: RefObject<HTMLElement | null>): CardFocus {
  const requested = useRef(false);
  const held = useRef(false);
  return useMemo(() => {
    const settle = (): void => {
      if (!requested.current && !(held.current && document.activeElement === document.body)) return;
      const find = (selector: string): HTMLElement | null | undefined =>
        pane.current?.querySelector<HTMLElement>(selector);
      const card = find('.flow-name') ?? find('.flow-face[aria-current=true]');
      (card ?? pane.current)?.focus({ preventScroll: true });
      requested.current &&= !card;
    };
    return {
      settle,
      request: (): void => {
        requested.current = true;
        settle();
      },
      onFocus: (): void => void (held.current = true),
      onBlur: ({ relatedTarget }: FocusEvent): void => {
        if (relatedTarget && !pane.current?.contains(relatedTarget)) held.current = requested.current = false;
      },
    };
  }, [pane]);
}
