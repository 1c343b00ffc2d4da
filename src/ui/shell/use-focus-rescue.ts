import { useEffect } from 'react';
import { studio } from '../../state/store.ts';

/**
 * A control often goes with the very change that it makes, as a fix's button does. The keyboard would then
 * fall back to the top of the page. This gives it to the nearest thing that is still there.
 */
export function useFocusRescue(): void {
  useEffect(() => {
    let holders: HTMLElement[] = [];
    let frame = 0;
    const onFocus = (event: FocusEvent): void => {
      holders = event.composedPath().filter((holder) => holder instanceof HTMLElement);
    };
    const rescue = (): void => {
      if (document.activeElement !== document.body || (holders[0]?.isConnected ?? true)) return;
      const nearest = holders.find((holder) => holder.isConnected && holder.hasAttribute('tabindex'));
      (nearest ?? document.querySelector('main'))?.focus({ preventScroll: true });
    };
    addEventListener('focusin', onFocus);
    const unsubscribe = studio.subscribe(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(rescue);
    });
    return () => {
      removeEventListener('focusin', onFocus);
      unsubscribe();
    };
  }, []);
}
