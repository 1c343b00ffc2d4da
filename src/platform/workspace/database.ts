import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
import { isObject } from '../../core/document/value.ts';
import type { Version } from '../../state/storage-state.ts';
import { currentFormat, readRecord, type StoredDocument } from './records.ts';

/** The text as it was opened, and as it was last saved, are stored as versions with these times. */
export const [openedTime, savedTime] = [0, 1];
/** A document keeps this many versions besides those two, and fewer when together they have more characters than this. */
const maxVersions = 20;
const maxVersionsLength = 20_000_000;
/** In milliseconds. Some browsers never answer when storage is blocked. */
const openTimeout = 5000;
/** In milliseconds: how long a tombstone is kept for tabs that have not heard of the deletion. */
const tombstoneLifetime = 24 * 3_600_000;

/** A record, with everything else that a document is made from. */
export interface Entry {
  readonly record: StoredDocument;
  readonly openedText: string;
  readonly savedText: string;
  readonly handle: unknown;
}

/** `savedChanged` is true when the saved text is not the one that is stored. */
type Write = Omit<Entry, 'handle'> & { readonly savedChanged: boolean };

type MayReplace = (stored: StoredDocument) => boolean;

/** Each check and the change that depends on it are one transaction, so no other tab can come between them. */
export interface Database {
  readonly keys: () => Promise<IDBValidKey[]>;
  readonly read: (uid: IDBValidKey) => Promise<Entry | 'newer' | 'damaged' | undefined>;
  readonly write: (write: Write, mayReplace: MayReplace) => Promise<'created' | 'replaced' | 'conflict'>;
  readonly writeHandle: (uid: string, handle: FileSystemFileHandle) => Promise<unknown>;
  /** Deletes a document with all that belongs to it, leaves a tombstone, and returns its versions. */
  readonly remove: (uid: string, mayReplace: MayReplace) => Promise<Version[] | 'absent' | 'conflict'>;
  /** Whether a tombstone shows that a tab deleted the record with this stamp, or with any. Clearing the storage leaves none. */
  readonly wasDeleted: (uid: string, stamp?: string) => Promise<boolean>;
  /** Oldest first. Without `time`, all but the opened and the saved text. */
  readonly readVersions: (uid: string, time?: number) => Promise<Version[]>;
  readonly readVersionTimes: (uid: string) => Promise<number[]>;
  /** Drops the oldest beyond the limits. Rejects if the document is not stored. */
  readonly addVersions: (uid: string, versions: readonly Version[]) => Promise<void>;
  /** Deletes the versions and handles whose document is gone, which earlier releases left behind, and old tombstones. */
  readonly removeOrphans: () => Promise<void>;
}

/** `handles` also holds the tombstones, as the time of deletion by `[uid, stamp]`. A new store would need a database upgrade. */
const storeNames = ['documents', 'versions', 'handles'];

type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<unknown, string[], Mode>;

function versionsRange(uid: IDBValidKey, from: number = savedTime + 1, to: number = Infinity): IDBKeyRange {
  return IDBKeyRange.bound([uid, from], [uid, to]);
}

async function versionsIn(
  transaction: Transaction<'readonly' | 'readwrite'>,
  range: IDBKeyRange,
): Promise<Version[]> {
  const raw: unknown[] = await transaction.objectStore('versions').getAll(range);
  return raw.flatMap((one) =>
    isObject(one) &&
    one.format === currentFormat &&
    typeof one.time === 'number' &&
    typeof one.text === 'string'
      ? { time: one.time, text: one.text }
      : [],
  );
}

function putVersion(transaction: Transaction<'readwrite'>, uid: string, version: Version): Promise<unknown> {
  return transaction.objectStore('versions').put({ format: currentFormat, uid, ...version });
}

/** Returns the stored record if it may be replaced. */
async function lookUp(
  transaction: Transaction<'readwrite'>,
  uid: string,
  mayReplace: MayReplace,
): Promise<StoredDocument | 'absent' | 'conflict'> {
  const raw: unknown = await transaction.objectStore('documents').get(uid);
  if (raw === undefined) return 'absent';
  const stored = readRecord(raw);
  return typeof stored !== 'string' && mayReplace(stored) ? stored : 'conflict';
}

