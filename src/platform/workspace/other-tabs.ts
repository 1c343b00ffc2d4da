import type { Syntax } from '../../core/syntax/syntax.ts';
import { activate, addDocuments, closeDocument, deleteDocument } from '../../state/document-list.ts';
import { labelOf, type OpenDocument } from '../../state/document.ts';
import { isPlainCopy, pathInRepository } from '../../state/repository/documents.ts';
import {
  awaitsDeletion,
  contentOf,
  hasUnstoredChanges,
  randomId,
  sameContent,
  storageStatus,
  withStorage,
  type Version,
} from '../../state/storage-state.ts';
import { documentById, updateDocument } from '../../state/store.ts';
import { asStored, documentFromEntry, withContent } from './load-workspace.ts';
import { syntaxOfContent } from './records.ts';
import { documentByUid, updateStorage, type Tab, type TabEvent, type TabMessage } from './tab.ts';

/** Loads what another tab has written. A document with unstored changes is left alone until its next write compares the two. */
export async function pullRecord(tab: Tab, uid: string, syntax?: Syntax): Promise<void> {
  const { store, database } = tab;
  const entry = await database.read(uid);
  if (typeof entry !== 'object') return;
  const own = documentByUid(tab, uid);
  const owner = own?.snapshot.syntax.owner;
  const { contract } = entry.record;
  // The other tab chose a kind that has another syntax. The record may change while that loads, so it is read again.
  if (!syntax && owner && contract !== null && contract !== owner) {
    await pullRecord(tab, uid, await syntaxOfContent(entry.record));
    return;
  }
  if (own && documentById(own.id, store.getState())) {
    if (storageStatus(own) === 'saved' && own.storage.stored?.stamp !== entry.record.stamp)
      updateDocument(own.id, () => asStored(withContent(tab, own, entry.record, syntax), entry), store);
    return;
  }
  if (own && awaitsDeletion(own)) return;
  if (own && (own.storage.deletedAsStored || sameContent(contentOf(own), entry.record))) {
    // Another tab has undone the deletion.
    const restored = asStored(withContent(tab, own, entry.record, syntax), entry);
    addDocuments([withStorage(restored, { pendingVersions: undefined })], store);
    // That tab stores the versions again too, unless it runs the first release.
    await database.addVersions(uid, own.storage.pendingVersions ?? []).catch(() => undefined);
  } else {
    // The one in the trash has edits that were never stored. Undo brings it back beside the record.
    if (own) updateStorage(tab, own.id, { uid: randomId() });
    addDocuments([await documentFromEntry(entry)], store);
  }
  const { activeId, documents } = store.getState();
  if (activeId === undefined) activate(documents.at(-1)?.id, store);
}

/** Tabs close unedited repository files automatically. That gets no notice here, and does not close the visible file. */
function removeFromList({ store }: Tab, own: OpenDocument): void {
  const state = store.getState();
  const isInView = state.activeId === own.id && pathInRepository(own, state) !== undefined;
  if (!isPlainCopy(own)) deleteDocument(own, store, `${labelOf(own)} was deleted in another tab.`);
  else if (!isInView) closeDocument(own.id, store);
}

/** Runs twice for one deletion if this tab finds the tombstone before the message, which brings the versions. */
export async function followDeletion(tab: Tab, uid: string, versions: readonly Version[]): Promise<void> {
  if ((await tab.database.keys()).includes(uid)) return;
  const own = documentByUid(tab, uid);
  if (!own) return;
  const deletedAsStored = !hasUnstoredChanges(own);
  const isListed = documentById(own.id, tab.store.getState()) !== undefined;
  if (isListed && deletedAsStored) removeFromList(tab, own);
  updateStorage(tab, own.id, {
    ...(own.storage.stored && { stored: undefined, deletedAsStored }),
    ...(versions.length > 0 && { pendingVersions: versions }),
  });
}

async function followEvent(tab: Tab, message: TabEvent): Promise<void> {
  // Without its tombstone, storage has been cleared since, and may have held a later text.
  if (message.event === 'deleted' && (await tab.database.wasDeleted(message.uid)))
    await followDeletion(tab, message.uid, message.versions);
  const own = documentByUid(tab, message.uid);
  if (message.event === 'created' && own?.storage.stored) {
    // The record that this tab knows was lost. Unless the new one continues it, this tab's text is stored nowhere.
    const isContinued = own.storage.stored.stamp === message.basedOn;
    updateStorage(tab, own.id, isContinued ? { maybeLost: false } : { stored: undefined });
  }
  await pullRecord(tab, message.uid);
}

/** Tells the other tabs, and repeats the uid for those that still run the first release. */
export function publish(tab: Tab, event: TabEvent): void {
  tab.broadcast(event);
  tab.broadcast(event.uid);
}

export function createMessageHandler(tab: Tab): (message: TabMessage) => Promise<void> {
  const expectedRepeats = new Set<string>();
  return async (message) => {
    if (typeof message !== 'string') {
      expectedRepeats.add(message.uid);
      await followEvent(tab, message);
    } else if (!expectedRepeats.delete(message)) {
      // From the first release. It is a deletion only if the record turns out to be gone.
      await followDeletion(tab, message, []);
      await pullRecord(tab, message);
    }
  };
}
