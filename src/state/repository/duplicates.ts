import { activate, closeDocument, withUniqueLabels } from '../document-list.ts';
import type { OpenDocument } from '../document.ts';
import { addNotice } from '../notices.ts';
import { updateDocument, type StudioStore } from '../store.ts';
import { isPlainCopy, repositoryDocuments } from './documents.ts';

/** The choice depends only on stored data, so that every tab keeps the same document. */
function keepOne(store: StudioStore, older: OpenDocument, newer: OpenDocument): void {
  const [dropped, kept] = isPlainCopy(newer) ? [newer, older] : [older, newer];
  if (!isPlainCopy(dropped)) {
    updateDocument(newer.id, (one) => ({ ...one, origin: undefined, diskProblem: undefined }), store);
    addNotice(store, {
      tone: 'warning',
      message: `${newer.name} was edited in two documents. Both are kept, and the newer is now under Documents.`,
    });
    return;
  }
  if (store.getState().activeId === dropped.id) activate(kept.id, store);
  closeDocument(dropped.id, store);
  const others = store.getState().documents.filter(({ id }) => id !== kept.id);
  updateDocument(kept.id, (one) => withUniqueLabels([one], others)[0] ?? one, store);
}

/**
 * Leaves each file with one document, since the sidebar leads to only one. A second appears when two tabs open a
 * file at once, or when a deletion is undone after the file was opened again.
 */
export function resolveDuplicates(store: StudioStore): void {
  const byPath = new Map<string, OpenDocument>();
  for (const document of repositoryDocuments(store.getState())) {
    const older = byPath.get(document.name);
    if (older) {
      keepOne(store, older, document);
      resolveDuplicates(store);
      return;
    }
    byPath.set(document.name, document);
  }
}
