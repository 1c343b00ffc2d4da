import {
  emptyScope,
  enterFolder,
  isIgnored,
  repositoryScope,
  withIgnoreFile,
  type IgnoreScope,
} from '../../core/git/ignore-rules.ts';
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

type Entry = Directory | DiskFile;

/** The bytes of the file at a path under these entries, or none if it cannot be read. */
async function bytesAt(entries: readonly Entry[], [name, ...rest]: readonly string[]): Promise<Uint8Array> {
  const entry = entries.find((one) => one.name === name);
  try {
    if (entry && 'list' in entry) return await bytesAt(await entry.list(), rest);
    return new Uint8Array(entry && rest.length === 0 ? await (await entry.open()).arrayBuffer() : []);
  } catch {
    return new Uint8Array();
  }
}

async function ownScope(entries: readonly Entry[], inherited: IgnoreScope): Promise<IgnoreScope> {
  const scope = entries.some(({ name }) => name === '.git')
    ? await repositoryScope((path) => bytesAt(entries, ['.git', ...path.split('/')]))
    : inherited;
  return withIgnoreFile(scope, new TextDecoder().decode(await bytesAt(entries, ['.gitignore'])));
}

/** Lists a folder's text files, outside `.git` and what git ignores. */
export async function walk(
  top: Directory,
  onProgress: (found: number) => void,
  signal?: AbortSignal,
): Promise<Listing> {
  const files = new Map<string, DiskFile>();
  const skipped = new Set<string>();

  async function visit(directory: Directory, base: string, inherited: IgnoreScope): Promise<void> {
    const entries = (await directory.list()).toSorted((a, b) => (a.name < b.name ? -1 : 1));
    const scope = await ownScope(entries, inherited);
    const kept = entries.filter((entry) => {
      const passedOver = entry.name === '.git' || isIgnored(scope, entry.name, 'list' in entry);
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
      await visit(inner, `${base}${inner.name}/`, enterFolder(scope, inner.name)).catch(() =>
        skipped.add(base + inner.name),
      );
      signal?.throwIfAborted();
    }
  }

  await visit(top, '', emptyScope);
  return { files, skipped };
}

export function wasSkipped({ skipped }: Listing, path: string): boolean {
  return path.split('/').some((_name, depth, names) => skipped.has(names.slice(0, depth + 1).join('/')));
}
