import { useEffect, useState, type ReactNode } from 'react';
import { isFileHandle } from '../../platform/in-place.ts';
import { openPastedText, syntaxOfPaste, type IncomingFile } from '../../platform/open-files.ts';
import { notify } from '../../state/notices.ts';
import { activeDocument } from '../../state/store.ts';
import { dialogs } from '../kit/dialogs.ts';
import { isTextEntry } from '../kit/keys.ts';
import type { FolderSource } from '../repository/open-folder.ts';
import { openFolder } from '../repository/stub.ts';
import { receiveFiles } from './receive-files.ts';
import { screenOf, screens } from './screen.ts';
import './drop.css';

function carriesFiles(event: DragEvent): boolean {
  return event.dataTransfer?.types.includes('Files') ?? false;
}

function isDirectory(entry: FileSystemEntry | null): entry is FileSystemDirectoryEntry {
  return entry?.isDirectory === true;
}

/** A folder opens as the repository. A tab has only one, so of several folders the first is taken. */
async function openDropped({ items }: DataTransfer): Promise<void> {
  // All of them are requested at once, since the list is emptied when the event is over.
  const dropped = [...items].map((item) => ({
    file: item.getAsFile(),
    entry: item.webkitGetAsEntry(),
    pendingHandle: item.getAsFileSystemHandle?.().catch(() => null),
  }));
  const folders: FolderSource[] = [];
  const files: IncomingFile[] = [];
  for (const { file, entry, pendingHandle } of dropped) {
    const handle = await pendingHandle;
    if (handle && handle instanceof FileSystemDirectoryHandle) folders.push({ handle });
    else if (isDirectory(entry)) folders.push({ entry });
    else if (file) files.push({ file, handle: isFileHandle(handle) ? handle : undefined });
  }
  await receiveFiles(files);
  if (folders.length > 1)
    notify('warning', 'Only one repository can be open, so the first folder was opened.');
  if (folders[0]) await openFolder(folders[0]);
}

async function openPaste(text: string): Promise<void> {
  // The visible document's screen is asked first.
  for (const { takePaste } of new Set([screenOf(activeDocument()), ...Object.values(screens.byContractId)])) {
    // A document must still open if a screen's code cannot be loaded.
    if (await takePaste?.(text).catch(() => false)) return;
  }
  if (syntaxOfPaste(text) !== 'json' || /[{[]/.test(text)) await openPastedText(text);
  else
    notify('warning', 'The pasted text is not a document in JSON, YAML or Markdown, so nothing was opened.');
}

/** A paste outside any text box opens what was pasted. */
function onPaste({ clipboardData, target, defaultPrevented }: ClipboardEvent): void {
  if (!clipboardData || defaultPrevented || isTextEntry(target) || dialogs.getState().shown) return;
  const text = clipboardData.getData('text/plain');
  if (clipboardData.files.length > 0) void receiveFiles([...clipboardData.files].map((file) => ({ file })));
  else void openPaste(text);
}

/** Opens what is dropped or pasted on the page. */
export function DropAndPaste(): ReactNode {
  const [dropping, setDropping] = useState(false);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const onFileDrag = (event: DragEvent): void => {
      if (!carriesFiles(event)) return;
      // Otherwise the browser would leave the page for the file, or Monaco would type its name.
      event.preventDefault();
      // A dialog works on the document behind it, which must stay the same.
      if (dialogs.getState().shown) {
        if (event.dataTransfer) event.dataTransfer.dropEffect = 'none';
        return;
      }
      // Some parts of a form take files as their content.
      const taken = event.target instanceof Element && event.target.closest('[data-takes-files]') !== null;
      if (!taken) event.stopPropagation();
      setDropping(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop' && !taken && event.dataTransfer) void openDropped(event.dataTransfer);
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, onFileDrag, { capture: true, signal });
    addEventListener('paste', onPaste, { signal });
    return () => listening.abort();
  }, []);

  return (
    dropping && (
      <div className="drop-veil">
        <span>Drop to open</span>
      </div>
    )
  );
}
