import { VersionConflict } from '../repository/folder.ts';
import type { DiskFile } from '../state/disk/sync.ts';
import { readFile } from './in-place.ts';
import { replaceFile } from './replace-file.ts';

/** A file that was opened by itself. Its text is its version. A read rejects if it is gone, since a handle cannot create it. */
export function fileOfHandle(handle: FileSystemFileHandle): DiskFile {
  const read = async (): ReturnType<DiskFile['read']> => {
    const file = await readFile(await handle.getFile());
    return { ...file, version: file.text };
  };
  return {
    read,
    write: (bytes, lastSeen) =>
      replaceFile(handle, bytes, async () => {
        if ((await read())?.version !== lastSeen)
          throw new VersionConflict(`${handle.name} has changed on disk.`);
      }),
  };
}
