import { messageOf } from '../../core/text/format.ts';
import { gitHeadPath, type Folder, type Listing } from '../../repository/folder.ts';
import { isForeign, ruleFileKind } from '../../repository/rule-files.ts';
import { studio, type StudioStore } from '../store.ts';
import { repositoryDocuments } from './documents.ts';
import { closeUntouched } from './files.ts';
import { followNewBases, followFile, followRenames } from './follow-disk.ts';
import type { OpenRepository } from './open-repository.ts';

/** In milliseconds: the shortest time between two updates of the number of files found. */
const progressInterval = 100;

function sameListing(a: Listing, b: Listing): boolean {
  const same = (one: readonly string[], other: readonly string[]): boolean =>
    one.length === other.length && one.every((path, index) => path === other[index]);
  return same(a.files, b.files) && same(a.skipped, b.skipped) && same(a.links.flat(), b.links.flat());
}

/** Whether one of the changed paths is a file, or a folder that holds it. */
function touches(changed: readonly string[], file: string): boolean {
  return changed.some((path) => path === file || path === '' || file.startsWith(`${path}/`));
}

/**
 * Makes a folder the tab's repository, in place of any other. Documents that were opened from the same `id` are
 * connected to their files again. Resolves when the first listing has ended, and never rejects: see `status`.
 */
export function openRepository(folder: Folder, id: string, store: StudioStore = studio): Promise<void> {
  const previous = store.getState().repository;
  if (previous?.id === id) previous.session.close();
  else closeRepository(store);

  const lifetime = new AbortController();
  let listing = new AbortController();
  /** What has changed since the running refresh began. */
  let pending: Set<string> | 'everything' | undefined;
  let running: Promise<void> | undefined;

  const current = (): OpenRepository | undefined =>
    lifetime.signal.aborted ? undefined : store.getState().repository;

  function update(change: Partial<OpenRepository>): void {
    const repository = current();
    if (repository) store.setState({ repository: { ...repository, ...change } });
  }

  async function list(paths: readonly string[] | undefined): Promise<void> {
    const before = current()?.listing;
    listing = new AbortController();
    const { signal } = listing;
    let reported = 0;
    const ruleFiles: string[] = [];
    const onFile = (path: string): void => {
      if (ruleFileKind(path) !== undefined && !isForeign(path)) ruleFiles.push(path);
    };
    const onProgress = (found: number): void => {
      if (before || signal.aborted || Date.now() - reported < progressInterval) return;
      reported = Date.now();
      const shown = current()?.foundRuleFiles;
      update({ found, foundRuleFiles: shown?.length === ruleFiles.length ? shown : [...ruleFiles] });
    };
    if (!before) update({ status: 'listing', found: 0, error: undefined });
    try {
      const [after, branch] = await Promise.all([
        folder.list({ signal, onProgress, onFile: before ? undefined : onFile }),
        folder.git?.branch().catch(() => undefined),
      ]);
      if (signal.aborted) return;
      const isSame = before && sameListing(before, after);
      const result = {
        listing: isSame ? before : after,
        found: after.files.length,
        branch,
        change: { paths },
      };
      update({ ...result, status: 'ready', error: undefined });
    } catch (error) {
      if (!signal.aborted)
        update({ error: messageOf(error), change: { paths }, ...(!before && { status: 'failed' }) });
    }
  }

  /** One listing runs at a time, and the changes that arrive meanwhile share the next. */
  async function listPending(): Promise<void> {
    while (pending && current()) {
      const paths = pending === 'everything' ? undefined : [...pending];
      pending = undefined;
      const before = current()?.listing;
      await list(paths);
      const after = current()?.listing;
      if (before && after && before !== after) await followRenames(store, opened, before, after);
    }
    running = undefined;
  }

  async function refresh(paths?: readonly string[]): Promise<void> {
    const repository = current();
    if (!repository) return;
    if (!paths || paths.includes(gitHeadPath)) update({ headChanges: repository.headChanges + 1 });
    const due = repositoryDocuments(store.getState()).filter(
      ({ name, diskProblem }) => !paths || diskProblem !== undefined || touches(paths, name),
    );
    const followed = Promise.all(due.map((document) => followFile(store, opened, document.id)));
    // A change on disk does not restart a listing that the user has stopped.
    if (!paths || current()?.status !== 'stopped') {
      pending = !paths || pending === 'everything' ? 'everything' : new Set([...(pending ?? []), ...paths]);
      running ??= listPending();
    }
    await Promise.all([followed, running]);
  }

  function stopListing(): void {
    if (current()?.status !== 'listing') return;
    pending = undefined;
    listing.abort();
    update({ status: 'stopped' });
  }

  function close(): void {
    lifetime.abort();
    listing.abort();
  }

  const opened: OpenRepository = {
    id,
    name: folder.name,
    folder,
    status: 'listing',
    found: 0,
    headChanges: 0,
    change: {},
    session: { signal: lifetime.signal, stopListing, refresh, close },
  };
  store.setState({ repository: opened });
  followNewBases(store, opened);
  folder.watch?.((paths) => void refresh(paths), lifetime.signal);
  return refresh();
}

/** Documents that were edited or saved stay in the workspace, and find their files when it is opened again. */
export function closeRepository(store: StudioStore = studio): void {
  const { repository } = store.getState();
  if (!repository) return;
  repository.session.close();
  closeUntouched(store, 0);
  store.setState(({ documents }) => ({
    repository: undefined,
    documents: documents.map((one) =>
      one.origin && one.diskProblem ? { ...one, diskProblem: undefined } : one,
    ),
  }));
}

/** Records why the folder cannot be reached. Pass undefined when it is back, and everything is read again. */
export function setOffline(offline: string | undefined, store: StudioStore = studio): void {
  const { repository } = store.getState();
  if (!repository || repository.offline === offline) return;
  store.setState({ repository: { ...repository, offline } });
  if (offline === undefined) void repository.session.refresh();
}