/** Connects on first use. `onClosed` is called when the connection is taken away, as when the site's data is cleared. */
export function createDatabase(onClosed: () => void): Database {
  let connection: Promise<IDBPDatabase> | undefined;

  /** Opens whatever version is there, so that this release can still run beside a later one's data. */
  async function connect(): Promise<IDBPDatabase> {
    const closed = (): void => {
      connection = undefined;
      onClosed();
    };
    const opening = openDB('contract-studio', undefined, {
      upgrade(created) {
        created.createObjectStore('documents', { keyPath: 'uid' });
        created.createObjectStore('versions', { keyPath: ['uid', 'time'] });
        created.createObjectStore('handles');
      },
      blocking: () => void opening.then((open) => open.close()).then(closed),
      terminated: closed,
    });
    const timeout = new Promise<never>((_resolve, reject) => setTimeout(reject, openTimeout));
    return Promise.race([opening, timeout]);
  }

  /** Resolves once the transaction is committed, which is when a full quota is reported. */
  async function transact<Mode extends IDBTransactionMode, Result>(
    mode: Mode,
    run: (transaction: Transaction<Mode>) => Promise<Result>,
  ): Promise<Result> {
    connection ??= connect().catch((error: unknown) => {
      connection = undefined;
      throw error;
    });
    const transaction = (await connection).transaction(storeNames, mode);
    return (await Promise.all([run(transaction), transaction.done]))[0];
  }

  return {
    keys: () => transact('readonly', (transaction) => transaction.objectStore('documents').getAllKeys()),

    read: (uid) =>
      transact('readonly', async (transaction) => {
        const [raw, baselines, handle] = await Promise.all<
          [Promise<unknown>, Promise<Version[]>, Promise<unknown>]
        >([
          transaction.objectStore('documents').get(uid),
          versionsIn(transaction, versionsRange(uid, openedTime, savedTime)),
          transaction.objectStore('handles').get(uid),
        ]);
        const record = raw === undefined ? undefined : readRecord(raw);
        if (typeof record !== 'object') return record;
        const openedText = baselines.find(({ time }) => time === openedTime)?.text ?? record.text;
        const savedText = baselines.find(({ time }) => time === savedTime)?.text ?? openedText;
        return { record, openedText, savedText, handle };
      }),

    write: ({ record, openedText, savedText, savedChanged }, mayReplace) =>
      transact('readwrite', async (transaction) => {
        const { uid, text } = record;
        const found = await lookUp(transaction, uid, mayReplace);
        if (found === 'conflict') return found;
        await transaction.objectStore('documents').put(record);
        // An unedited document is stored once, not twice.
        if (openedText !== text && !(await transaction.objectStore('versions').getKey([uid, openedTime])))
          await putVersion(transaction, uid, { time: openedTime, text: openedText });
        if (found === 'absent' ? savedText !== openedText : savedChanged)
          await putVersion(transaction, uid, { time: savedTime, text: savedText });
        return found === 'absent' ? 'created' : 'replaced';
      }),

    writeHandle: (uid, handle) =>
      transact('readwrite', (transaction) => transaction.objectStore('handles').put(handle, uid)),

    remove: (uid, mayReplace) =>
      transact('readwrite', async (transaction) => {
        const found = await lookUp(transaction, uid, mayReplace);
        if (typeof found === 'string') return found;
        const versions = await versionsIn(transaction, versionsRange(uid));
        await transaction.objectStore('documents').delete(uid);
        await transaction.objectStore('versions').delete(versionsRange(uid, openedTime));
        await transaction.objectStore('handles').delete(uid);
        await transaction.objectStore('handles').put(Date.now(), [uid, found.stamp]);
        return versions;
      }),

    wasDeleted: (uid, stamp) =>
      transact('readonly', async (transaction) => {
        const range = IDBKeyRange.bound([uid, stamp ?? ''], [uid, stamp ?? '\uffff']);
        return (await transaction.objectStore('handles').count(range)) > 0;
      }),

    readVersions: (uid, time) =>
      transact('readonly', (transaction) => versionsIn(transaction, versionsRange(uid, time, time))),

    readVersionTimes: (uid) =>
      transact('readonly', async (transaction) => {
        const keys = await transaction.objectStore('versions').getAllKeys(versionsRange(uid));
        return keys.flatMap((key) => (Array.isArray(key) && typeof key[1] === 'number' ? key[1] : []));
      }),

    addVersions: (uid, added) =>
      transact('readwrite', async (transaction) => {
        if (!(await transaction.objectStore('documents').getKey(uid)))
          throw new Error('The document is not stored.');
        const versions = await versionsIn(transaction, versionsRange(uid));
        for (const version of added) {
          if (versions.at(-1)?.text === version.text) continue;
          await putVersion(transaction, uid, version);
          if (versions.every(({ time }) => time !== version.time)) versions.push(version);
        }
        let length = 0;
        for (const [age, { time, text }] of versions.toSorted((a, b) => b.time - a.time).entries()) {
          length += text.length;
          if (age >= maxVersions || (age > 0 && length > maxVersionsLength))
            await transaction.objectStore('versions').delete([uid, time]);
        }
      }),

    removeOrphans: () =>
      transact('readwrite', async (transaction) => {
        const uids = new Set<unknown>(await transaction.objectStore('documents').getAllKeys());
        for (const store of ['versions', 'handles'].map((name) => transaction.objectStore(name))) {
          for (const key of await store.getAllKeys()) {
            if (uids.has(Array.isArray(key) ? key[0] : key)) continue;
            const isRecentTombstone = Date.now() - Number(await store.get(key)) < tombstoneLifetime;
            if (!isRecentTombstone) await store.delete(key);
          }
        }
      }),
  };
}
