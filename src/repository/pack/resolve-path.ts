import { normalizePath } from '../../contracts/pack/normalize-path.ts';
import type { Repository } from '../repository.ts';

export type Resolution =
  | { readonly status: 'found'; readonly path: string }
  /** Several files fit equally well, or one fits by its name alone. */
  | { readonly status: 'ambiguous'; readonly candidates: readonly string[] }
  | { readonly status: 'missing' | 'ignored' | 'absolute' };

export type Resolve = (written: string) => Resolution;

/** Only this many names at the end of a path are compared. */
const maxDepth = 40;

const drive = /^[a-z]:[\\/]/i;

/** True for a path that does not start from the repository's root. */
export function isOutside(path: string): boolean {
  return (
    /^\s*(?:[\\/]|~[\\/])/.test(path) || drive.test(path.trim()) || /^\.\.(?:\/|$)/.test(normalizePath(path))
  );
}

/** Each suffix of a normalized path that starts at a name, the longest first: "a/b", "b". */
function suffixesOf(path: string): string[] {
  const names = path.split('/').slice(-maxDepth);
  return names.map((_name, index) => names.slice(index).join('/'));
}

/** For each suffix, the files that have it, or only the file whose whole path it is. Several paths to one file count once. */
function indexBySuffix(
  paths: readonly string[],
  keyOf: (path: string) => string,
  realPath: (path: string) => string,
): Map<string, readonly string[]> {
  const ends = new Map<string, Set<string>>();
  for (const path of paths)
    for (const end of suffixesOf(keyOf(path)))
      ends.set(end, (ends.get(end) ?? new Set<string>()).add(realPath(path)));
  const index = new Map([...ends].map(([end, files]) => [end, [...files]]));
  for (const path of paths) index.set(keyOf(path), [realPath(path)]);
  return index;
}

const unchanged = (path: string): string => path;
const lowerCase = (path: string): string => path.toLowerCase();

/** Finds files by the ends of their paths, because the start of a path differs from one machine to the next. */
export function repositoryResolver(repository: Repository): Resolve {
  const indexes = new Map<(path: string) => string, ReadonlyMap<string, readonly string[]>>();
  return (written) => {
    const path = normalizePath(written);
    const isRelative = !isOutside(written);
    if (isRelative && repository.hasFile(path)) return { status: 'found', path: repository.realPath(path) };
    if (isRelative && repository.isSkipped(path)) return { status: 'ignored' };

    // Windows does not tell upper case from lower.
    const keyOf = drive.test(written) ? lowerCase : unchanged;
    const index =
      indexes.get(keyOf) ?? indexBySuffix(repository.files, keyOf, (file) => repository.realPath(file));
    indexes.set(keyOf, index);
    const end = suffixesOf(keyOf(path)).find((candidate) => index.has(candidate));
    const isIgnored = repository.isSkipped(suffixesOf(path).at(-2) ?? path);
    if (end === undefined) return { status: isIgnored ? 'ignored' : 'missing' };

    const candidates = index.get(end) ?? [];
    const only = candidates.length === 1 ? candidates[0] : undefined;
    // A name alone is enough if no more was written, or if all the rest can be the place of the checkout.
    const folder = path.split('/').at(-2);
    const mayBeRoot =
      !isRelative && !isIgnored && (folder === repository.name || !repository.hasFolder(folder ?? ''));
    const isCertain =
      end.includes('/') || folder === undefined || (mayBeRoot && only?.includes('/') === false);
    return isCertain && only !== undefined
      ? { status: 'found', path: only }
      : { status: 'ambiguous', candidates };
  };
}

/**
 * Without a folder, a relative path is taken as it is. An absolute one is resolved only if the text shows where the
 * checkout was, by naming some file both ways.
 */
export function textResolver(allWritten: readonly string[]): Resolve {
  // A bare name, as `go test` prints, does not show where the root is.
  const relative = new Set(
    allWritten
      .filter((path) => !isOutside(path))
      .map(normalizePath)
      .filter((path) => path.includes('/')),
  );
  const bySuffix = indexBySuffix([...relative], unchanged, unchanged);
  const roots = new Set<string>();
  for (const path of allWritten.filter(isOutside).map(normalizePath)) {
    const end = suffixesOf(path).find((candidate) => relative.has(candidate));
    if (end !== undefined) roots.add(path.slice(0, -end.length));
  }
  return (written) => {
    const path = normalizePath(written);
    if (isOutside(written)) {
      const end = suffixesOf(path).find((candidate) => roots.has(path.slice(0, -candidate.length)));
      return end === undefined ? { status: 'absolute' } : { status: 'found', path: end };
    }
    const longer = bySuffix.get(path) ?? [];
    return { status: 'found', path: longer.length === 1 ? (longer[0] ?? path) : path };
  };
}
