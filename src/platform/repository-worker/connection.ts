import { proxy, wrap, type Remote } from 'comlink';
import { messageOf } from '../../core/text/format.ts';
import type { FileContent } from '../../repository/folder.ts';
import { repositoryDocuments } from '../../state/repository/documents.ts';
import type { OpenRepository } from '../../state/repository/open-repository.ts';
import type { Studio } from '../../state/store.ts';
import type { RepositoryJob } from './job.ts';
import { sameTexts } from './same-texts.ts';

/** In milliseconds: how long a worker with a pending call may go without replying or reading a file. */
const silenceTimeout = 30_000;

/** Clean documents are included, because the disk's watcher reports a save later than the document does. */
function textsOf(state: Studio): Map<string, string> {
  return new Map(
    repositoryDocuments(state)
      .filter(
        ({ diskProblem, settled, savedText }) =>
          diskProblem?.kind !== 'missing' || settled.text !== savedText,
      )
      .map(({ name, settled }) => [name, settled.text]),
  );
}

/** One worker, which holds one repository. The page reads files for it. */
export class Connection {
  readonly #worker: Worker;
  readonly #onFailure: (reason: string) => void;
  readonly #job: Remote<RepositoryJob>;
  /** How to reject each call that is waiting for its answer. */
  readonly #waiting = new Set<(error: Error) => void>();
  #watchdog: ReturnType<typeof setTimeout> | undefined;
  #sent: Pick<OpenRepository, 'listing' | 'change'> | undefined;
  #texts: ReadonlyMap<string, string> = new Map();
  #failure: Error | undefined;
  #hasFailedRead = false;

  /** `onFailure` is called with the reason when the connection closes. */
  constructor(worker: Worker, onFailure: (reason: string) => void) {
    const { port1, port2 } = new MessageChannel();
    this.#worker = worker;
    this.#onFailure = onFailure;
    this.#job = wrap(port1);
    worker.addEventListener('error', () => this.close('The checker stopped, or could not be loaded.'));
    worker.postMessage(port2, [port2]);
  }

  get isClosed(): boolean {
    return this.#failure !== undefined;
  }

  /** True if a file that the worker asked for could not be read. */
  get hasFailedRead(): boolean {
    return this.#hasFailedRead;
  }

  /** Sends what has changed on disk or in the documents. Returns false if nothing has. */
  update(state: Studio): boolean {
    if (!state.repository?.listing || this.isClosed) return false;
    const { name, folder, listing, change } = state.repository;
    const [sent, texts] = [this.#sent, textsOf(state)];
    const hasDiskChanged = sent?.change !== change;
    const haveTextsChanged = !sameTexts(texts, this.#texts);
    [this.#sent, this.#texts] = [{ listing, change }, texts];
    if (hasDiskChanged && sent && change.paths)
      void this.#job.changeOnDisk(change.paths, listing === sent.listing ? undefined : listing);
    else if (hasDiskChanged) {
      this.#hasFailedRead = false;
      const read = (path: string): Promise<FileContent | undefined> => this.#trackRead(folder.read(path));
      void this.#job.open(name, listing, proxy(read));
    }
    if (haveTextsChanged) void this.#job.setUnsaved(texts);
    return hasDiskChanged || haveTextsChanged;
  }

  /** Rejects with a message for the user. Any failure closes the connection, since the worker's state is unknown. */
  ask<Answer>(question: (job: Remote<RepositoryJob>) => Promise<Answer>): Promise<Answer> {
    if (this.#failure) return Promise.reject(this.#failure);
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      if (this.#waiting.size === 1) this.#resetWatchdog();
      question(this.#job).then(
        (answer) => {
          this.#waiting.delete(reject);
          this.#resetWatchdog();
          resolve(answer);
        },
        (error: unknown) => this.close(`The check failed: ${messageOf(error)}`),
      );
    });
  }

  close(reason: string): void {
    if (this.#failure) return;
    this.#failure = new Error(reason);
    this.#onFailure(reason);
    this.#worker.terminate();
    for (const reject of this.#waiting) reject(this.#failure);
    this.#waiting.clear();
    this.#resetWatchdog();
  }

  async #trackRead(reading: Promise<FileContent | undefined>): Promise<FileContent | undefined> {
    try {
      return await reading;
    } catch (error) {
      this.#hasFailedRead = true;
      throw error;
    } finally {
      this.#resetWatchdog();
    }
  }

  #resetWatchdog(): void {
    clearTimeout(this.#watchdog);
    if (this.#waiting.size > 0)
      this.#watchdog = setTimeout(() => this.close('The check took too long.'), silenceTimeout);
  }
}
