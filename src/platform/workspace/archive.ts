import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { syntaxIds, syntaxOf } from '../../contracts/syntaxes.ts';
import { decodeFile, encodeFile, refuseOversize } from '../../core/file/encoding.ts';
import { isList, isObject } from '../../core/value.ts';
import { count, messageOf } from '../../core/wording.ts';
import { activate, addDocuments } from '../../state/documents.ts';
import { notify } from '../../state/notices.ts';
import { studio } from '../../state/store.ts';
import { addVersion, openedTime, readVersions, savedTime } from './database.ts';
import { flush } from './keeper.ts';
import { entryOf } from './ledger.ts';
import { contentOf, currentFormat, documentFrom, migrated, sameContent, type Envelope } from './records.ts';

const listName = 'workspace.json';

/** A name that stays inside its folder, whoever unpacks it. */
function fileName(name: string): string {
  return name.replace(/[\\/:*?"<>|\p{Cc}]|^\.+$/gu, '_') || 'document';
}

/** Every document as the file that Download would give, with its earlier versions. It works without storage too. */
export async function workspaceAsZip(): Promise<Uint8Array<ArrayBuffer>> {
  const files: Record<string, Uint8Array> = {};
  const documents = [];
  for (const [index, open] of studio.getState().documents.entries()) {
    const { name, text, form, syntax, contract } = contentOf(open);
    const file = `documents/${index + 1}/${fileName(name)}`;
    files[file] = encodeFile({ text, form });
    const earlier = await readVersions(entryOf(open.id).uid, savedTime + 1).catch(() => []);
    const versions = [
      ...(open.openedText === text ? [] : [{ time: openedTime, text: open.openedText }]),
      ...earlier,
    ].map((version) => {
      const own = `versions/${index + 1}/${version.time}-${fileName(name)}`;
      files[own] = strToU8(version.text);
      return { time: version.time, file: own };
    });
    documents.push({ name, file, syntax, contract, versions });
  }
  files[listName] = strToU8(`${JSON.stringify({ format: currentFormat, documents }, undefined, 2)}\n`);
  return new Uint8Array(zipSync(files));
}

/** Adds a zip's documents to those that are there. One that is there already, unchanged, is not added again. */
export async function restoreWorkspace(zip: Uint8Array): Promise<void> {
  // One file at a time, and each only if the size that it claims is within the limit. Nothing inflates past its claim.
  const read = (path: unknown): Uint8Array => {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean =>
      name === path && (refuseOversize(originalSize), true);
    const [bytes] = Object.values(unzipSync(zip, { filter }));
    if (!bytes)
      throw new Error(
        path === listName ? 'This zip is not a workspace from this editor.' : 'It is missing from the zip.',
      );
    return bytes;
  };
  const list = migrated(JSON.parse(strFromU8(read(listName))));
  if (list === 'newer')
    throw new Error('It was made by a newer version of the editor. Reload to get that version.');
  if (list === 'damaged' || !isList(list.documents)) throw new Error('Its list of documents is damaged.');

  async function restore({ name, file, syntax, contract, versions }: Envelope): Promise<boolean> {
    const { text, form } = decodeFile(read(file));
    const content = {
      name: String(name),
      text,
      form,
      syntax: syntaxIds.find((id) => id === syntax) ?? syntaxOf(String(name), text),
      contract: typeof contract === 'string' ? contract : null,
    };
    if (studio.getState().documents.some((open) => sameContent(contentOf(open), content))) return false;
    const earlier = (isList(versions) ? versions : [])
      .filter((version) => isObject(version))
      .map((version) => ({ time: Number(version.time), text: strFromU8(read(version.file)) }));
    const open = {
      ...(await documentFrom(content)),
      openedText: earlier.find(({ time }) => time === openedTime)?.text ?? text,
    };
    addDocuments([open]);
    activate(open.id);
    await flush();
    for (const version of earlier.filter(({ time }) => time > savedTime))
      await addVersion(entryOf(open.id).uid, version).catch(() => undefined);
    return true;
  }

  let [added, present] = [0, 0];
  for (const listed of list.documents.filter((one) => isObject(one))) {
    try {
      if (await restore(listed)) added += 1;
      else present += 1;
    } catch (error) {
      notify('error', `Could not restore ${String(listed.name)}. ${messageOf(error)}`);
    }
  }
  notify(
    'done',
    `Restored ${count(added, 'document')}.${present > 0 ? ` ${count(present, 'was', 'were')} here already.` : ''}`,
  );
}
