import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { copyText } from '../../../platform/download.ts';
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

/** State for text that waits to be added. It is offered for copying if its box goes without being left, as when a file is dropped. */
export function usePendingText(): [text: string, setText: (text: string) => void] {
  const [text, setText] = useState('');
  // Adding the text may itself remove the box, before the emptied state is rendered.
  const latest = useRef('');
  useEffect(
    () => () => offerToCopy(latest.current, 'A text that you typed was not added to the document.'),
    [],
  );
  const update = (next: string): void => {
    latest.current = next;
    setText(next);
  };
  return [text, update];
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
