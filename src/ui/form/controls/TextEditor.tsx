import { use, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { parentOf } from '../../../core/document/path.ts';
import { locationIn, effectiveContract } from '../../../state/document.ts';
import { recoveryAction } from '../../../state/dispatch.ts';
import { addEntry, removeEntry } from '../../../state/entries.ts';
import { activeDocument } from '../../../state/store.ts';
import type { Refused } from '../../../state/text-input.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';
import { useHasError } from '../FieldProblems.tsx';
import { RefinementsContext } from '../refinements.ts';
import { TextBox } from './TextBox.tsx';
import { useOffers } from './use-offers.tsx';
import { useTypedText } from './use-typed-text.ts';

/** Also stands for null where text is allowed too: typing into it makes it text. */
export function TextEditor(props: EditorProps): ReactNode {
  const { location, slot } = props.binding;
  const { path, value, shape, declared } = location;
  const { input, placeholder } = shape.hint;
  const box = useRef<HTMLTextAreaElement>(null);
  const typed = useTypedText(box, props.binding);
  const readOnly = useReadOnly();

  // Offered after a key, and not whenever the caret passes by.
  const [offered, setOffered] = useState<{
    readonly from: number;
    readonly to: number;
    readonly words: readonly string[];
  }>();
  const onText = (text: string): void => {
    typed.type(text);
    const [open, to = 0] = [activeDocument(), box.current?.selectionEnd];
    const found = open && effectiveContract(open).insertions(locationIn(open, path), text.slice(0, to));
    setOffered(
      found && {
        from: to - found.replaces,
        to: to + (/^[\w.]*\}/.exec(text.slice(to))?.[0].length ?? 0),
        words: found.words,
      },
    );
  };
  const insert = (word: string): void => {
    if (!box.current || !offered) return;
    box.current.setRangeText(word, offered.from, offered.to, 'end');
    onText(box.current.value);
  };
  const offers = useOffers(offered?.words ?? [], insert, true);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (offers.onKeyDown(event)) return;
    if (event.key === 'Escape' && !offered) typed.discard();
    if (/^(?:Escape|Arrow|Home|End)/.test(event.key)) setOffered(undefined);
    const [open, index] = [activeDocument(), path.at(-1)];
    // Not for a held key, which would go on to erase the row before.
    if (
      event.key === 'Backspace' &&
      typed.text === '' &&
      typeof index === 'number' &&
      open &&
      !event.repeat &&
      !readOnly
    ) {
      event.preventDefault();
      removeEntry(open, path, 'form');
    }
    if (event.key !== 'Enter' || event.shiftKey || input === 'code') return;
    if (typeof index === 'number' && typed.text !== '') addEntry(parentOf(path), index + 1);
    if (typeof index === 'number' || input) event.preventDefault();
  };

  const code = input === 'code' || input === 'token';
  // Half of a range or an id is often refused, and is no cause for alarm while it is being typed.
  const refused = typed.focused && input === 'token' ? undefined : typed.refused;
  const marked = use(RefinementsContext).marked?.(location);
  return (
    <div className="text-frame">
      <TextBox
        {...labelling(props)}
        ref={box}
        {...(marked && offers.aria)}
        className={code ? `mono ${input}` : ''}
        value={typed.text}
        placeholder={
          props.placeholder ??
          placeholder ??
          (value === null ? shape.title : input ? undefined : declared.description)
        }
        readOnly={readOnly}
        aria-invalid={useHasError(slot) || refused !== undefined}
        spellCheck={!code}
        onText={onText}
        onKeyDown={onKeyDown}
        onFocus={typed.enter}
        onBlur={() => {
          typed.leave();
          setOffered(undefined);
        }}
      />
      {marked && <Marks text={typed.text} pattern={marked} />}
      {offers.list}
      {refused && <RefusalNote refused={refused} onConvert={typed.discard} />}
    </div>
  );
}

/** A box with more text than this may scroll, which its marks would not follow. */
const maxMarkedLength = 1500;

/** An unseen copy of the text lies over the box, and only the tint of its marked parts shows. */
function Marks({ text, pattern }: { readonly text: string; readonly pattern: RegExp }): ReactNode {
  const matches = text.length > maxMarkedLength ? [] : [...text.matchAll(pattern)];
  if (matches.length === 0) return null;
  const ends = matches.map(({ index, 0: match }) => index + match.length);
  return (
    <div className="text-marks" aria-hidden>
      {matches.flatMap(({ index, 0: match }, at) => [
        text.slice(ends[at - 1] ?? 0, index),
        <mark key={index}>{match}</mark>,
      ])}
      {text.slice(ends.at(-1))}
    </div>
  );
}

function RefusalNote({
  refused: { refusal, proposal, keepsLines },
  onConvert,
}: {
  readonly refused: Refused;
  /** The copy takes the text, so the box need not keep it. */
  readonly onConvert: () => void;
}): ReactNode {
  const action = recoveryAction(refusal, proposal, onConvert);
  return (
    <p className="draft-note" role="alert">
      {refusal.message}{' '}
      {keepsLines
        ? 'Only the lines that you finished before it are in the document; Esc takes out the rest.'
        : 'What you typed is not in the document; Esc takes it out.'}{' '}
      {action && (
        <button type="button" className="link" onClick={action.run}>
          {action.label}
        </button>
      )}
    </p>
  );
}
