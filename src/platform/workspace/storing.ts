import type { OpenDocument } from '../../state/document.ts';
import { changeFile } from '../../state/documents.ts';
import { notify } from '../../state/notices.ts';
import { documentById, studio } from '../../state/store.ts';
import { handles } from '../in-place.ts';
import {
  addVersion,
  deleteUnlessChanged,
  openedTime,
  savedTime,
  writeHandle,
  writeUnlessChanged,
  type Version,
} from './database.ts';
import { deletedEntries, entryOf, isUnstored, recordOf } from './ledger.ts';
import { takeUpRecord } from './other-tabs.ts';
import { conflictName, randomId } from './records.ts';

/** In milliseconds: the text is kept as a version when it is first changed after this long. */
const versionInterval = 5 * 60_000;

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
    else await takeUpRecord(uid);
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
  changeFile(id, { name: conflictName(name) });
  await takeUpRecord(uid);
  notify(
    'error',
    `${name} was changed in another tab at the same time. Both are kept: this tab’s is now ${conflictName(name)}.`,
  );
  const mine = documentById(id);
  return mine ? store(mine) : uid;
}
