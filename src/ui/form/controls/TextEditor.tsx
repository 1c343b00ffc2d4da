import type { KeyboardEvent, ReactNode } from 'react';
import { parentOf } from '../../../core/path.ts';
import { putValue } from '../../../state/editing.ts';
import { addEntry } from '../../../state/entries.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';
import { useHasError } from '../FieldProblems.tsx';
import { TextBox } from './TextBox.tsx';
import { useTypingRun } from './use-typing-run.ts';

/** Also stands for null where text is allowed too: typing into it makes it text. */
export function TextEditor(props: EditorProps): ReactNode {
  const { place, slot } = props.binding;
  const { path, value, shape, declared } = place;
  const { input } = shape.hint;
  const run = useTypingRun();
  const code = input === 'code' || input === 'token';

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing || input === 'code') return;
    const index = path.at(-1);
    if (typeof index === 'number') addEntry(parentOf(path), index + 1);
    if (typeof index === 'number' || input) event.preventDefault();
  };

  return (
    <TextBox
      {...labelling(props)}
      className={code ? `mono ${input}` : ''}
      value={typeof value === 'string' ? value : ''}
      placeholder={value === null ? shape.title : input ? undefined : declared.description}
      readOnly={useReadOnly()}
      aria-invalid={useHasError(slot)}
      spellCheck={!code}
      onText={(text) => {
        if (text !== (value ?? '')) putValue(path, text, { run: run.current() });
      }}
      onKeyDown={onKeyDown}
      onBlur={run.end}
    />
  );
}
