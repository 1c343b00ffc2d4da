import { count } from '../../core/wording.ts';
import type { OpenDocument } from '../../state/document.ts';
import { activate, addDocuments } from '../../state/documents.ts';
import { notify } from '../../state/notices.ts';
import { activeDocument } from '../../state/store.ts';
import { handles, isFileHandle } from '../in-place.ts';
import { openedTime, readAll, readHandle, readVersions, savedTime, sweep } from './database.ts';
import { replayJournals } from './journal.ts';
import { ledger, type LedgerEntry } from './ledger.ts';
import { documentFrom, type StoredDocument } from './records.ts';
import { wasActive, withView } from './views.ts';

interface Loaded {
  readonly open: OpenDocument;
  readonly entry: LedgerEntry;
}

export async function loadRecord(stored: StoredDocument): Promise<Loaded> {
  const { uid, added } = stored;
  const [fresh, marks, handle] = await Promise.all([
    documentFrom(stored),
    readVersions(uid, openedTime, savedTime),
    readHandle(uid),
  ]);
  const openedText = marks.find(({ time }) => time === openedTime)?.text ?? stored.text;
  const savedText = marks.find(({ time }) => time === savedTime)?.text ?? openedText;
  // A document that was renamed no longer stands for its file.
  if (isFileHandle(handle) && handle.name === stored.name) handles.set(fresh.id, handle);
  return {
    open: withView({ ...fresh, openedText, savedText, inPlace: handles.has(fresh.id) }, uid),
    // A record that a journal left has no versions yet, so it is written once more.
    entry: { uid, added, stored, savedText: marks.length > 0 ? savedText : undefined, versioned: 0 },
  };
}

/** Into the ledger and the list at once: an entry without its document would count as deleted. */
export function adopt(loaded: readonly Loaded[]): void {
  for (const { open, entry } of loaded) ledger.set(open.id, entry);
  addDocuments(loaded.map(({ open }) => open));
}

/** Brings back every record that can be read, and leaves the others as they are. */
export async function loadWorkspace(): Promise<void> {
  // With the storage full, the journals wait for another visit, and the rest can still be read.
  await replayJournals().catch(() =>
    notify(
      'warning',
      'The last edits of an earlier visit could not be stored yet. They are kept for the next.',
    ),
  );
  const records = await readAll();
  const known = new Set([...ledger.values()].map(({ uid }) => uid));
  const sound = records.filter((record) => typeof record !== 'string').filter(({ uid }) => !known.has(uid));
  const results = await Promise.allSettled(sound.toSorted((a, b) => a.added - b.added).map(loadRecord));
  const loaded = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  adopt(loaded);
  const front = loaded.find(({ entry }) => wasActive(entry.uid)) ?? loaded.at(-1);
  if (front && !activeDocument()) activate(front.open.id);

  const newer = records.filter((record) => record === 'newer').length;
  const damaged = records.filter((record) => record === 'damaged').length;
  const unloaded = results.length - loaded.length;
  if (newer > 0)
    notify(
      'error',
      `${count(newer, 'document was', 'documents were')} stored by a newer version of the editor, and left untouched. Reload to get that version.`,
    );
  if (damaged > 0)
    notify(
      'error',
      `${count(damaged, 'stored document')} could not be read, and ${damaged === 1 ? 'was' : 'were'} left untouched.`,
    );
  if (unloaded > 0)
    notify(
      'error',
      `Part of the editor did not load, so ${count(unloaded, 'stored document is', 'stored documents are')} not on show. Nothing is lost: try a reload.`,
    );
  await sweep();
}
