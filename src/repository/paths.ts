import { bisect } from '../core/collections/bisect.ts';
import type { Listing } from './folder.ts';

/** The folder that holds a path. It is empty for the top. */
export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

/** A folder and those above it, the top last. */
export function foldersUpFrom(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersUpFrom(parentOf(folder))];
}

/** A path's last extension with its dot, or the empty string. A name such as `.env` has none. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 && dot < path.length - 1 ? path.slice(dot) : '';
}

export function withoutExtension(path: string): string {
  return path.slice(0, path.length - extensionOf(path).length);
}

/** A file's name without its folder and its last extension. */
export function stemOf(path: string): string {
  return withoutExtension(path).slice(path.lastIndexOf('/') + 1);
}

/** A path from the top, given a folder and a path from there. Returns undefined if it leaves the top. */
export function joinPath(folder: string, path: string): string | undefined {
  const names: string[] = [];
  for (const name of `${folder}/${path}`.split('/')) {
    if (name === '..') {
      if (names.pop() === undefined) return undefined;
    } else if (name !== '' && name !== '.') names.push(name);
  }
  return names.join('/');
}

/** The path that leads from a folder to another path. It is the reverse of `joinPath`. */
export function relativePath(folder: string, path: string): string {
  const [from, to] = [folder.split('/').filter(Boolean), path.split('/')];
  const firstOther = from.findIndex((name, index) => name !== to[index]);
  const shared = firstOther < 0 ? from.length : firstOther;
  return '../'.repeat(from.length - shared) + to.slice(shared).join('/');
}

/** True if the path is the folder, or lies in it. */
export function isWithin(path: string, folder: string): boolean {
  return folder === '' || path === folder || path.startsWith(`${folder}/`);
}

/** True if the path, or a folder above it other than the top, is in the set. */
export function isWithinAny(path: string, paths: ReadonlySet<string>): boolean {
  for (let part = path; part !== ''; part = parentOf(part)) if (paths.has(part)) return true;
  return false;
}

/** The paths of a sorted list that start with a text, found by bisection. */
export function startingWith(sorted: readonly string[], start: string): string[] {
  const firstWhere = (isPast: (path: string) => boolean): number =>
    bisect(sorted.length, (index) => isPast(sorted[index] ?? ''));
  return sorted.slice(
    firstWhere((path) => path >= start),
    firstWhere((path) => path > start && !path.startsWith(start)),
  );
}

/** Lookups in a listing. Paths are from the top, without a slash at either end, and are compared by case. */
export class PathIndex {
  readonly #files: ReadonlySet<string>;
  readonly #skipped: ReadonlySet<string>;
  readonly #links: ReadonlyMap<string, string>;
  readonly #folders = new Set<string>(['']);

  constructor(readonly listing: Listing) {
    this.#files = new Set(listing.files);
    this.#skipped = new Set(listing.skipped);
    this.#links = new Map(listing.links);
    for (const paths of [listing.files, listing.skipped, this.#links.keys()])
      for (const path of paths)
        for (let folder = parentOf(path); !this.#folders.has(folder); folder = parentOf(folder))
          this.#folders.add(folder);
  }

  /** Every folder that holds something, with the empty path for the top. */
  get folders(): ReadonlySet<string> {
    return this.#folders;
  }

  /** The submodule, worktree or other checkout inside this one that holds a path, if any. */
  nestedCheckoutOf(path: string): string | undefined {
    if (!this.#skipped.has('.git')) return undefined;
    for (let folder = parentOf(path); folder !== ''; folder = parentOf(folder))
      if (this.#skipped.has(`${folder}/.git`)) return folder;
    return undefined;
  }

  /** The path with its symbolic links followed, including those among its folders. */
  realPath(path: string): string {
    if (this.#links.size === 0) return path;
    let real = '';
    for (const name of path.split('/')) {
      const next = real === '' ? name : `${real}/${name}`;
      real = this.#links.get(next) ?? next;
    }
    return real;
  }

  hasFile(path: string): boolean {
    return this.#files.has(path) || this.#files.has(this.realPath(path));
  }

  hasFolder(path: string): boolean {
    return this.#folders.has(this.realPath(path));
  }

  /** True for a path that is ignored or unreadable, or lies in such a folder: whether it exists is not known. */
  isSkipped(path: string): boolean {
    return !this.hasFile(path) && isWithinAny(this.realPath(path), this.#skipped);
  }
}
