import { storedAs } from '../core/file/file-encoding.ts';
import type { Splice } from '../core/document/splice.ts';
import { awaitsSchema, checkStatus, type OpenDocument } from '../state/document.ts';
import {
  checkAgain,
  receiveCheckFailure,
  receiveDiagnostics,
  type CheckTarget,
} from '../state/check-results.ts';
import { activeDocument, studio } from '../state/store.ts';
import type { CheckReply, CheckRequest } from './check-messages.ts';

/** In milliseconds: how long a worker may be silent, and the wait before a failed check is tried again. */
const patience = 30_000;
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

/** Keeps the active document checked by a worker, one request at a time. Returns the way to stop. */
export function startChecking(spawn: () => Worker): () => void {
  let worker: Worker | undefined;
  let mirror: Mirror | undefined;
  let running: CheckTarget | undefined;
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
    running = { id, revision, contract: contract?.id };
    const request: CheckRequest = {
      contract: contract?.id,
      syntax: snapshot.syntax.id,
      stored: storedAs(name, form),
      update: mirror?.unsent ?? snapshot.text,
    };
    mirror = { id, revision, unsent: [] };
    watchdog = setTimeout(() => fail('The check took too long.'), patience);
    try {
      worker ??= start();
      worker.postMessage(request, []);
    } catch {
      fail('This browser would not start the checker.');
    }
  }

  function start(): Worker {
    const started = spawn();
    started.addEventListener('message', ({ data }: MessageEvent<CheckReply>) => {
      if (started !== worker) return;
      if ('failure' in data) {
        fail(`The check failed: ${data.failure}`);
      } else {
        failures = 0;
        finish((target) => receiveDiagnostics(target, data.diagnostics));
      }
    });
    started.addEventListener('error', () => {
      if (started === worker) fail('The checker stopped, or could not be loaded.');
    });
    return started;
  }

  function fail(reason: string): void {
    worker?.terminate();
    [worker, mirror] = [undefined, undefined];
    failures += 1;
    finish((target) => {
      receiveCheckFailure(target, reason);
      if (failures <= maxRetries) setTimeout(() => checkAgain(target.id), retryDelay);
    });
  }

  function finish(report: (target: CheckTarget) => void): void {
    clearTimeout(watchdog);
    if (running) report(running);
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
