import type { ReactNode } from 'react';
import { encodeFile, type FileText } from '../../core/file/encoding.ts';
import { messageOf } from '../../core/wording.ts';
import { download, exportFile, reportDelivery } from '../../platform/delivering.ts';
import { changedOnDisk, handles, writeInPlace } from '../../platform/in-place.ts';
import { keepVersion } from '../../platform/workspace/storing.ts';
import type { Command } from '../../state/commands.ts';
import type { OpenDocument } from '../../state/document.ts';
import { markSaved, withSuffix, withText } from '../../state/documents.ts';
import { notify } from '../../state/notices.ts';
import { updateDocument } from '../../state/store.ts';
import { TextDiff } from '../changes/TextDiff.tsx';
import { Sheet } from '../kit/Dialog.tsx';
import { closeDialog, showDialog } from '../kit/dialogs.ts';

export const saveCommand: Command = {
  id: 'save',
  label: 'Save',
  fullLabel: 'Save to the file, or download',
  keys: ['Mod+S'],
  effect: ({ document }) => document && (() => save(document)),
};

/** Writes back to the file that it came from, where there is one. `seen` is a text on disk that the user has agreed to overwrite. */
async function save(open: OpenDocument, seen?: string): Promise<void> {
  const handle = open.inPlace ? handles.get(open.id) : undefined;
  if (!handle) return download(open);
  try {
    const onDisk = await changedOnDisk(open, handle);
    if (onDisk && onDisk.text !== seen) return showDialog(<ChangedOnDisk open={open} onDisk={onDisk} />);
    if (onDisk) await keepVersion(open.id, onDisk.text).catch(() => offerOverwritten(open, onDisk));
    await writeInPlace(open, handle);
    markSaved(open);
    return await reportDelivery(open, 'Saved');
  } catch (error) {
    return notify('error', `Could not save ${open.name}. ${messageOf(error)}`, {
      label: 'Download instead',
      run: () => void download(open),
    });
  }
}

function offerOverwritten({ name }: OpenDocument, onDisk: FileText): void {
  notify('error', `The text that ${name} had on disk could not be kept in this browser.`, {
    label: 'Download it',
    run: () => void exportFile(withSuffix(name, 'overwritten'), () => encodeFile(onDisk)),
    rescues: true,
  });
}

function ChangedOnDisk({
  open,
  onDisk,
}: {
  readonly open: OpenDocument;
  readonly onDisk: FileText;
}): ReactNode {
  const take = (): void => {
    closeDialog();
    void keepVersion(open.id, open.snapshot.text).catch(() => undefined);
    updateDocument(open.id, (current) => ({
      ...withText(current, onDisk.text),
      form: onDisk.form,
      savedText: onDisk.text,
    }));
    notify('done', `Loaded ${open.name} from disk. Undo brings your text back.`);
  };
  const overwrite = (): void => {
    closeDialog();
    void save(open, onDisk.text);
  };
  return (
    <Sheet
      title={`${open.name} has changed on disk`}
      className="wide"
      actions={
        <>
          <button type="button" className="button" onClick={take}>
            Load from disk
          </button>
          <button type="button" className="button primary" onClick={overwrite}>
            Overwrite
          </button>
        </>
      }
    >
      <p>
        Overwriting would remove what is marked − and add what is marked +. The text that gives way is kept
        under Changes.
      </p>
      <TextDiff before={onDisk.text} after={open.snapshot.text} language={open.snapshot.syntax.id} />
    </Sheet>
  );
}
