import { useEffect, useEffectEvent } from 'react';
import { quote } from '../../../core/wording.ts';
import { copyText } from '../../../platform/delivering.ts';
import { notify } from '../../../state/notices.ts';

/** Offers a text that the document would not take for copying, if its box goes while it is still there. */
export function useRescue(refused: string | undefined): void {
  const onGone = useEffectEvent((): void => {
    if (!refused?.trim()) return;
    notify('warning', `What you typed is not in the document: ${quote(refused)}`, {
      label: 'Copy it',
      run: () => void copyText(refused),
      rescues: true,
    });
  });
  useEffect(() => () => onGone(), []);
}
