import { useLayoutEffect, useRef, type ComponentProps, type ReactNode, type RefObject } from 'react';
import { toLf } from '../../../core/file/line-ends.ts';
import { applySplice, splice, spliceBetween } from '../../../core/document/splice.ts';

interface Props extends Omit<ComponentProps<'textarea'>, 'value' | 'onChange' | 'ref'> {
  readonly ref?: RefObject<HTMLTextAreaElement | null>;
  readonly value: string;
  /** Called on each change, except while an input method is composing. */
  readonly onText: (text: string) => void;
}

/** A text area that grows with its text. The browser owns what is typed, so the caret never jumps. */
export function TextBox({ ref, value, onText, className = '', ...rest }: Props): ReactNode {
  const ownRef = useRef<HTMLTextAreaElement>(null);
  const box = ref ?? ownRef;
  const composing = useRef(false);

  // Runs after every render, so that a refused change is reverted too.
  useLayoutEffect(() => {
    if (box.current && !composing.current) show(box.current, toLf(value));
  });

  const commit = (): void => {
    if (box.current && !composing.current) onText(keepingCarriageReturns(value, box.current.value));
  };
  const setComposing = (active: boolean): void => {
    composing.current = active;
    commit();
  };

  // After each key, Chromium's autofill reads every field of the box's form, or of the whole page if it has none.
  return (
    <form className="text-box-form">
      <textarea
        ref={box}
        rows={1}
        className={`input ${className}`}
        onInput={commit}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => setComposing(false)}
        {...rest}
      />
    </form>
  );
}

function show(box: HTMLTextAreaElement, text: string): void {
  if (box.value !== text) {
    const { from, insert } = spliceBetween(box.value, text);
    box.value = text;
    // After an undo, the caret belongs where the text changed.
    if (box === document.activeElement) box.setSelectionRange(from + insert.length, from + insert.length);
  }
  if (!CSS.supports('field-sizing', 'content')) {
    box.style.height = 'auto';
    box.style.height = `${box.scrollHeight + 2}px`;
  }
}

/** A text area normalizes line ends to LF. Returns the original value with the typed change applied. */
function keepingCarriageReturns(value: string, typed: string): string {
  if (!value.includes('\r')) return typed;
  const { from, to, insert } = spliceBetween(toLf(value), typed);
  const units = value.match(/\r\n|[^]/g) ?? [];
  const offset = (shown: number): number => units.slice(0, shown).join('').length;
  return applySplice(value, splice(offset(from), offset(to), insert));
}
