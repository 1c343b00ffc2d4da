import type { KeyboardEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { Path } from '../../../core/path.ts';
import { propose } from '../../../state/editing.ts';
import { useReadOnly } from '../../kit/use-studio.ts';
import { DraftNote } from './DraftNote.tsx';
import { useDraft } from './use-draft.ts';

interface Props {
  readonly path: Path;
  readonly label: string;
  readonly id?: string;
}

/** The key of a map entry. It is renamed when the box is left, since half a name may be another entry's. */
export function KeyInput({ path, label, id }: Props): ReactNode {
  const draft = useDraft(String(path.at(-1)));
  const rename = (): void => {
    if (!draft.active) return;
    // Rendered at once: the control that is about to get the focus must already know its new path.
    const refusal = flushSync(() => propose({ changes: [{ op: 'rename', path, name: draft.text }] }));
    if (refusal !== undefined) draft.set(draft.text, refusal.message);
  };
  const onKeyDown = ({ key, nativeEvent }: KeyboardEvent): void => {
    if (key === 'Enter' && !nativeEvent.isComposing) rename();
    if (key === 'Escape') draft.discard();
  };
  return (
    <div className="key-input">
      <input
        id={id}
        className="input mono"
        aria-label={id ? undefined : label}
        autoComplete="off"
        spellCheck={false}
        value={draft.text}
        readOnly={useReadOnly()}
        data-draft={draft.active}
        aria-invalid={draft.refusal !== undefined}
        onChange={({ target }) => draft.set(target.value)}
        onKeyDown={onKeyDown}
        onBlur={rename}
      />
      <DraftNote draft={draft} />
    </div>
  );
}
