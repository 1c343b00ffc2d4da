import { X } from 'lucide-react';
import { useId, useRef, useState, type ChangeEvent, type KeyboardEvent, type ReactNode } from 'react';
import type { Edit } from '../../../core/edit.ts';
import { put } from '../../../core/schema/put.ts';
import { isList } from '../../../core/value.ts';
import { placeIn, shownContract } from '../../../state/document.ts';
import { dispatch } from '../../../state/editing.ts';
import { activeDocument } from '../../../state/store.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';

/** A list of short words. Enter, a comma or leaving the box adds what was typed. */
export function ChipsEditor(props: EditorProps): ReactNode {
  const { place, node } = props.binding;
  const { path, shape } = place;
  const words = isList(place.value) ? place.value.filter((word) => typeof word === 'string') : [];
  const readOnly = useReadOnly();
  const [typed, setTyped] = useState('');
  const [offered, setOffered] = useState<readonly string[]>([]);
  const input = useRef<HTMLInputElement>(null);
  const listId = useId();

  const add = (text: string = typed): void => {
    const open = activeDocument();
    const fresh = [...new Set(text.split(',').map((word) => word.trim()))].filter(
      (word) => word !== '' && !words.includes(word),
    );
    const inserts = fresh.map((value, index): Edit => ({
      op: 'insert',
      path: [...path, words.length + index],
      value,
    }));
    if (
      !open ||
      fresh.length === 0 ||
      dispatch({ changes: node ? inserts : [put(placeIn(open, path), fresh)] })
    )
      setTyped('');
  };
  const remove = (index: number): void => {
    input.current?.focus();
    dispatch({ changes: [{ op: 'remove', path: [...path, index] }] });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || readOnly) return;
    if (event.key === 'Enter' || event.key === ',') add();
    else if (event.key === 'Escape') setTyped('');
    else if (event.key === 'Backspace' && typed === '' && words.length > 0 && !event.repeat)
      remove(words.length - 1);
    else return;
    event.preventDefault();
  };
  // Picking from the list of offers needs no Enter.
  const onChange = ({ target: { value }, nativeEvent }: ChangeEvent<HTMLInputElement>): void => {
    const picked = !(nativeEvent instanceof InputEvent) || nativeEvent.inputType === 'insertReplacementText';
    if (picked && offered.includes(value)) add(value);
    else setTyped(value);
  };

  const offer = (): void => {
    const open = activeDocument();
    setOffered(open ? shownContract(open).suggest(placeIn(open, path)) : []);
  };

  return (
    <div className="input chips">
      {words.map((word, index) => (
        <span key={node?.entries[index]?.node.key} className="badge" data-tone={shape.hint.tone ?? 'plain'}>
          <span className="clip">{word}</span>
          <button type="button" disabled={readOnly} onClick={() => remove(index)}>
            <X aria-hidden />
            <span className="unseen">Remove {word}</span>
          </button>
        </span>
      ))}
      <input
        {...labelling(props)}
        ref={input}
        list={offered.length > 0 ? listId : undefined}
        autoComplete="off"
        spellCheck={false}
        placeholder={words.length === 0 ? 'Type, then Enter' : undefined}
        value={typed}
        readOnly={readOnly}
        data-draft={typed !== ''}
        onChange={onChange}
        onKeyDown={onKeyDown}
        onFocus={offer}
        onBlur={() => add()}
      />
      <datalist id={listId}>
        {offered.map((word) => !words.includes(word) && <option key={word} value={word} />)}
      </datalist>
    </div>
  );
}
