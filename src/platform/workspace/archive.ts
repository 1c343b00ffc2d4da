import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { decodeFile, encodeFile, refuseOversize, UnreadableFile } from '../../core/file/codec.ts';
import { isList, isObject } from '../../core/document/value.ts';
import { baseName } from '../../core/syntax/file-names.ts';
import { count } from '../../core/text/format.ts';
import { activate, addDocuments, reportSharedName } from '../../state/document-list.ts';
import { notify } from '../../state/notices.ts';
import { readSchemaLink, type SchemaLink } from '../../state/own-schema/link.ts';
import { portableLink } from '../../state/own-schema/portable-link.ts';
import { contentOf, sameContent, withStorage, type Version } from '../../state/storage-state.ts';
import { studio, updateDocument } from '../../state/store.ts';
import { reportFailure } from '../report-failure.ts';
import { autosave, database } from './browser-autosave.ts';
import { openedTime, savedTime } from './database.ts';
import { currentFormat, documentFrom, migrated, readContent, type Envelope } from './records.ts';

const listName = 'workspace.json';

/** A name that stays inside its folder, whoever unpacks it. */
function fileName(name: string): string {
  return baseName(name).replace(/[\\/:*?"<>|\p{Cc}]|^\.+$/gu, '_') || 'document';
}

/** Every document as the file that Download would give, with its earlier versions. It works without storage too. */
export async function workspaceAsZip(): Promise<Uint8Array<ArrayBuffer>> {
  // Just after a reload, only the active document is listed.
  await autosave.flush();
  const files: Record<string, Uint8Array> = {};
  const documents = [];
  const schemaFiles = new Map<string, string>();
  /** Documents that have the same schema share one copy of it. */
  const listSchema = ({ copy, ...link }: SchemaLink): Envelope => {
    if (copy === undefined) return link;
    const file = schemaFiles.get(copy) ?? `schemas/${schemaFiles.size + 1}/${fileName(link.name)}`;
    schemaFiles.set(copy, file);
    files[file] ??= strToU8(copy);
    return { ...link, file };
  };
  for (const [index, open] of studio.getState().documents.entries()) {
    const { name, text, form, syntax, contract } = contentOf(open);
    const file = `documents/${index + 1}/${fileName(name)}`;
    files[file] = await encodeFile({ text, form });
    const stored = await database.readVersions(open.storage.uid).catch(() => []);
    const pending = (open.storage.pendingVersions ?? []).filter(({ time }) =>
      stored.every((one) => one.time !== time),
    );
    const earlier = [...stored, ...pending];
    const versions = [
      ...(open.openedText === text ? [] : [{ time: openedTime, text: open.openedText }]),
      ...earlier,
    ].map((version) => {
      const own = `versions/${index + 1}/${version.time}-${fileName(name)}`;
      files[own] = strToU8(version.text);
      return { time: version.time, file: own };
    });
    const link = portableLink(open);
    documents.push({ name, file, syntax, contract, schema: link && listSchema(link), versions });
  }
  files[listName] = strToU8(`${JSON.stringify({ format: currentFormat, documents }, undefined, 2)}\n`);
  return new Uint8Array(zipSync(files));
}

/** Returns undefined if the zip has no such file. A file is read only if the size that it claims is within the limit. */
function readEntry(zip: Uint8Array, path: unknown): Uint8Array | undefined {
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    if (name === path) refuseOversize(originalSize);
    return name === path;
  };
  try {
    return Object.values(unzipSync(zip, { filter }))[0];
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('The zip is damaged or incomplete, or is not a zip at all.');
  }
}

async function readList(zip: Uint8Array): Promise<Envelope[]> {
  const bytes = readEntry(zip, listName);
  if (!bytes) throw new Error('This zip is not a workspace from this editor.');
  const list = migrated(await new Response(strFromU8(bytes)).json().catch(() => undefined));
  if (list === 'newer')
    throw new Error('It was made by a newer version of the editor. Reload to get that version.');
  if (list === 'damaged' || !isList(list.documents) || !list.documents.every((one) => isObject(one)))
    throw new Error('Its list of documents is damaged.');
  return list.documents.filter((one) => isObject(one));
}

/** Returns undefined for a version that cannot be read, so that its document is still restored. */
function readVersion(zip: Uint8Array, listed: unknown): Version | undefined {
  if (!isObject(listed) || typeof listed.time !== 'number') return undefined;
  try {
    const bytes = readEntry(zip, listed.file);
    return bytes && { time: listed.time, text: strFromU8(bytes) };
  } catch {
    return undefined;
  }
}

function readSchema(zip: Uint8Array, listed: unknown): SchemaLink | undefined {
  if (!isObject(listed)) return undefined;
  const bytes = readEntry(zip, listed.file);
  return readSchemaLink({ ...listed, copy: bytes && strFromU8(bytes) });
}

/** Returns the id of the new document, or undefined if the same one is listed already. That one gets the versions. */
async function restoreDocument(zip: Uint8Array, name: string, listed: Envelope): Promise<number | undefined> {
  const bytes = readEntry(zip, listed.file);
  if (!bytes) throw new Error('It is missing from the zip.');
  const content = {
    ...readContent(listed, name, await decodeFile(bytes)),
    schema: readSchema(zip, listed.schema),
  };

  const read = (isList(listed.versions) ? listed.versions : []).map((version) => readVersion(zip, version));
  const versions = read.filter((version) => version !== undefined);
  const openedText = versions.find(({ time }) => time === openedTime)?.text ?? content.text;
  const pendingVersions = versions.filter(({ time }) => time > savedTime);
  if (versions.length < read.length)
    notify(
      'error',
      `${count(read.length - versions.length, 'earlier version')} of ${name} could not be read.`,
    );
  const present = studio.getState().documents.find((open) => sameContent(contentOf(open), content));
  const open = present ?? { ...(await documentFrom(content)), openedText };
  if (!present) addDocuments([open]);
  if (pendingVersions.length > 0)
    updateDocument(open.id, (current) =>
      withStorage(current, {
        pendingVersions: [...(current.storage.pendingVersions ?? []), ...pendingVersions],
      }),
    );
  if (present) return undefined;
  reportSharedName(open.id);
  return open.id;
}

/** Adds a zip's documents to those that are there. One that is there already, unchanged, is not added again. */
export async function restoreWorkspace(zip: Uint8Array): Promise<void> {
  const added: number[] = [];
  let present = 0;
  await autosave.flush();
  for (const listed of await readList(zip)) {
    const name = typeof listed.name === 'string' && listed.name !== '' ? listed.name : 'document';
    await reportFailure(`restore ${name}`, async () => {
      const id = await restoreDocument(zip, name, listed);
      if (id === undefined) present += 1;
      else added.push(id);
    });
  }
  if (added.length > 0) activate(added.at(-1));
  await autosave.flush();
  notify(
    added.length + present > 0 ? 'done' : 'warning',
    `Restored ${count(added.length, 'document')}.${present > 0 ? ` ${count(present, 'was', 'were')} here already.` : ''}`,
  );
}
