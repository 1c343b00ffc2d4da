import type { SchemaSource } from '../core/contract/contract.ts';
import type { Diagnostic } from '../core/contract/diagnostic.ts';
import { unusableSchema } from '../core/schema/unusable.ts';
import { storedAs } from '../core/file/file-encoding.ts';
import { currentTree } from '../core/document/snapshot.ts';
import type { Splice } from '../core/document/splice.ts';
import type { Syntax } from '../core/syntax/syntax.ts';
import { awaitsSchema, checkStatus, type OpenDocument } from '../state/document.ts';
import { checkAgain } from '../state/check-results.ts';
import { indexProblems } from '../state/problems.ts';
import { pathInRepository } from '../state/repository/documents.ts';
import { activeDocument, documentById, studio, updateDocument, type Studio } from '../state/store.ts';
import { stepTimeout, type CheckReply, type CheckRequest, type ValidationStep } from './check-messages.ts';
import { isLongText } from './long-text.ts';
import { nextPaint } from './next-paint.ts';
import { withRepositoryFindings, type CheckResult } from './repository-worker/start.ts';

/** In milliseconds: how long a worker may be silent, and the wait before a failed check is tried again. */
const replyTimeout = 30_000;
const retryDelay = 1000;

/** After this many failures in a row, only an edit or the user asks again. */
const maxRetries = 2;

/** Past this many splices, the whole text is the cheaper message. */
const maxSplices = 200;

/** The text that the worker holds, and the splices that bring it up to `revision`. */
interface Mirror {
  readonly id: number;
  readonly revision: number;
  readonly syntax: Syntax;
  readonly unsent: readonly Splice[];
}

/** Keeps the active document checked by a worker, one request at a time. Returns a function that stops it. */
export function startChecking(spawn: () => Worker): () => void {
  let worker: Worker | undefined;
  let mirror: Mirror | undefined;
  let workerSource: SchemaSource | undefined;
  /** The document as it was when its check was requested. */
  let running: OpenDocument | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let awaitsPaint = false;

  function checkIfDue(): void {
    const document = activeDocument();
    if (!document) return;
    mirror = advanceMirror(mirror, document);
    if (running || awaitsPaint || awaitsSchema(document) || document.settled !== document.snapshot) return;
    if (checkStatus(document) === 'checking') send(document);
  }

  function send(document: OpenDocument): void {
    const { id, revision, contract, snapshot, name, form } = document;
    const source = contract?.source;
    running = document;
    const request: CheckRequest = {
      contract: contract?.id,
      source: source === workerSource ? undefined : source,
      syntax: snapshot.syntax.id,
      stored: storedAs(name, form),
      update: mirror?.unsent ?? snapshot.text,
    };
    mirror = { id, revision, syntax: snapshot.syntax, unsent: [] };
    workerSource = source ?? workerSource;
    startWatchdog(undefined);
    try {
      worker ??= start();
      worker.postMessage(request, []);
    } catch {
      fail('This browser would not start the checker.');
    }
  }

  /** A step of a user's schema that hangs would hang again, so it is not retried. */
  function startWatchdog(stepMessage: string | undefined): void {
    clearTimeout(watchdog);
    watchdog = stepMessage
      ? setTimeout(() => fail(stepMessage, false), stepTimeout)
      : setTimeout(() => fail('The check took too long.'), replyTimeout);
  }

  function start(): Worker {
    const started = spawn();
    started.addEventListener('message', ({ data }: MessageEvent<CheckReply | ValidationStep>) => {
      if (started !== worker) return;
      if ('timeoutMessage' in data) startWatchdog(data.timeoutMessage);
      else if ('failure' in data) fail(`The check failed: ${data.failure}`);
      else receive(data.diagnostics);
    });
    started.addEventListener('error', () => {
      if (started === worker) fail('The checker stopped, or could not be loaded.');
    });
    return started;
  }

  /** Both kinds of finding are shown together, so that the repository's do not blink after each edit. */
  function receive(diagnostics: readonly Diagnostic[]): void {
    failures = 0;
    clearTimeout(watchdog);
    const [asked, change] = [running, studio.getState().repository?.change];
    const path = asked && pathInRepository(asked);
    if (path === undefined) {
      finish((document) => withResult(document, { diagnostics }));
      return;
    }
    void withRepositoryFindings(path, diagnostics).then((result) => {
      const isCurrent = studio.getState().repository?.change === change;
      if (running === asked) finish((document) => (isCurrent ? withResult(document, result) : document));
    });
  }

  function onChange(state: Studio, before: Studio): void {
    const document = activeDocument(state);
    const isNewlyShown = state.activeId !== before.activeId;
    if (isNewlyShown && document && isLongText(document.snapshot.text)) void pauseUntilPainted();
    // A file's findings also depend on the disk, and on edits that were made while another document was shown.
    if (document?.origin && (isNewlyShown || state.repository?.change !== before.repository?.change))
      checkAgain(document.id);
    checkIfDue();
  }

  /** A worker that parses a long text would compete with the page, which is drawing it. */
  async function pauseUntilPainted(): Promise<void> {
    awaitsPaint = true;
    await nextPaint();
    awaitsPaint = false;
    checkIfDue();
  }

  function fail(reason: string, mayRetry: boolean = true): void {
    worker?.terminate();
    [worker, mirror, workerSource] = [undefined, undefined, undefined];
    failures += 1;
    const retry = mayRetry && failures <= maxRetries;
    finish((document) => ({ ...document, problems: undefined, checkFailure: reason }), retry);
  }

  /** A result counts only if the document has not changed since the request. */
  function finish(update: (document: OpenDocument) => OpenDocument, retry: boolean = false): void {
    clearTimeout(watchdog);
    const now = documentById(running?.id);
    // An edited schema keeps its contract's id, so the source is compared too.
    if (running && now && running.contract?.source === now.contract?.source) {
      if (running.revision === now.revision && running.contract?.id === now.contract?.id)
        updateDocument(now.id, update);
      if (retry) setTimeout(() => checkAgain(now.id), retryDelay);
    }
    running = undefined;
    checkIfDue();
  }

  const unsubscribe = studio.subscribe(onChange);
  checkIfDue();
  return () => {
    unsubscribe();
    clearTimeout(watchdog);
    worker?.terminate();
  };
}

function withResult(document: OpenDocument, { diagnostics, failure }: CheckResult): OpenDocument {
  const { contract, revision, snapshot } = document;
  const unusable = contract?.source && diagnostics.find(({ code }) => code === unusableSchema.id);
  const problems = unusable ? undefined : indexProblems(revision, diagnostics, currentTree(snapshot)?.node);
  return { ...document, problems, checkFailure: unusable?.message ?? failure };
}

function advanceMirror(
  mirror: Mirror | undefined,
  { id, revision, splices, snapshot }: OpenDocument,
): Mirror | undefined {
  if (mirror?.id !== id || mirror.syntax !== snapshot.syntax) return undefined;
  if (mirror.revision === revision) return mirror;
  const follows = mirror.revision + 1 === revision && mirror.unsent.length + splices.length <= maxSplices;
  return follows ? { ...mirror, revision, unsent: [...mirror.unsent, ...splices] } : undefined;
}
