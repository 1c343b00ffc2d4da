import { useEffect } from 'react';
import { studio } from '../../state/store.ts';

/**
 * A control is often removed by the change that it makes, as a fix's button is. The focus would then fall back
 * to the top of the page. This moves it to the nearest ancestor that is still there.
 */
export function useFocusRescue(): void {
  useEffect(() => {
    let focusPath: HTMLElement[] = [];
    let frame = 0;
    const onFocus = (event: FocusEvent): void => {
      focusPath = event.composedPath().filter((element) => element instanceof HTMLElement);
    };
    const rescue = (): void => {
      if (document.activeElement !== document.body || (focusPath[0]?.isConnected ?? true)) return;
      const nearest = focusPath.find((element) => element.isConnected && element.hasAttribute('tabindex'));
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
