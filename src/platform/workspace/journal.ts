import { isList, isObject } from '../../core/document/value.ts';
import type { OpenDocument } from '../../state/document.ts';
import { awaitsDeletion, randomId, storageStatus } from '../../state/storage-state.ts';
import type { Studio, StudioStore } from '../../state/store.ts';
import { storagePrefix } from '../preferences.ts';
import { readRecord, recordOf, type StoredDocument } from './records.ts';

// A closing page cannot wait for IndexedDB. Local storage is written at once, so what is not stored yet goes
// there, and the next visit loads it from there.

const prefix = `${storagePrefix}journal:`;

/** The texts that the Changes tab and the edited mark compare with. A note has those that differ from its text, if they fit. */
interface Baselines {
  readonly openedText?: string;
  readonly savedText?: string;
}

/** A write and the stamps that it may replace, or a deletion and the stamp that it may delete. */
export type JournalNote =
  | { readonly record: StoredDocument; readonly known: readonly unknown[]; readonly baselines?: Baselines }
  | { readonly deleted: string; readonly stamp: unknown };

export interface Journal {
  /** Writes a note for everything that is not stored yet. Returns the ids of the documents that did not fit. */
  readonly write: () => number[];
  /** Removes the notes that the database has caught up with. */
  readonly prune: () => void;
  /** What other visits have left, by key in local storage. */
  readonly readOthers: () => (readonly [key: string, notes: readonly JournalNote[]])[];
}

function stampsOf({ storage }: OpenDocument): string[] {
  return [storage.stored?.stamp, storage.pendingStamp].filter((stamp) => stamp !== undefined);
}

function baselinesOf({ snapshot, openedText, savedText }: OpenDocument): Baselines {
  return {
    ...(openedText !== snapshot.text && { openedText }),
    ...(savedText !== openedText && { savedText }),
  };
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
    notes.set(document.id, [
      { record: recordOf(document, randomId()), known: stampsOf(document), baselines: baselinesOf(document) },
    ]);
  return notes;
}

function withoutBaselines(note: JournalNote): JournalNote {
  return 'record' in note ? { record: note.record, known: note.known } : note;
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

  /** Returns false if the notes do not fit. */
  function put(id: number, notes: readonly JournalNote[]): boolean {
    try {
      localStorage.setItem(ownPrefix + id, JSON.stringify(notes));
      written.add(id);
      return true;
    } catch {
      return false;
    }
  }

  function write(): number[] {
    prune();
    const pending = [...pendingNotes(store.getState())];
    // The texts are written first, and the baselines only if there is still room.
    const unnoted = pending.flatMap(([id, notes]) => (put(id, notes.map(withoutBaselines)) ? [] : id));
    for (const [id, notes] of pending) if (!unnoted.includes(id)) put(id, notes);
    return unnoted;
  }

  return { write, prune, readOthers: () => readJournals(ownPrefix) };
}

function readBaselines(raw: unknown): Baselines | undefined {
  if (!isObject(raw)) return undefined;
  const { openedText, savedText } = raw;
  return {
    ...(typeof openedText === 'string' && { openedText }),
    ...(typeof savedText === 'string' && { savedText }),
  };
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
      return typeof record === 'string'
        ? []
        : { record, known: isList(note.known) ? note.known : [], baselines: readBaselines(note.baselines) };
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
