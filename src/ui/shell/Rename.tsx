import { useState, type FormEvent, type ReactNode } from 'react';
import { syntaxByName } from '../../core/syntax/file-names.ts';
import { syntaxKinds } from '../../core/syntax/syntax.ts';
import type { OpenDocument } from '../../state/document.ts';
import { changeFile } from '../../state/documents.ts';
import { Sheet } from '../kit/Dialog.tsx';
import { closeDialog } from '../kit/dialogs.ts';

function nameError(name: string, { snapshot: { syntax } }: OpenDocument): string | undefined {
  if (name === '') return 'A name is needed.';
  if (/[\\/]/.test(name)) return 'A name cannot contain a slash.';
  const named = syntaxByName(name) ?? syntax.id;
  return named === syntax.id
    ? undefined
    : `This document is ${syntaxKinds[syntax.id].title}. To make it ${syntaxKinds[named].title}, convert it under Export.`;
}

export default function Rename({ open }: { readonly open: OpenDocument }): ReactNode {
  const [name, setName] = useState(open.name);
  const error = nameError(name.trim(), open);
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (error !== undefined) return;
    closeDialog();
    changeFile(open.id, { name: name.trim() });
  };
  return (
    <Sheet
      title="Rename the document"
      actions={
        <button type="submit" form="rename" className="button primary" disabled={error !== undefined}>
          Rename
        </button>
      }
    >
      <form id="rename" onSubmit={submit}>
        <input
          className="input"
          aria-label="Name"
          aria-invalid={error !== undefined}
          data-autofocus
          value={name}
          onFocus={({ target }) => target.setSelectionRange(0, `${name}.`.indexOf('.'))}
          onChange={({ target }) => setName(target.value)}
        />
        <p className={error ? 'draft-note' : 'raw-note'} role="status">
          {error ?? (open.handle && 'The file on disk keeps its name, and Save no longer writes to it.')}
        </p>
      </form>
    </Sheet>
  );
}
