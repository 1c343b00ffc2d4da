import { isList, isObject } from '../../core/value.ts';
import type { OpenDocument } from '../../state/document.ts';
import { awaitsDeletion, randomId, storageStatus } from '../../state/storage-state.ts';
import type { Studio, StudioStore } from '../../state/store.ts';
import { storagePrefix } from '../preferences.ts';
import { readRecord, recordOf, type StoredDocument } from './records.ts';

// A closing page cannot wait for IndexedDB. Local storage is written at once, so what is not stored yet goes
// there, and the next visit takes it over.

const prefix = `${storagePrefix}journal:`;

/** A write and the stamps that it may replace, or a deletion and the stamp that it may delete. */
export type JournalNote =
  | { readonly record: StoredDocument; readonly known: readonly unknown[] }
  | { readonly deleted: string; readonly stamp: unknown };

export interface Journal {
  /** Notes everything that is not stored yet. Returns the ids of the documents that did not fit. */
  readonly write: () => number[];
  /** Removes the notes that the database has caught up with. */
  readonly prune: () => void;
  /** What other visits have left, by key in local storage. */
  readonly readOthers: () => (readonly [key: string, notes: readonly JournalNote[]])[];
}

function stampsOf({ storage }: OpenDocument): string[] {
  return [storage.stored?.stamp, storage.pendingStamp].filter((stamp) => stamp !== undefined);
}

/** By document id, smallest first, so that one large document does not take the room of all the others. */
function pendingNotes({ documents, trash }: Studio): Map<number, JournalNote[]> {
  const notes = new Map<number, JournalNote[]>();
  for (const document of trash.filter(awaitsDeletion))
    notes.set(
      document.id,
      stampsOf(document).map((stamp) => ({ deleted: document.storage.uid, stamp })),
    );
  const unsaved = documents.filter((document) => storageStatus(document) !== 'saved');
  for (const document of unsaved.toSorted((a, b) => a.snapshot.text.length - b.snapshot.text.length))
    notes.set(document.id, [{ record: recordOf(document, randomId()), known: stampsOf(document) }]);
  return notes;
}

export function createJournal(store: StudioStore): Journal {
  const ownPrefix = `${prefix}${randomId()}-`;
  const written = new Set<number>();

  function prune(): void {
    if (written.size === 0) return;
    const pending = pendingNotes(store.getState());
    for (const id of written) {
      if (pending.has(id)) continue;
      localStorage.removeItem(ownPrefix + id);
      written.delete(id);
    }
  }

  function write(): number[] {
    prune();
    return [...pendingNotes(store.getState())].flatMap(([id, notes]) => {
      try {
        localStorage.setItem(ownPrefix + id, JSON.stringify(notes));
        written.add(id);
        return [];
      } catch {
        return id;
      }
    });
  }

  return { write, prune, readOthers: () => readJournals(ownPrefix) };
}

/** Returns undefined if the entry cannot be read in full, as when a newer release wrote it. */
function readNotes(key: string): JournalNote[] | undefined {
  try {
    const raw: unknown = JSON.parse(localStorage.getItem(key) ?? '[]');
    if (!isList(raw)) return undefined;
    const notes = raw.flatMap((note): JournalNote | [] => {
      if (!isObject(note)) return [];
      if (typeof note.deleted === 'string') return { deleted: note.deleted, stamp: note.stamp };
      const record = readRecord(note.record);
      return typeof record === 'string' ? [] : { record, known: isList(note.known) ? note.known : [] };
    });
    return notes.length === raw.length ? notes : undefined;
  } catch {
    return undefined;
  }
}

function readJournals(exceptPrefix: string): ReturnType<Journal['readOthers']> {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const notes = key.startsWith(prefix) && !key.startsWith(exceptPrefix) && readNotes(key);
      return notes ? [[key, notes] as const] : [];
    });
  } catch {
    return [];
  }
}
