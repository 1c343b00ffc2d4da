import { useRef, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { withoutListMarker } from '../../../core/text/pasted-list.ts';
import { useDraft } from '../../kit/use-draft.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { textWithPastedLines } from './pasted-lines.ts';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  /** Adds the text as entries. Returns false if it could not, in which case the text stays in the box. */
  readonly onAdd: (text: string) => boolean;
}

/** A box at the end of a list. Enter or leaving it adds what was typed, and several pasted lines are added at once. */
export function QuickAdd({ label, placeholder, onAdd }: Props): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useDraft(box, '');
  const typed = draft.text;
  const add = (text: string): void => {
    draft.discard();
    if (text.trim() !== '' && !onAdd(text)) draft.set(text);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') draft.discard();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    add(typed);
  };

  const onPaste = (event: ClipboardEvent<HTMLTextAreaElement>): void => {
    const text = textWithPastedLines(event);
    if (text !== undefined) return add(text);
    const line = event.clipboardData.getData('text/plain');
    const item = withoutListMarker(line);
    if (typed !== '' || item.trim() === line.trim()) return undefined;
    event.preventDefault();
    return draft.set(item.trimEnd());
  };

  return (
    <textarea
      ref={box}
      className="input quick-add"
      rows={1}
      aria-label={label}
      placeholder={placeholder}
      value={typed}
      disabled={useReadOnly()}
      onChange={({ target }) => draft.set(target.value)}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
      // Switching to another window is not leaving the box.
      onBlur={() => document.hasFocus() && add(typed)}
    />
  );
}
