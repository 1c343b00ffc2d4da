import { mapConcurrently } from '../../core/collections/map-concurrently.ts';
import { hasBinaryName } from '../../core/file/binary-name.ts';
import { anyOf } from '../../core/text/any-of.ts';
import { parentOf, stemOf } from '../paths.ts';
import type { Repository } from '../repository.ts';
import { roleOf, type FileRole } from './file-roles.ts';
import { readingOrder, type Wanted } from './reading-order.ts';
import { createTermCounter, type TermCounter, type TermCounts } from './terms.ts';

export type Field = 'name' | 'folder' | 'declarations' | 'text';

export interface IndexedFile {
  readonly path: string;
  readonly role: FileRole;
  /** The part of the file that is searched. */
  readonly text: string;
  readonly terms: Readonly<Record<Field, TermCounts>>;
}

export interface FileIndex {
  readonly repository: Repository;
  /** The searchable files, by path and sorted by it. */
  readonly files: ReadonlyMap<string, IndexedFile>;
}

/** Code is searched further than documents and data, whose start says what they are about. */
const searchedLength: Readonly<Record<FileRole, number>> = {
  source: 200_000,
  test: 20_000,
  example: 20_000,
  other: 10_000,
  derived: 0,
};

/** Enough for a served folder to put many files in each request. */
const readsAtOnce = 256;

// Each pattern's only group is the declared name.
const keywordDeclaration =
  /\b(?:function|class|interface|type|enum|struct|trait|module|def|fn|fun|func(?: \([^()\n]{1,80}\))?|export const) (?:self\.)?(\w+)/;
const methodDeclaration = /^[ \t]{1,8}(?:public|private|protected|static|async) [^=(\n]{0,100}?(\w{1,60})\(/;
const declaration = new RegExp(anyOf(keywordDeclaration, methodDeclaration), 'gm');

function indexFile(path: string, role: FileRole, text: string, count: TermCounter): IndexedFile {
  const declared =
    role === 'other' ? [] : Array.from(text.matchAll(declaration), (match) => match[1] ?? match[2]);
  const terms = {
    name: count(stemOf(path).replaceAll('-', '_')),
    folder: count(parentOf(path)),
    declarations: count(declared.join(' ')),
    text: count(text),
  };
  return { path, role, text, terms };
}

export interface Indexing {
  /** The finished index, which does not depend on the order of reading. */
  readonly complete: Promise<FileIndex>;
  /** Returns an index of the files that have been read so far. */
  readonly soFar: () => FileIndex;
}

/**
 * Reads a repository's text files, the likeliest for `wanted` first. Pass the index of an earlier view, so that only
 * changed files are analysed again.
 */
export function startIndexing(repository: Repository, earlier?: FileIndex, wanted?: Wanted): Indexing {
  const count = createTermCounter();
  const paths = repository.files
    .filter((path) => !hasBinaryName(path) && !/\.svg$/i.test(path) && repository.realPath(path) === path)
    .toSorted();
  const indexed = new Map<string, IndexedFile>();
  const read = async (path: string): Promise<void> => {
    const whole = roleOf(path) === 'derived' ? '' : await repository.text(path);
    if (whole === undefined) return;
    const role = roleOf(path, whole);
    const text = whole.slice(0, searchedLength[role]);
    const known = earlier?.files.get(path);
    indexed.set(
      path,
      known?.text === text && known.role === role ? known : indexFile(path, role, text, count),
    );
  };
  const soFar = (): FileIndex => ({
    repository,
    files: new Map(paths.flatMap((path) => indexed.get(path) ?? []).map((file) => [file.path, file])),
  });
  const order = wanted ? readingOrder(paths, wanted) : paths;
  return { complete: mapConcurrently(order, read, readsAtOnce).then(soFar), soFar };
}

export function indexRepository(repository: Repository, earlier?: FileIndex): Promise<FileIndex> {
  return startIndexing(repository, earlier).complete;
}
