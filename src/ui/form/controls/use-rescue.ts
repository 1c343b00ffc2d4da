import { useEffect, useEffectEvent, useState } from 'react';
import { copyText } from '../../../platform/delivering.ts';
import { notify } from '../../../state/notices.ts';

function offerToCopy(text: string | undefined, message: string): void {
  if (text?.trim())
    notify('warning', message, { label: 'Copy it', run: () => void copyText(text), rescues: true });
}

/** Offers a text that the document would not take for copying, if its box goes while it is still there. */
export function useRescue(refused: string | undefined): void {
  const onGone = useEffectEvent(() =>
    offerToCopy(refused, 'A text that you typed was refused, and is not in the document.'),
  );
  useEffect(() => () => onGone(), []);
}

/** Returns a function that offers a draft for copying because its value changed under it. It may be called while rendering. */
export function useDisplacedDraft(): (text: string) => void {
  const [displaced, setDisplaced] = useState<{ readonly text: string }>();
  useEffect(
    () => offerToCopy(displaced?.text, 'A value changed while you had unfinished text in its box.'),
    [displaced],
  );
  return (text) => setDisplaced({ text });
}
