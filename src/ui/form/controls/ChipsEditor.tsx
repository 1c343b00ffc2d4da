import { X } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Edit } from '../../../core/edit.ts';
import { put } from '../../../core/schema/put.ts';
import { isList } from '../../../core/value.ts';
import { placeIn, shownContract } from '../../../state/document.ts';
import { dispatch } from '../../../state/editing.ts';
import { activeDocument } from '../../../state/store.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { labelling, type EditorProps } from '../binding.ts';
import { useOffers } from './use-offers.tsx';

/** A list of short words. Enter, a comma or leaving the box adds what was typed. */
export function ChipsEditor(props: EditorProps): ReactNode {
  const { place, node } = props.binding;
  const { path, shape } = place;
  const words = isList(place.value) ? place.value.filter((word) => typeof word === 'string') : [];
  const readOnly = useReadOnly();
  const [typed, setTyped] = useState('');
  const [offered, setOffered] = useState<readonly string[]>([]);
  const input = useRef<HTMLInputElement>(null);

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
  const matching = offered.filter(
    (word) => !words.includes(word) && word.toLowerCase().includes(typed.trim().toLowerCase()),
  );
  const offers = useOffers(matching, add);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || readOnly || offers.onKeyDown(event)) return;
    if (event.key === 'Enter' || event.key === ',') add();
    else if (event.key === 'Escape' && typed !== '') setTyped('');
    else if (event.key === 'Escape') setOffered([]);
    else if (event.key === 'Backspace' && typed === '' && words.length > 0 && !event.repeat)
      remove(words.length - 1);
    else return;
    event.preventDefault();
  };
  const offer = (): void => {
    const open = activeDocument();
    setOffered(open && !readOnly ? shownContract(open).suggest(placeIn(open, path)) : []);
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
        {...offers.aria}
        role="combobox"
        aria-expanded={matching.length > 0}
        autoComplete="off"
        spellCheck={false}
        placeholder={words.length === 0 ? (props.placeholder ?? 'Type, then Enter') : undefined}
        value={typed}
        readOnly={readOnly}
        data-draft={typed !== ''}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onKeyDown}
        onFocus={offer}
        onBlur={() => {
          add();
          setOffered([]);
        }}
      />
      {offers.list}
    </div>
  );
}
