import { useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Refusal } from '../../../core/edit.ts';
import { parentOf } from '../../../core/path.ts';
import { put } from '../../../core/schema/put.ts';
import { placeIn } from '../../../state/document.ts';
import { convertAndRetry, propose } from '../../../state/editing.ts';
import { addEntry } from '../../../state/entries.ts';
import { activeDocument } from '../../../state/store.ts';
import type { Proposal } from '../../../state/transaction.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';
import { useHasError } from '../FieldProblems.tsx';
import { TextBox } from './TextBox.tsx';
import { useTypingRun } from './use-typing-run.ts';

/** What was typed, where the document holds something else: it trimmed the text, or refused it. */
interface Typed {
  readonly text: string;
  /** What the document held afterwards. Once it holds something else again, this gives way. */
  readonly stored: string;
  readonly refused?: { readonly refusal: Refusal; readonly proposal: Proposal };
}

/** Also stands for null where text is allowed too: typing into it makes it text. */
export function TextEditor(props: EditorProps): ReactNode {
  const { place, slot } = props.binding;
  const { path, value, shape, declared } = place;
  const { input, placeholder, goesWhenEmpty } = shape.hint;
  const run = useTypingRun();
  const [typed, setTyped] = useState<Typed>();
  const [focused, setFocused] = useState(false);
  const stored = typeof value === 'string' ? value : '';
  if (typed && typed.stored !== stored) setTyped(undefined);

  const onText = (text: string): void => {
    const open = activeDocument();
    if (!open || text === stored) return setTyped(undefined);
    const change =
      text === '' && goesWhenEmpty ? ({ op: 'remove', path } as const) : put(placeIn(open, path), text);
    const proposal = { changes: [change], run: run.current() };
    const refusal = propose(proposal);
    const now = placeIn(activeDocument() ?? open, path).value ?? '';
    return setTyped(
      now === text || typeof now !== 'string'
        ? undefined
        : { text, stored: now, refused: refusal && { refusal, proposal } },
    );
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') setTyped(undefined);
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || input === 'code') return;
    const index = path.at(-1);
    if (typeof index === 'number') addEntry(parentOf(path), index + 1);
    if (typeof index === 'number' || input) event.preventDefault();
  };

  const onBlur = (): void => {
    run.end();
    setFocused(false);
    if (!typed?.refused) setTyped(undefined);
  };

  const code = input === 'code' || input === 'token';
  // Half of a range or an id is often refused, and is no cause for alarm while it is being typed.
  const refused = focused && input === 'token' ? undefined : typed?.refused;
  const convert = refused && convertAndRetry(refused.refusal, refused.proposal);
  return (
    <>
      <TextBox
        {...labelling(props)}
        className={code ? `mono ${input}` : ''}
        value={typed?.text ?? stored}
        placeholder={
          props.placeholder ??
          placeholder ??
          (value === null ? shape.title : input ? undefined : declared.description)
        }
        readOnly={useReadOnly()}
        aria-invalid={useHasError(slot) || refused !== undefined}
        spellCheck={!code}
        onText={onText}
        onKeyDown={onKeyDown}
        onFocus={() => setFocused(true)}
        onBlur={onBlur}
      />
      {refused && (
        <p className="draft-note" role="alert">
          {refused.refusal.message} This text is not in the document; Esc puts it back.{' '}
          {convert && (
            <button type="button" className="link" onClick={convert.run}>
              {convert.label}
            </button>
          )}
        </p>
      )}
    </>
  );
}
