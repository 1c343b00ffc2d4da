import {
  emptyScope,
  enterFolder,
  isIgnored,
  repositoryScope,
  withIgnoreFile,
  type IgnoreScope,
  type ReadGitFile,
} from './ignore-rules.ts';

export interface FileEntry {
  readonly name: string;
  readonly open: () => Promise<Blob>;
}

/** What the walk needs of a folder, in a browser or in Node. */
export interface FolderEntry<File extends FileEntry = FileEntry> {
  readonly name: string;
  readonly list: () => Promise<readonly (FolderEntry<File> | File)[]>;
  /** Reads git's files when `.git` may be a link to elsewhere. Without it, they are read from the `.git` folder. */
  readonly gitFileReader?: () => Promise<ReadGitFile>;
}

/** One folder of a walk. */
export interface Visit<File> {
  /** Its path from the top of the walk: empty, or ending in a slash. */
  readonly base: string;
  /** Its files that git does not ignore, sorted by name. */
  readonly files: readonly File[];
  /** The names of its entries that are ignored or could not be listed. */
  readonly skipped: readonly string[];
}

type Entry = FolderEntry | FileEntry;

/** Returns no bytes for a file that is missing or cannot be read. */
async function bytesAt(entries: readonly Entry[], [name, ...rest]: readonly string[]): Promise<Uint8Array> {
  const entry = entries.find((one) => one.name === name);
  try {
    if (entry && 'list' in entry) return await bytesAt(await entry.list(), rest);
    return new Uint8Array(entry && rest.length === 0 ? await (await entry.open()).arrayBuffer() : []);
  } catch {
    return new Uint8Array();
  }
}

/** The scope inside a folder with these entries: a `.git` starts a new one, and a `.gitignore` adds to it. */
export async function scopeInside(
  folder: FolderEntry,
  entries: readonly Entry[],
  inherited: IgnoreScope,
): Promise<IgnoreScope> {
  const readFromEntries: ReadGitFile = (path) => bytesAt(entries, ['.git', ...path.split('/')]);
  const scope = entries.some(({ name }) => name === '.git')
    ? await repositoryScope((await folder.gitFileReader?.()) ?? readFromEntries)
    : inherited;
  return withIgnoreFile(scope, new TextDecoder().decode(await bytesAt(entries, ['.gitignore'])));
}

/** Visits a folder and then its subfolders, depth first, leaving out `.git` and what git ignores. */
export async function* walkFolders<File extends FileEntry>(
  folder: FolderEntry<File>,
  inherited: IgnoreScope = emptyScope,
  base: string = '',
): AsyncGenerator<Visit<File>> {
  const entries = (await folder.list()).toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const scope = await scopeInside(folder, entries, inherited);
  const files: File[] = [];
  const subfolders: FolderEntry<File>[] = [];
  const skipped: string[] = [];
  for (const entry of entries) {
    if (entry.name === '.git' || isIgnored(scope, entry.name, 'list' in entry)) skipped.push(entry.name);
    else if ('list' in entry) subfolders.push(entry);
    else files.push(entry);
  }
  yield { base, files, skipped };
  for (const subfolder of subfolders) {
    try {
      yield* walkFolders(subfolder, enterFolder(scope, subfolder.name), `${base}${subfolder.name}/`);
    } catch {
      // A folder that cannot be read must not hide its siblings.
      yield { base, files: [], skipped: [subfolder.name] };
    }
  }
}
