import { contractById } from '../../contracts/index.ts';
import { changeFile, dropDocument, withText } from '../../state/documents.ts';
import { documentById, updateDocument } from '../../state/store.ts';
import { readOne, readVersions, savedTime } from './database.ts';
import { isUnstored, ledger } from './ledger.ts';
import { adopt, loadRecord } from './loading.ts';

/** Takes up what another tab has done to a record. A document with changes of its own waits for its next write. */
export async function takeUpRecord(uid: string): Promise<void> {
  const theirs = await readOne(uid);
  const [id, entry] =
    [...ledger].find(([other, one]) => one.uid === uid && (one.stored ?? documentById(other))) ?? [];
  if (typeof theirs === 'string' || theirs?.stamp === entry?.stored?.stamp) return;
  if (id === undefined || !entry) {
    if (theirs) adopt([await loadRecord(theirs)]);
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
  changeFile(id, { name, form });
  updateDocument(id, (current) => ({
    ...withText(current, text),
    savedText,
    contractChosen: chosen !== undefined,
    ...(chosen && chosen !== current.contract && { contract: chosen, problems: undefined }),
  }));
}
