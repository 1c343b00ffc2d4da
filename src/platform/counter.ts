import { spawnWorker } from './spawn.ts';

type Counts = readonly number[];

let worker: Worker | undefined;
/** Each request waits for the one before, so that one which is aborted meanwhile is never sent. */
let queue: Promise<unknown> = Promise.resolve();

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
  const counted = queue.then(() => (signal?.aborted ? undefined : send(texts))).catch(() => undefined);
  queue = counted;
  return counted;
}

function send(texts: readonly string[]): Promise<Counts | undefined> {
  const current = (worker ??= spawnWorker());
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (counts: Counts | null): void => {
      listening.abort();
      if (!counts) {
        // The next request starts a new worker, since the network may be back by then.
        current.terminate();
        worker = undefined;
      }
      resolve(counts ?? undefined);
      finished.dispatchEvent(new Event('count'));
    };
    current.addEventListener('message', ({ data }: MessageEvent<Counts | null>) => finish(data), {
      signal: listening.signal,
    });
    current.addEventListener('error', () => finish(null), { signal: listening.signal });
    current.postMessage(texts, []);
  });
}
