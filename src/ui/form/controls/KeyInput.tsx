import { useRef, type FocusEvent, type KeyboardEvent, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Refusal, NeedsChoice, type Edit } from '../../../core/document/edit.ts';
import type { Path } from '../../../core/document/path.ts';
import { dispatch, propose, recoveryAction } from '../../../state/dispatch.ts';
import { renameKey } from '../../../state/entries.ts';
import { activeDocument, type Notice } from '../../../state/store.ts';
import { useDraft } from '../../kit/use-draft.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { DraftNote } from './DraftNote.tsx';
import { TextBox } from './TextBox.tsx';

interface NameProps {
  readonly name: string;
  /** Returns the edits that rename it, or the reason why it cannot have that name. */
  readonly rename: (name: string) => Edit | Edit[] | Refusal;
  readonly label: string;
  readonly id?: string;
}

/**
 * A name that other things may refer to. It changes on Enter or when the box is left, since half a name may be
 * another entry's. A long name wraps, so that two that differ only at the end can be told apart.
 */
export function NameInput({ name, rename, label, id }: NameProps): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const draft = useDraft<{ readonly message: string; readonly action?: Notice['action'] }>(box, name);
  const commit = (): void => {
    if (!draft.pending) return;
    const edit = rename(draft.text);
    if (edit instanceof Refusal) {
      draft.set(draft.text, { refusal: edit });
      return;
    }
    const proposal = { changes: [edit].flat() };
    // Rendered at once: the control that is about to get focus must already know its new path.
    const refusal = flushSync(() => {
      const result = propose(proposal);
      // A question takes focus, and a draft left here would ask it again on blur.
      if (!result || result instanceof NeedsChoice) draft.discard();
      return result;
    });
    if (refusal instanceof NeedsChoice) dispatch(proposal);
    else if (refusal) {
      const action = recoveryAction(refusal, proposal, draft.discard);
      draft.set(draft.text, { refusal: { message: refusal.message, action } });
    }
  };
  const onBlur = ({ currentTarget, relatedTarget }: FocusEvent): void => {
    const row = currentTarget.closest('li');
    const controls = (): Element[] => [...(row?.querySelectorAll('input, textarea, select, button') ?? [])];
    const index = relatedTarget ? controls().indexOf(relatedTarget) : -1;
    commit();
    // The new name can ask for another kind of value, which replaces the control that was about to get focus.
    const replacement = relatedTarget?.isConnected ? undefined : controls()[index];
    if (replacement instanceof HTMLElement) replacement.focus();
    if (replacement instanceof HTMLInputElement) replacement.select();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape') draft.discard();
    if (event.key !== 'Enter') return;
    event.preventDefault();
    commit();
  };
  // A name that is pasted with its line break stays on one line.
  const onText = (text: string): void =>
    draft.set(name.includes('\n') ? text : text.replace(/^\n+|\n$/g, '').replaceAll('\n', ' '));
  return (
    <div className="key-input">
      <TextBox
        ref={box}
        id={id}
        className="mono"
        aria-label={id ? undefined : label}
        aria-multiline={false}
        autoComplete="off"
        spellCheck={false}
        value={draft.text}
        readOnly={useReadOnly()}
        aria-invalid={draft.refused}
        onText={onText}
        onKeyDown={onKeyDown}
        onBlur={onBlur}
      />
      <DraftNote refusal={draft.refusal?.message} action={draft.refusal?.action} />
    </div>
  );
}

/** The key of a map entry. */
export function KeyInput({
  path,
  ...props
}: Pick<NameProps, 'label' | 'id'> & { readonly path: Path }): ReactNode {
  return (
    <NameInput
      {...props}
      name={String(path.at(-1))}
      rename={(name) => renameKey(activeDocument(), path, name)}
    />
  );
}
