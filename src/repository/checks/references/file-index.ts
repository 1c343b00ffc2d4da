import { oncePer } from '../../../core/collections/memo.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import {
  emptyScope,
  enterFolder,
  isIgnored,
  withIgnoreFile,
  type IgnoreScope,
} from '../../../core/git/ignore-rules.ts';
import { memoize } from '../../memo.ts';
import { parentOf } from '../../paths.ts';
import type { Repository } from '../../repository.ts';

/** A name up to its last extension. */
export function stemOf(name: string): string {
  return name.replace(/(?<=[^/])\.[^./]+$/, '');
}

/** A folder and those above it, the top last. */
export function foldersUpFrom(folder: string): string[] {
  return folder === '' ? [''] : [folder, ...foldersUpFrom(parentOf(folder))];
}

function grouped(paths: readonly string[], groupOf: (path: string) => string): ReadonlyMap<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const key = groupOf(path);
    const group = groups.get(key);
    if (group) group.push(path);
    else groups.set(key, [path]);
  }
  return groups;
}

function keyOf(path: string): string {
  return stemOf(baseName(path)).toLowerCase();
}

/** Finds files and folders by their names. Each table is built when it is first needed. */
export class FileIndex {
  readonly #paths: readonly string[];
  #byStem: ReadonlyMap<string, string[]> | undefined;
  #byFolder: ReadonlyMap<string, string[]> | undefined;

  constructor(repository: Repository) {
    const { listing, folders } = repository;
    const links = listing.links.map(([path]) => path).filter((path) => !repository.hasFile(path));
    const others = new Set([...folders, ...listing.skipped, ...links]);
    others.delete('');
    this.#paths = [...listing.files, ...others];
  }

  /** The paths whose last name is that of `path`, apart from its case and its extension. */
  namesakes(path: string): readonly string[] {
    this.#byStem ??= grouped(this.#paths, keyOf);
    const keys = new Set([keyOf(path), baseName(path).toLowerCase()]);
    return [...keys].flatMap((key) => this.#byStem?.get(key) ?? []);
  }

  /** The paths that are `suffix`, or end with it after a slash. */
  endingWith(suffix: string): string[] {
    return this.namesakes(suffix).filter((path) => path === suffix || path.endsWith(`/${suffix}`));
  }

  childrenOf(folder: string): readonly string[] {
    return (this.#byFolder ??= grouped(this.#paths, parentOf)).get(folder) ?? [];
  }
}

const indexes = new WeakMap<object, FileIndex>();

/** Views that differ only in their unsaved texts share a listing, and so an index. */
export function fileIndexOf(repository: Repository): FileIndex {
  const index = indexes.get(repository.listing) ?? new FileIndex(repository);
  indexes.set(repository.listing, index);
  return index;
}

/** What the `.gitignore` files decide in a folder, which need not exist. */
const ignoreScopeIn: (repository: Repository, folder: string) => Promise<IgnoreScope> = memoize(
  async (repository, folder) => {
    const outer =
      folder === ''
        ? emptyScope
        : enterFolder(await ignoreScopeIn(repository, parentOf(folder)), baseName(folder));
    return withIgnoreFile(outer, (await repository.text(`${outer.base}.gitignore`)) ?? '');
  },
);

/** True if a `.gitignore` would hide the path, as it does build output that is not there yet. */
async function wouldBeIgnored(repository: Repository, path: string): Promise<boolean> {
  const scope = await ignoreScopeIn(repository, parentOf(path));
  return [true, false].some((isFolder) => isIgnored(scope, baseName(path), isFolder));
}

const submodulesOf = oncePer(async (repository: Repository): Promise<string[]> => {
  const text = (await repository.text('.gitmodules')) ?? '';
  return [...text.matchAll(/^\s*path\s*=\s*(.+)/gm)].map(([, path = '']) => path.trim());
});

/** macOS takes both ways to encode an accent for the same name. */
function hasOtherEncoding(repository: Repository, path: string): boolean {
  return [path.normalize('NFC'), path.normalize('NFD')].some(
    (other) => other !== path && (repository.hasFile(other) || repository.hasFolder(other)),
  );
}

/** True if the listing cannot tell whether the path exists: it is ignored, unreadable or in a submodule. */
export async function isUnknowable(repository: Repository, path: string): Promise<boolean> {
  return (
    repository.isSkipped(path) ||
    hasOtherEncoding(repository, path) ||
    /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/.test(path) ||
    (await submodulesOf(repository)).some((folder) => `${path}/`.startsWith(`${folder}/`)) ||
    wouldBeIgnored(repository, path)
  );
}
