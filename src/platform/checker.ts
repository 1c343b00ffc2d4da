import type { SchemaSource } from '../core/contract/contract.ts';
import { unusableSchema } from '../core/schema/unusable.ts';
import { storedAs } from '../core/file/file-encoding.ts';
import type { Splice } from '../core/document/splice.ts';
import { awaitsSchema, checkStatus, type OpenDocument } from '../state/document.ts';
import {
  checkAgain,
  receiveCheckFailure,
  receiveDiagnostics,
  type CheckTarget,
} from '../state/check-results.ts';
import { activeDocument, documentById, studio } from '../state/store.ts';
import { stepTimeout, type CheckReply, type CheckRequest, type ValidationStep } from './check-messages.ts';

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
  readonly unsent: readonly Splice[];
}

interface RunningCheck extends CheckTarget {
  readonly source: SchemaSource | undefined;
}

/** Keeps the active document checked by a worker, one request at a time. Returns a function that stops it. */
export function startChecking(spawn: () => Worker): () => void {
  let worker: Worker | undefined;
  let mirror: Mirror | undefined;
  let workerSource: SchemaSource | undefined;
  let running: RunningCheck | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  function checkIfDue(): void {
    const document = activeDocument();
    if (!document) return;
    mirror = advanceMirror(mirror, document);
    if (
      !running &&
      !awaitsSchema(document) &&
      checkStatus(document) === 'checking' &&
      document.settled === document.snapshot
    )
      send(document);
  }

  function send({ id, revision, contract, snapshot, name, form }: OpenDocument): void {
    const source = contract?.source;
    running = { id, revision, contract: contract?.id, source };
    const request: CheckRequest = {
      contract: contract?.id,
      source: source === workerSource ? undefined : source,
      syntax: snapshot.syntax.id,
      stored: storedAs(name, form),
      update: mirror?.unsent ?? snapshot.text,
    };
    mirror = { id, revision, unsent: [] };
    workerSource = source ?? workerSource;
    watch(undefined);
    try {
      worker ??= start();
      worker.postMessage(request, []);
    } catch {
      fail('This browser would not start the checker.');
    }
  }

  /** A step of a user's schema that hangs would hang again, so it is not retried. */
  function watch(stepMessage: string | undefined): void {
    clearTimeout(watchdog);
    watchdog = stepMessage
      ? setTimeout(() => fail(stepMessage, false), stepTimeout)
      : setTimeout(() => fail('The check took too long.'), replyTimeout);
  }

  function start(): Worker {
    const started = spawn();
    started.addEventListener('message', ({ data }: MessageEvent<CheckReply | ValidationStep>) => {
      if (started !== worker) return;
      if ('timeoutMessage' in data) {
        watch(data.timeoutMessage);
      } else if ('failure' in data) {
        fail(`The check failed: ${data.failure}`);
      } else {
        failures = 0;
        const unusable = running?.source && data.diagnostics.find(({ code }) => code === unusableSchema.id);
        finish((target) =>
          unusable
            ? receiveCheckFailure(target, unusable.message)
            : receiveDiagnostics(target, data.diagnostics),
        );
      }
    });
    started.addEventListener('error', () => {
      if (started === worker) fail('The checker stopped, or could not be loaded.');
    });
    return started;
  }

  function fail(reason: string, mayRetry: boolean = true): void {
    worker?.terminate();
    [worker, mirror, workerSource] = [undefined, undefined, undefined];
    failures += 1;
    finish((target) => {
      receiveCheckFailure(target, reason);
      if (mayRetry && failures <= maxRetries) setTimeout(() => checkAgain(target.id), retryDelay);
    });
  }

  function finish(report: (target: CheckTarget) => void): void {
    clearTimeout(watchdog);
    // An edited schema keeps its contract's id.
    if (running && running.source === documentById(running.id)?.contract?.source) report(running);
    running = undefined;
    checkIfDue();
  }

  const unsubscribe = studio.subscribe(checkIfDue);
  checkIfDue();
  return () => {
    unsubscribe();
    clearTimeout(watchdog);
    worker?.terminate();
  };
}

function advanceMirror(
  mirror: Mirror | undefined,
  { id, revision, splices }: OpenDocument,
): Mirror | undefined {
  if (mirror?.id !== id) return undefined;
  if (mirror.revision === revision) return mirror;
  const follows = mirror.revision + 1 === revision && mirror.unsent.length + splices.length <= maxSplices;
  return follows ? { id, revision, unsent: [...mirror.unsent, ...splices] } : undefined;
}
