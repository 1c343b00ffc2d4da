import { use, useEffect, useEffectEvent, useRef, useState, type RefObject } from 'react';
import { copyText } from '../../platform/download.ts';
import { registerDraft } from '../../state/drafts.ts';
import { notify } from '../../state/notices.ts';
import { DocumentContext } from './use-studio.ts';

interface DraftOptions<Reason> {
  /** The document's value that the text was typed over. By default it is the one that was last rendered. */
  readonly over?: string;
  /** True, the default, if leaving the box tries to apply the text. */
  readonly pending?: boolean;
  /** True if the document cannot take the text, even though no `refusal` is shown yet. */
  readonly invalid?: boolean;
  /** Why the text is not in the document. */
  readonly refusal?: Reason;
}

interface Typed<Reason> extends DraftOptions<Reason> {
  readonly text: string;
}

export interface DraftControl<Reason> {
  /** What the box shows: the typed text, or else the document's value. */
  readonly text: string;
  /** Undefined if the box shows the document's value. */
  readonly typed: string | undefined;
  readonly pending: boolean;
  readonly refused: boolean;
  readonly refusal: Reason | undefined;
  readonly set: (text: string, options?: DraftOptions<Reason>) => void;
  readonly discard: () => void;
}

/** Text that is neither pending nor refused is only another spelling of the value, such as "0,5" for 0.5. */
function statusOf(typed: Typed<unknown> | undefined): { pending: boolean; refused: boolean } {
  const differs = typed !== undefined && typed.text !== typed.over;
  return {
    pending: differs && typed.pending !== false,
    refused: typed?.refusal !== undefined || (differs && typed.invalid === true),
  };
}

function offerToCopy(typed: Typed<unknown> | undefined, message: string): void {
  const { pending, refused } = statusOf(typed);
  if (typed?.text.trim() && (pending || refused))
    notify('warning', message, { label: 'Copy it', run: () => void copyText(typed.text), rescues: true });
}

/**
 * Holds text that is typed into `box` in place of the document's `value`, and registers it as a draft of the
 * document. If the value changes or the box unmounts before the draft is discarded, the text is offered for copying.
 */
export function useDraft<Reason = string>(
  box: RefObject<HTMLElement | null>,
  value: string,
): DraftControl<Reason> {
  const id = use(DocumentContext)?.id;
  const [stored, setStored] = useState<Typed<Reason>>();
  // Applying the text may itself unmount the box, before the discard is rendered.
  const latest = useRef(stored);
  const store = (next: Typed<Reason> | undefined): void => {
    latest.current = next;
    setStored(next);
  };

  const displaced = stored?.over === value ? undefined : stored;
  const onDisplaced = useEffectEvent((): void => {
    if (!displaced || displaced !== latest.current) return;
    store(undefined);
    if (displaced.text !== value)
      offerToCopy(displaced, 'A value changed while you had unfinished text in its box.');
  });
  useEffect(() => onDisplaced(), [displaced]);

  const onUnmount = useEffectEvent((): void => {
    const message = statusOf(latest.current).refused
      ? 'Text that you typed was refused, and is not in the document.'
      : 'Text that you typed was not added to the document.';
    offerToCopy(latest.current, message);
  });
  useEffect(() => () => onUnmount(), []);

  const typed = displaced ? undefined : stored;
  const { pending, refused } = statusOf(typed);
  useEffect(() => {
    if (id === undefined || !box.current || !(pending || refused)) return undefined;
    return registerDraft(id, { box: box.current, pending, refused });
  }, [id, box, pending, refused]);

  return {
    text: typed?.text ?? value,
    typed: typed?.text,
    pending,
    refused,
    refusal: typed?.refusal,
    set: (text, options) => store({ over: value, ...options, text }),
    discard: () => store(undefined),
  };
}
