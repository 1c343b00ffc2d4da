import { isList, isObject } from '../../core/value.ts';
import { studio } from '../../state/store.ts';
import { storagePrefix } from '../preferences.ts';
import { deleteUnlessChanged, writeUnlessChanged } from './database.ts';
import { deletedEntries, entryOf, isUnstored, recordOf } from './ledger.ts';
import { conflictName, randomId, readRecord } from './records.ts';

// A closing page cannot wait for IndexedDB. Local storage is written at once, so what is not stored yet goes
// there, and the next visit carries it over.

const prefix = `${storagePrefix}journal:`;
const ownKey = prefix + randomId();

/** False when there is something to keep and no room for it. */
export function writeJournal(): boolean {
  const writes = studio
    .getState()
    .documents.filter(isUnstored)
    .map((open) => {
      const { stored, pending } = entryOf(open.id);
      return { record: recordOf(open), known: [stored?.stamp, pending] };
    });
  const deletions = deletedEntries().map(([, { uid, stored }]) => ({ deleted: uid, stamp: stored?.stamp }));
  try {
    if (writes.length + deletions.length > 0)
      localStorage.setItem(ownKey, JSON.stringify([...writes, ...deletions]));
    else localStorage.removeItem(ownKey);
    return true;
  } catch {
    return writes.length === 0;
  }
}

export function hasJournal(): boolean {
  return journalKeys().includes(ownKey);
}

function journalKeys(): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

function notesAt(key: string): readonly unknown[] {
  try {
    const notes: unknown = JSON.parse(localStorage.getItem(key) ?? '[]');
    return isList(notes) ? notes : [];
  } catch {
    return [];
  }
}

/** Carries over what closed tabs left. A journal that cannot be read in full is left where it is. */
export async function replayJournals(): Promise<void> {
  for (const key of journalKeys()) {
    let whole = true;
    for (const note of notesAt(key).filter((one) => isObject(one))) {
      const record = readRecord(note.record);
      const known = isList(note.known) ? note.known.filter((stamp) => typeof stamp === 'string') : [];
      if (typeof note.deleted === 'string') await deleteUnlessChanged(note.deleted, String(note.stamp));
      else if (typeof record === 'string') whole = false;
      else if (await writeUnlessChanged(record, known, []))
        await writeUnlessChanged({ ...record, uid: randomId(), name: conflictName(record.name) }, [], []);
    }
    if (whole) localStorage.removeItem(key);
  }
}
