import { labelOf, type OpenDocument } from '../../state/document.ts';
import { withText } from '../../state/documents.ts';
import { offerUndo } from '../../state/dispatch.ts';
import type { Version } from '../../state/storage-state.ts';
import { documentById, updateDocument } from '../../state/store.ts';
import { autosave, database } from './browser-autosave.ts';

/** Changes whenever the list of a document's versions may have changed. */
export function versionsRevision({ storage }: OpenDocument): string {
  return `${storage.stored?.stamp} ${storage.lastVersionTime}`;
}

/** The times of a document's earlier versions, oldest first. */
export async function listVersionTimes(id: number): Promise<number[]> {
  const document = documentById(id);
  return document ? database.readVersionTimes(document.storage.uid) : [];
}

/** Rejects with a message for the user if the version is gone. */
export async function readVersion(id: number, time: number): Promise<Version> {
  const uid = documentById(id)?.storage.uid ?? '';
  const [version] = await database.readVersions(uid, time).catch(() => []);
  if (!version) throw new Error('It is no longer in the browser’s storage.');
  return version;
}

/** Replaces the active document's text and offers Undo. `description` follows "Restored NAME to". */
export function restoreVersion(id: number, text: string, description: string): void {
  const document = documentById(id);
  if (!document) return;
  // Undo still has the text if this fails.
  void autosave.keepVersion(id, document.snapshot.text).catch(() => undefined);
  updateDocument(id, (current) => withText(current, text));
  offerUndo(`Restored ${labelOf(document)} to ${description}.`);
}
