import type { ClipboardEvent, KeyboardEvent, ReactNode } from 'react';
import { withoutListMarker } from '../../../core/text/pasted-list.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { textWithPastedLines } from './pasted-lines.ts';
import { usePendingText } from './use-rescue.ts';

interface Props {
  readonly label: string;
  readonly placeholder: string;
  /** Makes entries of the text. False when it could not, and the text should stay. */
  readonly onAdd: (text: string) => boolean;
}

/** A box at the end of a list. Enter or leaving it adds what was typed, and several pasted lines are added at once. */
export function QuickAdd({ label, placeholder, onAdd }: Props): ReactNode {
  const [typed, setTyped] = usePendingText();
  const add = (text: string): void => {
    setTyped('');
    if (text.trim() !== '' && !onAdd(text)) setTyped(text);
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') setTyped('');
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
    return setTyped(item.trimEnd());
  };

  return (
    <textarea
      className="input quick-add"
      rows={1}
      aria-label={label}
      placeholder={placeholder}
      value={typed}
      disabled={useReadOnly()}
      data-draft={typed !== ''}
      onChange={({ target }) => setTyped(target.value)}
      onKeyDown={onKeyDown}
      onPaste={onPaste}
      // Switching to another window is not leaving the box.
      onBlur={() => document.hasFocus() && add(typed)}
    />
  );
}
