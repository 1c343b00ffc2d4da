import { oncePer } from '../../../core/collections/memo.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { parentOf, stemOf, type PathIndex } from '../../paths.ts';
import type { Repository } from '../../repository.ts';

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
  return stemOf(path).toLowerCase();
}

/** Finds files and folders by their names. Each table is built when it is first needed. */
export class FileIndex {
  readonly #paths: readonly string[];
  #byStem: ReadonlyMap<string, string[]> | undefined;
  #byFolder: ReadonlyMap<string, string[]> | undefined;

  constructor(index: PathIndex) {
    const { listing, folders } = index;
    const links = listing.links.map(([path]) => path).filter((path) => !index.hasFile(path));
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

const fileIndexFor = oncePer((paths: PathIndex) => new FileIndex(paths));

/** Views that differ only in their unsaved texts share their paths, and so an index. */
export function fileIndexOf({ pathIndex }: Repository): FileIndex {
  return fileIndexFor(pathIndex);
}
