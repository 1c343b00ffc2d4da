import { useEffect, useEffectEvent } from 'react';
import { copyText } from '../../../platform/delivering.ts';
import { notify } from '../../../state/notices.ts';

/** Offers a text that the document would not take for copying, if its box goes while it is still there. */
export function useRescue(refused: string | undefined): void {
  const onGone = useEffectEvent((): void => {
    if (!refused?.trim()) return;
    notify('warning', 'A text that you typed was refused, and is not in the document.', {
      label: 'Copy it',
      run: () => void copyText(refused),
      rescues: true,
    });
  });
  useEffect(() => () => onGone(), []);
}
