import { spawnWorker } from './spawn.ts';

type Counts = readonly number[];

let worker: Worker | undefined;
/** Each request waits for the one before, so that one which is overtaken meanwhile costs nothing. */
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
 * Gives nothing when the tokenizer cannot be loaded, or the request was withdrawn.
 */
export function countInWorker(texts: readonly string[], signal?: AbortSignal): Promise<Counts | undefined> {
  const counted = queue.then(() => (signal?.aborted ? undefined : ask(texts))).catch(() => undefined);
  queue = counted;
  return counted;
}

function ask(texts: readonly string[]): Promise<Counts | undefined> {
  const asked = (worker ??= spawnWorker());
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (counts: Counts | null): void => {
      listening.abort();
      if (!counts) {
        // The next request starts afresh, by when the network may be back.
        asked.terminate();
        worker = undefined;
      }
      resolve(counts ?? undefined);
      finished.dispatchEvent(new Event('count'));
    };
    asked.addEventListener('message', ({ data }: MessageEvent<Counts | null>) => finish(data), {
      signal: listening.signal,
    });
    asked.addEventListener('error', () => finish(null), { signal: listening.signal });
    asked.postMessage(texts, []);
  });
}
