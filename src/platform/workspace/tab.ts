import type { OpenDocument } from '../../state/document.ts';
import { withStorage, type StorageState, type Version } from '../../state/storage-state.ts';
import type { StudioStore } from '../../state/store.ts';
import type { Database } from './database.ts';

/** What one tab tells the others about a record. */
export type TabEvent =
  | { readonly event: 'changed'; readonly uid: string }
  /** `basedOn` is the stamp of the lost record that the new one was made from. */
  | { readonly event: 'created'; readonly uid: string; readonly basedOn: string | undefined }
  | { readonly event: 'deleted'; readonly uid: string; readonly versions: readonly Version[] };

/** A bare uid is all that the first release sends or understands. It stands for a change or a deletion. */
export type TabMessage = TabEvent | string;

/** What the autosave of one browser tab works with. */
export interface Tab {
  readonly store: StudioStore;
  readonly database: Database;
  readonly broadcast: (message: TabMessage) => void;
  /** Resolves once the page has had the chance to draw what is in the store. */
  readonly nextPaint: () => Promise<unknown>;
}

/** Looks in the list and in the trash. */
export function documentByUid({ store }: Tab, uid: string): OpenDocument | undefined {
  const { documents, trash } = store.getState();
  return [...documents, ...trash].find(({ storage }) => storage.uid === uid);
}

/** Updates a document in the list or in the trash: the user may move it while a write is under way. */
export function updateStorage({ store }: Tab, id: number, change: Partial<StorageState>): void {
  const update = (list: readonly OpenDocument[]): OpenDocument[] =>
    list.map((document) => (document.id === id ? withStorage(document, change) : document));
  store.setState(({ documents, trash }) => ({ documents: update(documents), trash: update(trash) }));
}
