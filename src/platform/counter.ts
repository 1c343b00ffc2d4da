import { createQueue } from '../core/collections/queue.ts';
import { askWorker, spawnWorker } from './spawn.ts';

type Counts = readonly number[];

let worker: Worker | undefined;
/** Each request waits for the one before, so that one which is aborted meanwhile is never sent. */
const enqueue = createQueue();

const finished = new EventTarget();

export function hasCounted(): boolean {
  return worker !== undefined;
}

export function watchCounter(listener: () => void): () => void {
  finished.addEventListener('count', listener);
  return () => finished.removeEventListener('count', listener);
}

/**
 * Counts the tokens of each text in a worker of its own, so that a long count never holds up a check.
 * Resolves to undefined if the tokenizer cannot be loaded, or the request was aborted.
 */
export function countInWorker(texts: readonly string[], signal?: AbortSignal): Promise<Counts | undefined> {
  return enqueue(() => (signal?.aborted ? undefined : send(texts))).catch(() => undefined);
}

async function send(texts: readonly string[]): Promise<Counts | undefined> {
  worker ??= spawnWorker();
  const counts = await askWorker<Counts>(worker, texts);
  if (!counts) {
    // The next request starts a new worker, since the network may be back by then.
    worker.terminate();
    worker = undefined;
  }
  finished.dispatchEvent(new Event('count'));
  return counts;
}
