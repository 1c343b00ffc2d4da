import { createQueue } from '../../core/collections/queue.ts';
import { isEdited, type OpenDocument } from '../../state/document.ts';
import { awaitsDeletion, storageStatus, withStorage } from '../../state/storage-state.ts';
import { documentById } from '../../state/store.ts';
import { describeStorageError } from '../errors.ts';
import { createJournal } from './journal.ts';
import { loadWorkspace } from './load-workspace.ts';
import { createMessageHandler, followDeletion } from './other-tabs.ts';
import { updateStorage, type Tab, type TabMessage } from './tab.ts';
import { saveViews } from './views.ts';
import { deleteRecord, nextVersionTime, writeDocument } from './write-document.ts';

/** In milliseconds from the first change to its write. A large text waits longer, since each write copies all of it. */
const minDelay = 250;
const charactersPerMillisecond = 3000;

const watched = ['documents', 'trash', 'activeId'] as const;

export interface Autosave {
  /** Loads the workspace, and keeps it stored from then on. Resolves when every document is listed. */
  readonly start: () => Promise<void>;
  /** Stores what has changed now, and retries what has failed. Failures go into the store: it never rejects. */
  readonly flush: () => Promise<void>;
  readonly receive: (message: TabMessage) => Promise<void>;
  /** Call when the database may have been cleared. Every document is stored again. */
  readonly storeAgain: () => void;
  /** Rejects if the version could not be stored. */
  readonly keepVersion: (id: number, text: string) => Promise<void>;
  /** Writes the journal. Returns false if leaving the page now could lose an edit. */
  readonly prepareToLeave: () => boolean;
}

/** A text that has failed is not tried again on its own until it changes. */
function isDue(document: OpenDocument): boolean {
  return storageStatus(document) !== 'saved' && document.storage.failure?.revision !== document.revision;
}

/** Keeps the documents of a store in a database, in step with other tabs that do the same. */
export function createAutosave(tab: Tab): Autosave {
  const { store, database } = tab;
  const journal = createJournal(store);
  const handleMessage = createMessageHandler(tab);
  // One job at a time, so that a write and another tab's message never interleave.
  const enqueue = createQueue();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function setError(error: string | undefined): void {
    const { storage } = store.getState();
    if (storage.error !== error) store.setState({ storage: { ...storage, error } });
  }

  function markLost(isLost: (uid: string) => boolean): void {
    const { documents } = store.getState();
    const marked = documents.map((document) => {
      const { uid, stored, maybeLost } = document.storage;
      return stored && !maybeLost && isLost(uid)
        ? withStorage(document, { maybeLost: true, failure: undefined })
        : document;
    });
    if (marked.some((document, index) => document !== documents[index]))
      store.setState({ documents: marked });
  }

  function dropDiscarded(): void {
    const { trash } = store.getState();
    const kept = trash.filter((document) => !document.storage.discarded || awaitsDeletion(document));
    if (kept.length < trash.length) store.setState({ trash: kept });
  }

  async function storeChanges(retry: boolean): Promise<void> {
    if (!store.getState().storage.loaded) {
      await loadWorkspace(tab, journal);
      store.setState({ storage: { loaded: true } });
    }
    const { documents, trash } = store.getState();
    saveViews(store.getState());

    // A record can be missing because another tab deleted it, and its message has not been handled yet.
    const keys = new Set(await database.keys());
    for (const { storage } of documents) {
      const { uid, stored } = storage;
      if (stored && !keys.has(uid) && (await database.wasDeleted(uid, stored.stamp)))
        await followDeletion(tab, uid, []);
    }
    // Otherwise storage was cleared without an event. The write waits for the next round, since a tab of the first
    // release leaves no tombstone, and its message may still arrive.
    markLost((uid) => !keys.has(uid));

    const deleted = trash.filter(awaitsDeletion);
    let error: string | undefined;
    for (const { storage } of deleted)
      await deleteRecord(tab, storage.uid).catch((cause: unknown) => (error = describeStorageError(cause)));
    // A deletion may have made room.
    const retryAll = retry || deleted.length > 0;
    const due = documents.filter((one) => (retryAll ? storageStatus(one) !== 'saved' : isDue(one)));
    for (const { id } of due.toSorted((a, b) => a.snapshot.text.length - b.snapshot.text.length))
      await writeDocument(tab, id);
    journal.prune();
    dropDiscarded();
    setError(error);
  }

  function save(retry: boolean): Promise<void> {
    clearTimeout(timer);
    timer = undefined;
    return enqueue(() => storeChanges(retry)).catch((error: unknown) =>
      setError(describeStorageError(error)),
    );
  }

  function schedule(): void {
    if (timer !== undefined) return;
    const due = store.getState().documents.filter(isDue);
    const length = due.reduce((sum, { snapshot }) => sum + snapshot.text.length, 0);
    timer = setTimeout(() => void save(false), minDelay + length / charactersPerMillisecond);
  }

  return {
    start() {
      store.subscribe((state, before) => {
        if (watched.some((key) => state[key] !== before[key])) schedule();
      });
      return save(false);
    },
    flush: () => save(true),
    // A record that cannot be followed now is still in the database, and is found at the next write.
    receive: (message) => enqueue(() => handleMessage(message)).catch(() => undefined),
    storeAgain: () => markLost(() => true),
    async keepVersion(id, text) {
      await save(false);
      await enqueue(async () => {
        const document = documentById(id, store.getState());
        if (!document) throw new Error('The document was deleted.');
        const time = nextVersionTime(document);
        await database.addVersions(document.storage.uid, [{ time, text }]);
        updateStorage(tab, id, { lastVersionTime: time });
      });
    },
    prepareToLeave() {
      const { documents, storage } = store.getState();
      if (storage.loaded) saveViews(store.getState());
      const unnoted = journal.write();
      return !documents.some((document) => {
        const status = storageStatus(document);
        const isAtRisk = unnoted.includes(document.id) || status === 'failed' || storage.error !== undefined;
        return status !== 'saved' && isAtRisk && isEdited(document);
      });
    },
  };
}
