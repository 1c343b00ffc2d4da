import { createQueue } from '../../core/collections/queue.ts';
import { baseName, isRelativePath } from '../../core/syntax/file-names.ts';
import { VersionConflict, type Folder } from '../../repository/folder.ts';
import { childPath, listFolder, type FileTree, type TreeEntry } from '../../repository/list-folder.ts';
import { parentOf } from '../../repository/paths.ts';
import { replaceFile } from '../replace-file.ts';
import { pollFolder, stampOf, type PolledFolder, type TimedListing } from './poll-folder.ts';
import { bytesOf, contentOf, undefinedIfMissing, versionOf } from './read-file.ts';

async function directoryAt(
  top: FileSystemDirectoryHandle,
  path: string,
  create: boolean = false,
): Promise<FileSystemDirectoryHandle> {
  let directory = top;
  for (const name of path === '' ? [] : path.split('/'))
    directory = await directory.getDirectoryHandle(name, { create });
  return directory;
}

export async function fileHandleAt(
  top: FileSystemDirectoryHandle,
  path: string,
): Promise<FileSystemFileHandle> {
  return (await directoryAt(top, parentOf(path))).getFileHandle(baseName(path));
}

/** A folder from the File System Access API. The first write asks for permission, so it must follow a click or a key. */
export function folderFromHandle(top: FileSystemDirectoryHandle): Required<Omit<Folder, 'git'>> {
  /** The handles of listed folders, cached because each path segment costs a call to another process. */
  const directories = new Map([['', top]]);
  const firstStamps = new Map<string, string>();
  let lastListing: TimedListing | undefined;

  const fileAt = async (path: string): Promise<File | undefined> => {
    if (!isRelativePath(path)) throw new Error(`${path} is not a path inside the folder.`);
    const handle = directories.get(parentOf(path))?.getFileHandle(baseName(path)) ?? fileHandleAt(top, path);
    return handle.then((file) => file.getFile()).catch(undefinedIfMissing);
  };

  const tree: FileTree = {
    async entries(folder) {
      const entries: TreeEntry[] = [];
      for await (const entry of (directories.get(folder) ?? (await directoryAt(top, folder))).values()) {
        if (entry.kind === 'directory') directories.set(childPath(folder, entry.name), entry);
        entries.push({ name: entry.name, type: entry.kind === 'directory' ? 'folder' : 'file' });
      }
      return entries;
    },
    bytes: (path) => fileAt(path).then((file) => file && bytesOf(file)),
  };

  const list: Folder['list'] = async (options) => {
    const startedAt = Date.now();
    const listing = await listFolder(tree, options);
    lastListing = { listing, startedAt, endedAt: Date.now() };
    return listing;
  };

  const read: Folder['read'] = async (path) => {
    const file = await fileAt(path);
    if (!firstStamps.has(path)) firstStamps.set(path, stampOf(file));
    // If the file changed between the two steps, a second snapshot can be read.
    return contentOf(file).catch(async () => contentOf(await fileAt(path)));
  };

  const write: NonNullable<Folder['write']> = async (path, bytes, lastSeen) => {
    if (((await top.requestPermission?.({ mode: 'readwrite' })) ?? 'granted') !== 'granted')
      throw new Error('The browser was not allowed to write it.');
    const refuseUnless = async (expected: string | undefined): Promise<void> => {
      if ((await read(path))?.version !== expected) throw new VersionConflict(`${path} has changed on disk.`);
    };
    await refuseUnless(lastSeen);
    const parent = await directoryAt(top, parentOf(path), true);
    // A new file is created empty, and then replaced.
    const handle = await parent.getFileHandle(baseName(path), { create: lastSeen === undefined });
    const expected = lastSeen ?? (await versionOf(new Uint8Array()));
    try {
      await replaceFile(handle, bytes, () => refuseUnless(expected));
    } catch (error) {
      if (lastSeen === undefined && (await fileAt(path))?.size === 0) await parent.removeEntry(handle.name);
      throw error;
    }
    return versionOf(bytes);
  };
  // One write at a time, so that of two writers who saw the same version only one succeeds.
  const enqueue = createQueue();

  const polled: PolledFolder = { firstStamps, fileAt, list, lastListing: () => lastListing };
  return {
    name: top.name,
    list,
    read,
    write: (...args) => enqueue(() => write(...args)),
    watch: (onChange, signal) => pollFolder(polled, onChange, signal),
  };
}
