import { emptyHistory } from '../../core/document/history.ts';
import { encodeFile, fromText } from '../../core/file/codec.ts';
import { isRelativePath } from '../../core/syntax/file-names.ts';
import { VersionConflict } from '../../repository/folder.ts';
import { PathIndex } from '../../repository/paths.ts';
import type { Origin } from '../disk/link.ts';
import { inTurn, type DiskFile } from '../disk/sync.ts';
import { activate, addDocuments, closeDocument } from '../document-list.ts';
import { createDocument, type OpenDocument } from '../document.ts';
import { withName } from '../documents.ts';
import { draftsOf } from '../drafts.ts';
import { documentById, studio, updateDocument, type StudioStore } from '../store.ts';
import { documentAtPath, isPlainCopy, repositoryDocuments } from './documents.ts';
import type { OpenRepository } from './open-repository.ts';

/** Of the files that were only looked at, this many stay open as documents. */
const maxUntouched = 10;

export function fileIn({ folder }: OpenRepository, path: string, store: StudioStore = studio): DiskFile {
  return {
    async read() {
      const content = await folder.read(path);
      if (!content) return undefined;
      return { ...(await store.getState().registry.decode(path, content.bytes)), version: content.version };
    },
    write: (bytes, lastSeen) =>
      folder.write?.(path, bytes, lastSeen) ?? Promise.reject(new Error(`${folder.name} is open read-only.`)),
  };
}

function requireRepository(store: StudioStore): OpenRepository {
  const { repository } = store.getState();
  if (!repository) throw new Error('No repository is open.');
  return repository;
}

function originOf({ id, name }: OpenRepository): Origin {
  return { format: 1, id, name };
}

/** Whether a document holds nothing but its file's text: no edit, no earlier version and no choice of the user's. */
function isUntouched(document: OpenDocument): boolean {
  const { history, diskProblem } = document;
  return isPlainCopy(document) && history === emptyHistory && draftsOf(document).length === 0 && !diskProblem;
}

/** Closes the repository's untouched documents, except the `kept` that were opened last. */
export function closeUntouched(store: StudioStore, kept: number): void {
  const untouched = repositoryDocuments(store.getState()).filter(isUntouched);
  for (const { id } of untouched.slice(0, Math.max(0, untouched.length - kept))) closeDocument(id, store);
}

/**
 * Connects a document from another folder to the file with its path in the open repository, as after a checkout was
 * moved. What differs there is merged like any change on disk. Throws an error with a message for the user.
 */
export function connectToRepository({ id, name }: OpenDocument, store: StudioStore = studio): void {
  const origin = originOf(requireRepository(store));
  const other = documentAtPath(name, store.getState());
  if (other && !isUntouched(other))
    throw new Error(
      `This folder’s ${name} has been edited here too. Delete that document from this browser first.`,
    );
  if (other) closeDocument(other.id, store);
  updateDocument(
    id,
    (one) => ({
      ...one,
      nameNumber: other?.nameNumber === 1 ? 1 : one.nameNumber,
      origin: { ...one.origin, ...origin },
    }),
    store,
  );
}

const latestRequests = new WeakMap<StudioStore, object>();

/**
 * Shows a file of the open repository as a document, or the target of a symbolic link. Of several calls under way,
 * the last one's file is shown, unless the user has turned to another document meanwhile.
 * Rejects with a message for the user.
 */
export async function openPath(path: string, store: StudioStore = studio): Promise<OpenDocument> {
  const repository = requireRepository(store);
  const { listing } = repository;
  const real = listing?.links.length ? new PathIndex({ ...listing, files: [] }).realPath(path) : path;
  const request = { shownId: store.getState().activeId };
  latestRequests.set(store, request);

  if (!documentAtPath(real, store.getState())) {
    const { registry } = store.getState();
    const file = await fileIn(repository, real, store).read();
    if (!file) throw new Error('It has been moved or deleted.');
    const syntax = await registry.syntaxForEditing({ name: real, text: file.text });
    if (repository.session.signal.aborted) throw new Error(`${repository.name} was closed.`);
    if (!documentAtPath(real, store.getState()))
      addDocuments(
        [{ ...createDocument(registry, real, file, syntax), origin: originOf(repository) }],
        store,
      );
  }
  const document = documentAtPath(real, store.getState());
  if (!document) throw new Error('Its document was deleted.');
  if (latestRequests.get(store) !== request || store.getState().activeId !== request.shownId) return document;
  activate(document.id, store);
  if (repositoryDocuments(store.getState()).at(-1)?.id === document.id) closeUntouched(store, maxUntouched);
  return documentById(document.id, store.getState()) ?? document;
}

async function writeNew(
  store: StudioStore,
  path: string,
  bytes: Uint8Array<ArrayBuffer>,
): Promise<OpenRepository> {
  const repository = requireRepository(store);
  if (!isRelativePath(path))
    throw new Error('Write the path from the top of the repository, with forward slashes.');
  if (documentAtPath(path, store.getState())) throw new Error('A document with this path is open already.');
  try {
    await fileIn(repository, path, store).write(bytes, undefined);
  } catch (error) {
    throw error instanceof VersionConflict ? new Error('A file with this path exists already.') : error;
  }
  void repository.session.refresh([path]);
  return repository;
}

/** Writes a new file in the open repository, and shows it. An existing file is never replaced. */
export async function createFile(
  path: string,
  text: string,
  store: StudioStore = studio,
): Promise<OpenDocument> {
  await writeNew(store, path, await encodeFile(fromText(text)));
  return openPath(path, store);
}

/** Writes a document to a new file in the open repository, and connects it to that file. */
export function saveAsNewFile(open: OpenDocument, path: string, store: StudioStore = studio): Promise<void> {
  return inTurn(store, async () => {
    const { snapshot, form } = documentById(open.id, store.getState()) ?? open;
    const repository = await writeNew(store, path, await encodeFile({ text: snapshot.text, form }));
    const connect = (document: OpenDocument): OpenDocument => ({
      ...withName(document, path, store),
      origin: originOf(repository),
      handle: undefined,
      savedText: snapshot.text,
      diskProblem: undefined,
      revision: document.revision + 1,
      splices: [],
    });
    updateDocument(open.id, connect, store);
  });
}
