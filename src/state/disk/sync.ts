import { oncePer } from '../../core/collections/memo.ts';
import { createQueue, type Enqueue } from '../../core/collections/queue.ts';
import { encodeFile, type FileText } from '../../core/file/codec.ts';
import { VersionConflict } from '../../repository/folder.ts';
import { labelOf, type OpenDocument } from '../document.ts';
import { addNotice } from '../notices.ts';
import { sameEncoding } from '../storage-state.ts';
import { documentById, updateDocument, type StudioStore } from '../store.ts';
import { reconcile, type Outcome } from './reconcile.ts';

/** One file on disk, in a repository or behind a file handle. The methods mean what those of a `Folder` do. */
export interface DiskFile {
  readonly read: () => Promise<(FileText & { readonly version: string }) | undefined>;
  readonly write: (bytes: Uint8Array<ArrayBuffer>, lastSeen: string | undefined) => Promise<unknown>;
}

const queueOf = oncePer<StudioStore, Enqueue>(createQueue);

/** Runs a tab's reads and writes one at a time, so that a read from before a save is never applied after it. */
export function inTurn<Result>(store: StudioStore, job: () => Result | Promise<Result>): Promise<Result> {
  return queueOf(store)(job);
}

/** Whether a document is still connected to the file that it had earlier. */
function hasSameFile(earlier: OpenDocument, now: OpenDocument | undefined): now is OpenDocument {
  return now?.name === earlier.name && now.origin?.id === earlier.origin?.id;
}

interface Pulled {
  readonly document: OpenDocument;
  readonly outcome: Outcome;
  readonly onDisk: Awaited<ReturnType<DiskFile['read']>>;
}

/** Reads a document's file and reconciles the two. Returns undefined if it was deleted or renamed meanwhile. Call it inside `inTurn`. */
export async function pull(
  store: StudioStore,
  target: OpenDocument,
  file: DiskFile,
): Promise<Pulled | undefined> {
  const base = documentById(target.id, store.getState())?.savedText;
  const onDisk = await file.read();
  const current = documentById(target.id, store.getState());
  if (!hasSameFile(target, current)) return undefined;
  // Another tab has saved it, perhaps after the read.
  if (current.savedText !== base) return pull(store, target, file);
  const { document, outcome } = reconcile(current, onDisk);
  if (document !== current) updateDocument(document.id, () => document, store);
  if (outcome === 'merged')
    addNotice(store, {
      tone: 'done',
      message: `${labelOf(document)} changed on disk, and the change was merged with your edits.`,
    });
  return { document, outcome, onDisk };
}

export interface SaveOptions {
  /** The text on disk that the user has agreed to replace, and a function that keeps a copy of it first. */
  readonly overwrite?: { readonly text: string; readonly keep: () => Promise<unknown> };
  /** False to leave a file that was deleted on disk as it is. */
  readonly recreate?: boolean;
}

export type SaveResult = 'saved' | 'conflict' | 'missing';

/** How often a save starts again because the file changed between its read and its write. */
const maxAttempts = 3;

async function push(
  store: StudioStore,
  target: OpenDocument,
  file: DiskFile,
  { overwrite, recreate = true }: SaveOptions,
): Promise<SaveResult> {
  const pulled = await pull(store, target, file);
  if (!pulled) throw new Error('It was renamed or deleted in the editor meanwhile.');
  const { document, outcome, onDisk } = pulled;
  if (outcome === 'missing' && !recreate) return 'missing';
  if (outcome === 'conflict') {
    if (!overwrite || overwrite.text !== onDisk?.text) return 'conflict';
    await overwrite.keep();
  }
  const { text } = document.snapshot;
  if (onDisk?.text !== text || !sameEncoding(onDisk.form, document.form))
    await file.write(await encodeFile({ text, form: document.form }), onDisk?.version);

  // The user may have typed on, or deleted the document. Only the text that was written counts as saved.
  const markWritten = (current: OpenDocument): OpenDocument => {
    if (current.id !== document.id || !hasSameFile(document, current)) return current;
    const { origin, form } = current;
    const written = origin && form === document.form ? { ...origin, encodingEdited: undefined } : origin;
    return { ...current, origin: written, savedText: text, diskProblem: undefined };
  };
  store.setState(({ documents, trash }) => ({
    documents: documents.map(markWritten),
    trash: trash.map(markWritten),
  }));
  return 'saved';
}

/** Merges what has changed on disk into a document, and writes the result over exactly the version that it read. */
export function saveToDisk(
  store: StudioStore,
  document: OpenDocument,
  file: DiskFile,
  options: SaveOptions = {},
): Promise<SaveResult> {
  return inTurn(store, async () => {
    for (let attempt = 1; ; attempt += 1) {
      try {
        return await push(store, document, file, options);
      } catch (error) {
        if (!(error instanceof VersionConflict)) throw error;
        if (attempt === maxAttempts) throw new Error('Another program keeps changing it.', { cause: error });
      }
    }
  });
}
