import { useRef, useState, type ReactNode } from 'react';
import { quote } from '../../../core/text/format.ts';
import { dispatch, putValue } from '../../../state/dispatch.ts';
import { activeDocument } from '../../../state/store.ts';
import { proposeText } from '../../../state/text-input.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';
import { useHasError } from '../FieldProblems.tsx';
import { DraftNote } from './DraftNote.tsx';
import { spellNumber, spellWholeNumber } from './number-text.ts';
import { useDraft } from './use-draft.ts';
import { useTypingRun } from './use-typing-run.ts';

/** The document's text and the number's spelling before the typing, and the text that the last key left. */
interface TypingSession {
  readonly text: string;
  readonly spelling: string;
  readonly left: string;
}

function documentText(): string {
  return activeDocument()?.snapshot.text ?? '';
}

export function NumberEditor(props: EditorProps): ReactNode {
  const { location, node, slot } = props.binding;
  const spelling = node?.spelling ?? '';
  const spell = location.shape.schema.type === 'integer' ? spellWholeNumber : spellNumber;
  const draft = useDraft(spelling);
  // "0,5" is in the document as 0.5, and stays on show as it was typed until the field is left.
  const [accepted, setAccepted] = useState('');
  const run = useTypingRun();
  const hasError = useHasError(slot);

  const visit = useRef<TypingSession>(undefined);

  const onText = (text: string): void => {
    const typed = spell(text);
    const now = documentText();
    const base = visit.current?.left === now ? visit.current : { text: now, spelling };
    if (typed === undefined) {
      // "12k" must not leave 12 behind, nor erasing 8000 an 8.
      proposeText(base.text, run.current());
      draft.setOver(base.spelling, text);
    } else {
      draft.discard();
      setAccepted(text);
      if (typed !== spelling) putValue(location.path, Number(typed), { spelling: typed, run: run.current() });
    }
    visit.current = { ...base, left: documentText() };
  };
  const onBlur = (): void => {
    const goes = draft.active && draft.text.trim() === '' && location.shape.hint.goesWhenEmpty === true;
    if (goes && node) dispatch({ changes: [{ op: 'remove', path: location.path }], run: run.current() });
    run.end();
    visit.current = undefined;
    setAccepted('');
    if (goes) draft.discard();
    else if (draft.active)
      draft.set(
        draft.text,
        draft.text.trim() ? `${quote(draft.text)} is not a number.` : 'A number is needed.',
      );
  };

  return (
    <>
      <input
        {...labelling(props)}
        className="input mono"
        inputMode="decimal"
        placeholder={props.placeholder}
        data-draft={draft.active && draft.text === ''}
        data-refused={draft.refusal !== undefined}
        autoComplete="off"
        value={!draft.active && spell(accepted) === spelling ? accepted : draft.text}
        readOnly={useReadOnly()}
        aria-invalid={hasError || draft.refusal !== undefined}
        onChange={({ target }) => onText(target.value)}
        onKeyDown={({ key }) => key === 'Escape' && draft.discard()}
        onBlur={onBlur}
      />
      <DraftNote draft={draft} />
    </>
  );
}
