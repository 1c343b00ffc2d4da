import { contractById } from '../../contracts/index.ts';
import { count } from '../../core/wording.ts';
import type { OpenDocument } from '../../state/document.ts';
import { activate, addDocuments, dropDocument, withText } from '../../state/documents.ts';
import { notify } from '../../state/notices.ts';
import { activeDocument, documentById, studio, updateDocument } from '../../state/store.ts';
import { handles, isFileHandle } from '../in-place.ts';
import {
  addVersion,
  deleteUnlessChanged,
  openedTime,
  readAll,
  readHandle,
  readOne,
  readVersions,
  savedTime,
  sweep,
  writeHandle,
  writeUnlessChanged,
  type Version,
} from './database.ts';
import { replayJournals } from './journal.ts';
import { deletedEntries, entryOf, isUnstored, ledger, recordOf } from './ledger.ts';

import { conflictName, documentFrom, randomId, type StoredDocument } from './records.ts';
import { wasActive, withView } from './views.ts';

/** In milliseconds: the text is kept as a version when it is first changed after this long. */
const versionInterval = 5 * 60_000;

async function adopt(stored: StoredDocument): Promise<OpenDocument> {
  const { uid, added } = stored;
  const [fresh, marks, handle] = await Promise.all([
    documentFrom(stored),
    readVersions(uid, openedTime, savedTime),
    readHandle(uid),
  ]);
  const openedText = marks.find(({ time }) => time === openedTime)?.text ?? stored.text;
  const savedText = marks.find(({ time }) => time === savedTime)?.text ?? openedText;
  // A record that a journal left has no versions yet, so it is written once more.
  ledger.set(fresh.id, {
    uid,
    added,
    stored,
    savedText: marks.length > 0 ? savedText : undefined,
    versioned: 0,
  });
  if (isFileHandle(handle)) handles.set(fresh.id, handle);
  return withView({ ...fresh, openedText, savedText, inPlace: handles.has(fresh.id) }, uid);
}

/** Brings back every record that can be read, and leaves the others as they are. */
export async function loadWorkspace(): Promise<void> {
  // With the storage full, the journals wait for another visit, and the rest can still be read.
  await replayJournals().catch(() =>
    notify(
      'warning',
      'The last edits of an earlier visit could not be stored yet. They are kept for the next.',
    ),
  );
  const records = await readAll();
  const known = new Set([...ledger.values()].map(({ uid }) => uid));
  const sound = records.filter((record) => typeof record !== 'string').filter(({ uid }) => !known.has(uid));
  const results = await Promise.allSettled(sound.toSorted((a, b) => a.added - b.added).map(adopt));
  const loaded = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
  addDocuments(loaded);
  const front = loaded.find(({ id }) => wasActive(entryOf(id).uid)) ?? loaded.at(-1);
  if (front && !activeDocument()) activate(front.id);

  const newer = records.filter((record) => record === 'newer').length;
  const damaged = records.filter((record) => record === 'damaged').length + results.length - loaded.length;
  if (newer > 0)
    notify(
      'error',
      `${count(newer, 'document was', 'documents were')} stored by a newer version of the editor, and left untouched. Reload to get that version.`,
    );
  if (damaged > 0)
    notify(
      'error',
      `${count(damaged, 'stored document')} could not be read, and ${damaged === 1 ? 'was' : 'were'} left untouched.`,
    );
  await sweep();
}

/** Writes what has changed. Gives the uids of the records that other tabs should look at. */
export async function storeChanges(): Promise<string[]> {
  const touched: string[] = [];
  for (const [, entry] of deletedEntries()) {
    const deleted = await deleteUnlessChanged(entry.uid, entry.stored?.stamp ?? '');
    const { uid } = entry;
    // The entry stays for Undo, but must not keep the text alive.
    Object.assign(entry, { stored: undefined, savedText: undefined });
    if (!deleted) entry.uid = randomId();
    if (deleted) touched.push(uid);
    else await follow(uid);
  }
  for (const { id } of studio.getState().documents) {
    const open = documentById(id);
    if (open && isUnstored(open)) touched.push(await store(open));
  }
  return touched;
}

async function store(open: OpenDocument): Promise<string> {
  const entry = entryOf(open.id);
  const { stored, savedText } = entry;
  const record = recordOf(open);
  const isFirst = !stored || savedText === undefined;
  const marks: Version[] = [
    ...(isFirst ? [{ time: openedTime, text: open.openedText }] : []),
    ...((isFirst ? open.openedText : savedText) === open.savedText
      ? []
      : [{ time: savedTime, text: open.savedText }]),
  ];
  entry.pending = record.stamp;
  const theirs = await writeUnlessChanged(record, [stored?.stamp], marks);
  if (theirs) return keepBoth(open, record.uid);
  Object.assign(entry, { stored: record, savedText: open.savedText });

  const now = Date.now();
  const wasSaved = !isFirst && savedText !== open.savedText;
  const isDue =
    stored &&
    stored.text !== record.text &&
    stored.text !== open.openedText &&
    now - entry.versioned > versionInterval;
  // The document itself is safe by now, so these may fail.
  if (wasSaved || isDue)
    await keepVersion(open.id, wasSaved ? open.savedText : (stored?.text ?? '')).catch(() => undefined);
  if (isFirst && handles.has(open.id))
    await writeHandle(entry.uid, handles.get(open.id)).catch(() => undefined);
  return record.uid;
}

export async function keepVersion(id: number, text: string): Promise<void> {
  const entry = entryOf(id);
  entry.versioned = Date.now();
  await addVersion(entry.uid, { time: entry.versioned, text });
}

/** Another tab has written this record too. It keeps the record, and this tab's text becomes a document of its own. */
async function keepBoth({ id, name }: OpenDocument, uid: string): Promise<string> {
  Object.assign(entryOf(id), { uid: randomId(), stored: undefined });
  handles.delete(id);
  updateDocument(id, (open) => ({ ...open, name: conflictName(name), inPlace: false }));
  await follow(uid);
  notify(
    'error',
    `${name} was changed in another tab at the same time. Both are kept: this tab’s is now ${conflictName(name)}.`,
  );
  const mine = documentById(id);
  return mine ? store(mine) : uid;
}

/** Takes up what another tab has done to a record. A document with changes of its own waits for its next write. */
export async function follow(uid: string): Promise<void> {
  const theirs = await readOne(uid);
  const [id, entry] =
    [...ledger].find(([other, one]) => one.uid === uid && (one.stored ?? documentById(other))) ?? [];
  if (typeof theirs === 'string' || theirs?.stamp === entry?.stored?.stamp) return;
  if (id === undefined || !entry) {
    if (theirs) addDocuments([await adopt(theirs)]);
    return;
  }
  const [saved] = await readVersions(uid, savedTime, savedTime);
  const open = documentById(id);
  if (!open || isUnstored(open)) return;
  entry.stored = theirs;
  if (!theirs) {
    dropDocument(open, `${open.name} was deleted in another tab.`);
    return;
  }
  const { name, text, form } = theirs;
  const chosen = contractById(theirs.contract ?? undefined);
  entry.savedText = saved?.text ?? open.savedText;
  const savedText = entry.savedText;
  updateDocument(id, (current) => ({
    ...withText(current, text),
    name,
    form,
    savedText,
    contractChosen: chosen !== undefined,
    ...(chosen && chosen !== current.contract && { contract: chosen, problems: undefined }),
  }));
}
