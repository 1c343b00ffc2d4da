import type { ReactNode } from 'react';
import type { FileText } from '../../core/file/codec.ts';
import { autosave } from '../../platform/workspace/browser-autosave.ts';
import { labelOf, type OpenDocument } from '../../state/document.ts';
import { withText } from '../../state/documents.ts';
import { offerUndo } from '../../state/dispatch.ts';
import { updateDocument } from '../../state/store.ts';
import { TextDiff } from '../changes/TextDiff.tsx';
import { Sheet } from '../kit/Dialog.tsx';
import { closeDialog, useClosingOnChange } from '../kit/dialogs.ts';

interface Props {
  readonly open: OpenDocument;
  readonly onDisk: FileText;
  readonly onOverwrite: () => void;
}

export default function ChangedOnDisk({ open, onDisk, onOverwrite }: Props): ReactNode {
  useClosingOnChange();
  const loadFromDisk = (): void => {
    closeDialog();
    void autosave.keepVersion(open.id, open.snapshot.text).catch(() => undefined);
    updateDocument(open.id, (current) => ({
      ...withText(current, onDisk.text),
      form: onDisk.form,
      savedText: onDisk.text,
    }));
    offerUndo(`Loaded ${labelOf(open)} from disk, in place of your text.`);
  };
  const overwrite = (): void => {
    closeDialog();
    onOverwrite();
  };
  return (
    <Sheet
      title={`${open.name} has changed on disk`}
      className="wide"
      actions={
        <>
          <button type="button" className="button" onClick={loadFromDisk}>
            Load from disk
          </button>
          <button type="button" className="button primary" onClick={overwrite}>
            Overwrite
          </button>
        </>
      }
    >
      <p>
        Overwriting would remove what is marked − and add what is marked +. The replaced text is kept under
        Changes.
      </p>
      <TextDiff before={onDisk.text} after={open.snapshot.text} language={open.snapshot.syntax.id} />
    </Sheet>
  );
}
