import { looksLikeText } from '../../core/file/codec.ts';
import { walkFolders } from '../../core/git/walk.ts';
import type { Directory, DiskFile } from './directories.ts';

export interface Listing {
  /** The text files, by their path from the top of the folder. */
  readonly files: ReadonlyMap<string, DiskFile>;
  /** The files and folders that were skipped, so that a path into one is not reported as missing. */
  readonly skipped: ReadonlySet<string>;
}

/** Files are opened this many at a time. */
const batchSize = 48;
/** As many as git reads to tell text from binary. */
const sniffedBytes = 8000;

export async function isText(file: DiskFile): Promise<boolean> {
  try {
    return looksLikeText(new Uint8Array(await (await file.open()).slice(0, sniffedBytes).arrayBuffer()));
  } catch {
    return false;
  }
}

/** Lists a folder's text files, outside `.git` and what git ignores. */
export async function walk(
  top: Directory,
  onProgress: (found: number) => void,
  signal?: AbortSignal,
): Promise<Listing> {
  const files = new Map<string, DiskFile>();
  const skipped = new Set<string>();
  for await (const { base, ...visit } of walkFolders(top)) {
    for (const name of visit.skipped) skipped.add(base + name);
    for (let start = 0; start < visit.files.length; start += batchSize) {
      signal?.throwIfAborted();
      const batch = visit.files.slice(start, start + batchSize);
      const areText = await Promise.all(batch.map(isText));
      for (const [index, file] of batch.entries()) {
        if (areText[index]) files.set(base + file.name, file);
        else skipped.add(base + file.name);
      }
      onProgress(files.size);
    }
    signal?.throwIfAborted();
  }
  return { files, skipped };
}

export function wasSkipped({ skipped }: Listing, path: string): boolean {
  return path.split('/').some((_name, depth, names) => skipped.has(names.slice(0, depth + 1).join('/')));
}
