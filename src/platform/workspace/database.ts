import { openDB, type IDBPDatabase } from 'idb';
import { isObject } from '../../core/value.ts';
import { currentFormat, readRecord, sameContent, type Reading, type StoredDocument } from './records.ts';

/** An earlier text of a document. */
export interface Version {
  /** In milliseconds since 1970. The text as it was opened has 0, and as it was last saved has 1. */
  readonly time: number;
  readonly text: string;
}

export const [openedTime, savedTime] = [0, 1];
/** A document keeps this many versions besides those two, and fewer when together they have more characters than this. */
const maxVersions = 20;
const maxVersionsLength = 20_000_000;
/** In milliseconds. Some browsers never answer when storage is blocked. */
const patience = 5000;

let opening: Promise<IDBPDatabase> | undefined;

/** Opened at whatever version it has, so that this release can still run beside a later one's data. */
function database(): Promise<IDBPDatabase> {
  opening ??= Promise.race([
    (async () =>
      openDB('contract-studio', undefined, {
        upgrade(created) {
          created.createObjectStore('documents', { keyPath: 'uid' });
          created.createObjectStore('versions', { keyPath: ['uid', 'time'] });
          created.createObjectStore('handles');
        },
        blocking: () => void opening?.then((open) => open.close()).finally(forget),
        terminated: forget,
      }))(),
    new Promise<never>((_resolve, reject) =>
      setTimeout(() => reject(new Error('The browser’s storage does not answer.')), patience),
    ),
  ]);
  opening.catch(forget);
  return opening;
}

function forget(): void {
  opening = undefined;
}

function versionsRange(uid: string, from: number = 0, to: number = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([uid, from], [uid, to]);
}

export async function readAll(): Promise<Reading[]> {
  const raw: unknown[] = await (await database()).getAll('documents');
  return raw.map(readRecord);
}

export async function readOne(uid: string): Promise<Reading | undefined> {
  const raw: unknown = await (await database()).get('documents', uid);
  return raw === undefined ? undefined : readRecord(raw);
}

/**
 * Writes a record unless another tab has written a different one since any of the `known` stamps. Then it
 * gives that one. Looking and writing are one transaction, so no write can come between them.
 */
export async function writeUnlessChanged(
  record: StoredDocument,
  known: readonly (string | undefined)[],
  versions: readonly Version[],
): Promise<Reading | undefined> {
  const transaction = (await database()).transaction(['documents', 'versions'], 'readwrite');
  const write = async (): Promise<Reading | undefined> => {
    const raw: unknown = await transaction.objectStore('documents').get(record.uid);
    const stored = raw === undefined ? undefined : readRecord(raw);
    if (
      stored &&
      (typeof stored === 'string' || (!known.includes(stored.stamp) && !sameContent(stored, record)))
    )
      return stored;
    await transaction.objectStore('documents').put(record);
    for (const version of versions)
      await transaction.objectStore('versions').put({ format: currentFormat, uid: record.uid, ...version });
    return undefined;
  };
  return (await Promise.all([write(), transaction.done]))[0];
}

/** False when another tab has changed it meanwhile, in which case it stays. */
export async function deleteUnlessChanged(uid: string, stamp: string): Promise<boolean> {
  const transaction = (await database()).transaction('documents', 'readwrite');
  const raw: unknown = await transaction.store.get(uid);
  const unchanged = !isObject(raw) || raw.stamp === stamp;
  await Promise.all([unchanged && transaction.store.delete(uid), transaction.done]);
  return unchanged;
}

/** The oldest first. */
export async function readVersions(uid: string, from?: number, to?: number): Promise<Version[]> {
  const raw: unknown[] = await (await database()).getAll('versions', versionsRange(uid, from, to));
  return raw.flatMap((one) =>
    isObject(one) &&
    one.format === currentFormat &&
    typeof one.time === 'number' &&
    typeof one.text === 'string'
      ? { time: one.time, text: one.text }
      : [],
  );
}

/** The times of the versions besides the opened and the saved text, without reading their texts. The oldest first. */
export async function readVersionTimes(uid: string): Promise<number[]> {
  const keys = await (await database()).getAllKeys('versions', versionsRange(uid, savedTime + 1));
  return keys.flatMap((key) => (Array.isArray(key) && typeof key[1] === 'number' ? key[1] : []));
}

export async function addVersion(uid: string, version: Version): Promise<void> {
  const open = await database();
  const earlier = await readVersions(uid, savedTime + 1);
  if (earlier.at(-1)?.text === version.text) return;
  await open.put('versions', { format: currentFormat, uid, ...version });
  let length = version.text.length;
  for (const [age, { time, text }] of earlier.toReversed().entries()) {
    length += text.length;
    if (age + 1 >= maxVersions || length > maxVersionsLength) await open.delete('versions', [uid, time]);
  }
}

export async function readHandle(uid: string): Promise<unknown> {
  return (await database()).get('handles', uid);
}

export async function writeHandle(uid: string, handle: unknown): Promise<void> {
  await (await database()).put('handles', handle, uid);
}

/** A deleted document's versions stay until the next visit, so that Undo can bring them back. */
export async function sweep(): Promise<void> {
  const transaction = (await database()).transaction(['documents', 'versions', 'handles'], 'readwrite');
  const alive = new Set<unknown>(await transaction.objectStore('documents').getAllKeys());
  for (const key of await transaction.objectStore('versions').getAllKeys()) {
    if (Array.isArray(key) && !alive.has(key[0])) await transaction.objectStore('versions').delete(key);
  }
  for (const key of await transaction.objectStore('handles').getAllKeys())
    if (!alive.has(key)) await transaction.objectStore('handles').delete(key);
  await transaction.done;
}
