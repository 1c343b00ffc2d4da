import { isIgnored, withIgnoreFile, type IgnoreRules } from '../../core/ignoring.ts';
import type { Directory, DiskFile } from './directories.ts';

export interface Listing {
  /** The text files, by their path from the top of the folder. */
  readonly files: ReadonlyMap<string, DiskFile>;
  /** The files and folders that were passed over, so that a path into one is not taken for missing. */
  readonly skipped: ReadonlySet<string>;
}

/** Files are opened this many at a time. */
const batchSize = 48;
/** As for git, a NUL among the first bytes means binary. */
const sniffedBytes = 8000;

export async function isText(file: DiskFile): Promise<boolean> {
  try {
    const start = new Uint8Array(await (await file.open()).slice(0, sniffedBytes).arrayBuffer());
    const isUtf16 = (start[0] === 0xff && start[1] === 0xfe) || (start[0] === 0xfe && start[1] === 0xff);
    return isUtf16 || !start.includes(0);
  } catch {
    return false;
  }
}

/** Lists a folder's text files, outside `.git` and whatever its `.gitignore` files name. */
export async function walk(
  top: Directory,
  onProgress: (found: number) => void,
  signal?: AbortSignal,
): Promise<Listing> {
  const files = new Map<string, DiskFile>();
  const skipped = new Set<string>();

  async function visit(directory: Directory, base: string, outer: readonly IgnoreRules[]): Promise<void> {
    const entries = (await directory.list()).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const own = entries.find((entry) => entry.name === '.gitignore');
    const patterns = own && 'open' in own ? await (await own.open()).text() : '';
    const rules = withIgnoreFile(outer, base, patterns);
    const kept = entries.filter((entry) => {
      const passedOver =
        entry.name === '.git' || isIgnored(base + entry.name + ('list' in entry ? '/' : ''), rules);
      if (passedOver) skipped.add(base + entry.name);
      return !passedOver;
    });

    const candidates = kept.filter((entry) => 'open' in entry);
    for (let start = 0; start < candidates.length; start += batchSize) {
      signal?.throwIfAborted();
      const batch = candidates.slice(start, start + batchSize);
      const verdicts = await Promise.all(batch.map(isText));
      for (const [index, file] of batch.entries()) {
        if (verdicts[index]) files.set(base + file.name, file);
        else skipped.add(base + file.name);
      }
      onProgress(files.size);
    }
    for (const inner of kept.filter((entry) => 'list' in entry)) {
      // A folder that may not be read must not hide its neighbours.
      await visit(inner, `${base}${inner.name}/`, rules).catch(() => skipped.add(base + inner.name));
      signal?.throwIfAborted();
    }
  }

  await visit(top, '', []);
  return { files, skipped };
}

export function wasSkipped({ skipped }: Listing, path: string): boolean {
  return path.split('/').some((_name, depth, names) => skipped.has(names.slice(0, depth + 1).join('/')));
}
