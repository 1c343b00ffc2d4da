import type { OpenDocument } from '../../state/document.ts';
import { withText } from '../../state/documents.ts';
import { offerUndo } from '../../state/editing.ts';
import { documentById, updateDocument } from '../../state/store.ts';
import { readVersions, readVersionTimes, type Version } from './database.ts';
import { entryOf } from './ledger.ts';
import { keepVersion } from './storing.ts';

export type { Version } from './database.ts';

/** Changes whenever the list of a document's versions may have changed. */
export function versionsRevision({ id }: OpenDocument): unknown {
  return entryOf(id).stored;
}

/** The times of a document's earlier versions, oldest first. */
export function listVersionTimes(id: number): Promise<number[]> {
  return readVersionTimes(entryOf(id).uid);
}

export async function readVersion(id: number, time: number): Promise<Version | undefined> {
  return (await readVersions(entryOf(id).uid, time, time))[0];
}

/** Replaces the active document's text and offers Undo. `description` follows "Restored NAME to". */
export function restoreVersion(id: number, text: string, description: string): void {
  const document = documentById(id);
  if (!document) return;
  void keepVersion(id, document.snapshot.text).catch(() => undefined);
  updateDocument(id, (current) => withText(current, text));
  offerUndo(`Restored ${document.name} to ${description}.`);
}
