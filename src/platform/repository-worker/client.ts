import type { Diagnostic } from '../../core/contract/diagnostic.ts';
import { messageOf } from '../../core/text/format.ts';
import type { LoadQuery, Loads } from '../../repository/loading/loads.ts';
import { repositoryDocuments } from '../../state/repository/documents.ts';
import { openPath } from '../../state/repository/files.ts';
import { emptyOverview, firstFile, overview, type ListedFile } from '../../state/repository/overview.ts';
import { activeDocument, studio } from '../../state/store.ts';
import { reportFailure } from '../report-failure.ts';
import { spawnWorker } from '../spawn.ts';
import { Connection } from './connection.ts';

/** Files are reported on in batches, so that a question about the visible document waits for one batch at most. */
const batchSize = 12;

/** The open repository's worker, and the signal that tells that repository from the next. */
let current: { readonly signal: AbortSignal; readonly connection: Connection } | undefined;

/** Returns the open repository's worker, and starts one if there is none or it has failed. */
function connect(): Connection {
  const signal = studio.getState().repository?.session.signal;
  if (!signal || signal.aborted) throw new Error('The repository was closed.');
  if (current?.signal === signal && !current.connection.isClosed) return current.connection;
  const connection = new Connection(spawnWorker(), showFailure);
  current = { signal, connection };
  const update = (): void => {
    if (connection.update(studio.getState())) void refreshOverview(connection);
  };
  const unsubscribe = studio.subscribe(update);
  signal.addEventListener('abort', () => {
    unsubscribe();
    connection.close('The repository was closed.');
    overview.setState({ ...emptyOverview, revision: overview.getState().revision + 1 }, true);
  });
  update();
  return connection;
}

/** A missing file could make a result wrong. One that is merely unreadable is marked in the list instead. */
function requireReads(connection: Connection): void {
  if (connection.hasFailedRead && studio.getState().repository?.offline)
    throw new Error('Some files could not be read, because the repository is out of reach.');
}

/** The reports go too, since they would no longer follow edits. */
function showFailure(failure: string): void {
  overview.setState({ checking: false, failure, reports: new Map() });
}

function isSameList(a: readonly ListedFile[], b: readonly ListedFile[]): boolean {
  return (
    a.length === b.length &&
    a.every(({ path, contract }, index) => path === b[index]?.path && contract === b[index].contract)
  );
}

/** Lists the files and reports on each, the visible one first. A later change takes over. */
async function refreshOverview(connection: Connection): Promise<void> {
  const revision = overview.getState().revision + 1;
  const isLatest = (): boolean => overview.getState().revision === revision;
  overview.setState({ revision, checking: true, failure: undefined });
  try {
    if (!overview.getState().files) {
      const ruleFiles = await connection.ask((job) => job.ruleFiles());
      if (isLatest() && ruleFiles.length > 0) overview.setState({ files: ruleFiles });
    }
    const { files, unsearched } = await connection.ask((job) => job.files());
    if (!isLatest()) return;
    const { files: listed } = overview.getState();
    overview.setState({ files: listed && isSameList(listed, files) ? listed : files, unsearched });
    const visible = activeDocument()?.name;
    const due = files.toSorted((a, b) => Number(b.path === visible) - Number(a.path === visible));
    while (due.length > 0) {
      const batch = due.splice(0, batchSize);
      const reports = await connection.ask((job) => job.reports(batch));
      if (!isLatest()) return;
      overview.setState((state) => ({ reports: new Map([...state.reports, ...reports]) }));
    }
    requireReads(connection);
    overview.setState({ checking: false });
  } catch (error) {
    if (isLatest()) showFailure(messageOf(error));
  }
}

/** Keeps `overview` current until the open repository is closed, and shows a first file. */
export function followRepository(): void {
  const { repository, activeId } = studio.getState();
  if (!repository) return;
  const unsubscribe = overview.subscribe(({ files }) => {
    if (!files) return;
    unsubscribe();
    const first = firstFile(files);
    // The user may have gone on to something else, or be returning to documents from an earlier visit.
    if (first !== undefined && studio.getState().activeId === activeId && repositoryDocuments().length === 0)
      void reportFailure(`open ${first}`, () => openPath(first));
  });
  repository.session.signal.addEventListener('abort', unsubscribe);
  startWorker();
}

function startWorker(): void {
  try {
    connect();
  } catch (error) {
    if (studio.getState().repository) showFailure(messageOf(error));
  }
}

/** Replaces a worker that has failed, and reads everything again. */
export function checkRepositoryAgain(): void {
  startWorker();
  void studio.getState().repository?.session.refresh();
}

/** All of one file's diagnostics, given those that the settled text of its document has by itself. */
export async function diagnosticsFor(
  path: string,
  own: readonly Diagnostic[],
): Promise<readonly Diagnostic[]> {
  const connection = connect();
  const diagnostics = await connection.ask((job) => job.diagnostics(path, own));
  requireReads(connection);
  return diagnostics;
}

export async function loadsInWorker(query: LoadQuery): Promise<Loads> {
  const connection = connect();
  const loads = await connection.ask((job) => job.loads(query));
  requireReads(connection);
  return loads;
}
