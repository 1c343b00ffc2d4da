import { isObject } from '../../core/document/value.ts';
import type { FileContent, Folder, GitAccess, Listing, ListOptions } from '../../repository/folder.ts';
import { routes, type Changes, type ServedFolder } from '../../repository/server-api.ts';
import { batchedReads } from './batched-reads.ts';
import { call, ServerUnavailable, type Call, type Endpoint, type ServerStatus } from './connection.ts';

/** In milliseconds. A stream for each tab would use up the six connections that a browser allows to one host. */
const pollIntervals: Readonly<Record<ServerStatus, number>> = { online: 400, stopped: 1000, replaced: 1000 };

function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item: unknown) => typeof item === 'string') : [];
}

async function bytesOf(response: Response): Promise<Uint8Array | undefined> {
  return response.status === 204 ? undefined : new Uint8Array(await response.arrayBuffer());
}

function versionOf(response: Response): string {
  return decodeURIComponent(response.headers.get('ETag')?.slice(1, -1) ?? '');
}

async function readListing(response: Response, onProgress: ListOptions['onProgress']): Promise<Listing> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let last = '';
  for (let chunk = await reader?.read(); chunk?.value !== undefined; chunk = await reader?.read()) {
    const lines = chunk.value.split('\n');
    lines[0] = last + lines[0];
    last = lines.pop() ?? '';
    for (const line of lines) onProgress?.(Number(line));
  }
  const value: unknown = JSON.parse(last);
  if (!isObject(value) || !Array.isArray(value.links)) throw new Error(String(value));
  return {
    files: stringsIn(value.files),
    skipped: stringsIn(value.skipped),
    links: value.links.map(stringsIn).map(([path = '', target = '']) => [path, target]),
  };
}

async function readBatch(response: Response): Promise<(FileContent | undefined)[]> {
  const body = new Uint8Array(await response.arrayBuffer());
  let offset = body.indexOf('\n'.charCodeAt(0)) + 1;
  const entries: unknown = JSON.parse(new TextDecoder().decode(body.subarray(0, offset)));
  return (Array.isArray(entries) ? entries : []).map((entry: unknown) => {
    if (!Array.isArray(entry)) return undefined;
    const start = offset;
    offset += Number(entry[0]);
    // A view would take the whole answer along when it is posted to a worker.
    return { bytes: body.slice(start, offset), version: String(entry[1]) };
  });
}

async function readChanges(response: Response): Promise<Changes> {
  const value: unknown = await response.json();
  if (!isObject(value)) throw new ServerUnavailable('replaced', response.url);
  return { paths: stringsIn(value.paths), cursor: Number(value.cursor) };
}

/** The folder that `contract-studio serve DIR` serves. While the server is unreachable, calls reject with `ServerUnavailable`. */
export class ServerFolder implements Folder {
  readonly id: string;
  readonly name: string;
  readonly git: GitAccess | undefined;
  status: ServerStatus = 'online';
  #endpoint: Endpoint;
  #cursor: number;
  readonly #statusListeners = new Set<(status: ServerStatus) => void>();

  constructor(endpoint: Endpoint, { id, name, hasGit, cursor }: ServedFolder) {
    this.id = id;
    this.name = name;
    this.#endpoint = endpoint;
    this.#cursor = cursor;
    const git: GitAccess = {
      branch: () => this.#call(routes.branch, {}, async (response) => (await response.text()) || undefined),
      readHead: (path) => this.#call(routes.head, { query: { path } }, bytesOf),
    };
    this.git = hasGit ? git : undefined;
  }

  readonly list = ({
    signal = new AbortController().signal,
    onProgress,
  }: ListOptions = {}): Promise<Listing> =>
    this.#call(routes.list, { signal }, (response) => readListing(response, onProgress));

  readonly read = batchedReads(
    (path) =>
      this.#call(routes.file, { query: { path } }, async (response) => {
        const bytes = await bytesOf(response);
        return bytes && { bytes, version: versionOf(response) };
      }),
    (paths) => this.#call(routes.batch, { query: paths.map((path) => ['path', path]) }, readBatch),
  );

  readonly write = (path: string, body: Uint8Array, lastSeen: string | undefined): Promise<string> => {
    const headers: Call['headers'] =
      lastSeen === undefined ? { 'If-None-Match': '*' } : { 'If-Match': `"${encodeURIComponent(lastSeen)}"` };
    return this.#call(routes.file, { method: 'PUT', query: { path }, headers, body }, (response) =>
      Promise.resolve(versionOf(response)),
    );
  };

  /** Its requests also keep `status` current. */
  readonly watch = (onChange: (paths: readonly string[]) => void, signal: AbortSignal): void => {
    let [endpoint, cursor] = [this.#endpoint, this.#cursor];
    const poll = async (): Promise<void> => {
      if (signal.aborted) return;
      // Each run of the server counts its changes afresh.
      if (endpoint !== this.#endpoint) [endpoint, cursor] = [this.#endpoint, this.#cursor];
      const query = { since: String(cursor) };
      const changes = await this.#call(routes.changes, { query }, readChanges).catch(() => undefined);
      cursor = changes?.cursor ?? cursor;
      setTimeout(() => void poll(), pollIntervals[this.status]);
      if (changes && changes.paths.length > 0 && !signal.aborted) onChange(changes.paths);
    };
    void poll();
  };

  /** After a return to `online`, any file may have changed unreported. */
  onStatus(listener: (status: ServerStatus) => void, signal: AbortSignal): void {
    this.#statusListeners.add(listener);
    signal.addEventListener('abort', () => this.#statusListeners.delete(listener));
  }

  /** Continues with a new run of the server. Returns false, and changes nothing, if that serves another folder. */
  reconnect(endpoint: Endpoint, { id, cursor }: ServedFolder): boolean {
    if (id !== this.id) return false;
    if (endpoint.token === this.#endpoint.token) return true;
    this.#endpoint = endpoint;
    this.#cursor = cursor;
    // A quick restart may have gone unnoticed, and listeners must still learn that they missed changes.
    if (this.status === 'online') this.#setStatus('replaced');
    this.#setStatus('online');
    return true;
  }

  #setStatus(status: ServerStatus): void {
    if (status === this.status) return;
    this.status = status;
    for (const listener of this.#statusListeners) listener(status);
  }

  async #call<Result>(
    route: string,
    options: Call,
    read: (response: Response) => Promise<Result>,
  ): Promise<Result> {
    const endpoint = this.#endpoint;
    try {
      const result = await call(endpoint, route, options, read);
      if (endpoint === this.#endpoint) this.#setStatus('online');
      return result;
    } catch (error) {
      if (error instanceof ServerUnavailable && endpoint === this.#endpoint) this.#setStatus(error.status);
      throw error;
    }
  }
}
