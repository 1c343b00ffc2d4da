import { messageOf } from '../../core/text/format.ts';
import { baseName } from '../../core/syntax/file-names.ts';
import type { Listing } from '../../repository/folder.ts';
import { inTurn, pull } from '../disk/sync.ts';
import type { OpenDocument } from '../document.ts';
import { withName } from '../documents.ts';
import { addNotice } from '../notices.ts';
import { documentById, updateDocument, type StudioStore } from '../store.ts';
import { documentAtPath, pathInRepository, repositoryDocuments } from './documents.ts';
import { resolveDuplicates } from './duplicates.ts';
import { fileIn } from './files.ts';
import type { OpenRepository } from './open-repository.ts';

/** How many new files are read in search of one that was renamed. */
const maxRenameCandidates = 20;

/** Brings a document up to date with its file. A failure is recorded on the document. */
export function followFile(store: StudioStore, repository: OpenRepository, id: number): Promise<void> {
  return inTurn(store, async () => {
    const document = documentById(id, store.getState());
    if (
      !document ||
      repository.session.signal.aborted ||
      pathInRepository(document, store.getState()) === undefined
    )
      return;
    try {
      await pull(store, document, fileIn(repository, document.name, store));
    } catch (error) {
      if (repository.session.signal.aborted) return;
      const diskProblem = { kind: 'unreadable', reason: messageOf(error) } as const;
      updateDocument(id, (current) => (current.origin ? { ...current, diskProblem } : current), store);
    }
  });
}

/** Reads a file again whenever its document's `savedText` or name comes from storage, another tab or the trash. */
export function followNewBases(store: StudioStore, repository: OpenRepository): void {
  let known = new Map<number, OpenDocument>();
  const check = (): void => {
    const before = known;
    known = new Map(repositoryDocuments(store.getState()).map((document) => [document.id, document]));
    // Two documents have one path. That is resolved after the store update that added the second, which may have more steps.
    if (new Set([...known.values()].map(({ name }) => name)).size < known.size)
      queueMicrotask(() => resolveDuplicates(store));
    for (const [id, { name, savedText, diskProblem, snapshot }] of known) {
      const earlier = before.get(id);
      // Undoing every edit ends a conflict.
      const isResolved =
        diskProblem?.kind === 'conflict' && snapshot.text === savedText && earlier?.snapshot !== snapshot;
      if (earlier?.savedText !== savedText || earlier.name !== name || isResolved)
        void followFile(store, repository, id);
    }
  };
  const stop = store.subscribe((state, before) => state.documents !== before.documents && check());
  repository.session.signal.addEventListener('abort', stop);
  check();
}

/** Unlike an extension, this is the whole name of a file such as `.cursorrules`. */
const suffixOf = (path: string): string => baseName(path).replace(/^.*\./, '');

/** Moves each document whose file has just gone to the new file that has exactly its text, if there is only one. */
export async function followRenames(
  store: StudioStore,
  repository: OpenRepository,
  before: Listing,
  after: Listing,
): Promise<void> {
  const listed = new Set(after.files);
  const gone = repositoryDocuments(store.getState()).filter(({ name }) => !listed.has(name));
  if (gone.length === 0) return;
  await Promise.all(gone.map(({ id }) => followFile(store, repository, id)));
  const earlier = new Set([...before.files, ...after.links.map(([path]) => path)]);
  const added = after.files.filter((path) => !earlier.has(path));
  for (const { id, name, savedText } of gone) {
    const hasSameBaseName = (path: string): number => Number(baseName(path) === baseName(name));
    const candidates = added
      .filter((path) => suffixOf(path) === suffixOf(name))
      .toSorted((a, b) => hasSameBaseName(b) - hasSameBaseName(a))
      .slice(0, maxRenameCandidates);
    const files = await Promise.all(
      candidates.map((path) =>
        fileIn(repository, path, store)
          .read()
          .catch(() => undefined),
      ),
    );
    const [path, ...others] = candidates.filter((_, index) => files[index]?.text === savedText);
    if (path === undefined || others.length > 0) continue;
    await inTurn(store, () => moveDocument(store, id, name, path));
  }
}

function moveDocument(store: StudioStore, id: number, from: string, to: string): void {
  const state = store.getState();
  const document = documentById(id, state);
  if (document?.diskProblem?.kind !== 'missing' || pathInRepository(document, state) !== from) return;
  if (documentAtPath(to, state)) return;
  const { origin, revision } = document;
  updateDocument(
    id,
    () => ({ ...withName(document, to, store), origin, revision: revision + 1, splices: [] }),
    store,
  );
  addNotice(store, { tone: 'done', message: `${from} was renamed on disk to ${to}.` });
}
