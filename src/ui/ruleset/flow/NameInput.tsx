import { useRef, type KeyboardEvent, type ReactNode } from 'react';
import { nameMembers } from '../../../contracts/ruleset/structure.ts';
import { pathOfKey } from '../../../core/document/identity.ts';
import { listOf, textOf } from '../../../core/document/value.ts';
import { newStep } from '../../../contracts/ruleset/starters.ts';
import { locationIn } from '../../../state/document.ts';
import { putValue, select, undo } from '../../../state/dispatch.ts';
import type { SelectionRequest } from '../../../state/selection.ts';
import { activeDocument } from '../../../state/store.ts';
import { useDraft } from '../../kit/use-draft.ts';
import { useDocument } from '../../kit/use-studio.ts';
import type { Card } from './scene.ts';

/** Edits a card's name in place. Enter or leaving the box applies it, and Esc cancels. */
export function NameInput({ card: { key, kind, path } }: { readonly card: Card }): ReactNode {
  const member = nameMembers[kind === 'phase' ? 'phase' : 'step'];
  const name = useDocument((open) => textOf(locationIn(open, path).value, member));
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useDraft(box, name);
  const typed = draft.text;
  const finished = useRef(false);

  const finish = (text: string, next: SelectionRequest): void => {
    if (finished.current) return;
    finished.current = true;
    if (text.trim() === '' || text === name) select(next);
    else if (!putValue([...path, member], text.trim(), { select: next })) return;
    draft.discard();
  };

  /** A new phase comes with a new step, which is named next. */
  const afterEnter = (): SelectionRequest => {
    const open = activeDocument();
    const [first] = open?.selection.fresh ? listOf(locationIn(open, path).value, 'steps') : [];
    const unnamed = textOf(first, 'title') === newStep.title;
    return unnamed
      ? { path: [...path, 'steps', 0], focus: 'canvas', fresh: true }
      : { path, focus: 'canvas' };
  };

  /** Cancelling the name of a card that was just added undoes adding it. */
  const cancel = (): void => {
    const before = activeDocument()?.history.done.at(-1)?.before.root?.node;
    if (!before || !activeDocument()?.selection.fresh || pathOfKey(before, key))
      return finish(name, { path, focus: 'canvas' });
    finished.current = true;
    draft.discard();
    return undo();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === 'Enter') finish(typed, afterEnter());
    else if (event.key === 'Escape') cancel();
    else return;
    event.preventDefault();
  };

  return (
    <textarea
      ref={box}
      className="flow-name nopan nowheel"
      rows={1}
      aria-label={`Name of the ${kind}`}
      value={typed}
      onChange={({ target }) => draft.set(target.value)}
      onFocus={({ target }) => typed === name && target.select()}
      onKeyDown={onKeyDown}
      onBlur={() => document.hasFocus() && finish(typed, { path, origin: 'canvas' })}
    />
  );
}
