import type { Registry } from '../core/contract/registry.ts';
import { decodeFile, UnreadableFile, type FileText } from '../core/file/codec.ts';
import { mapConcurrently } from '../core/collections/map-concurrently.ts';
import { contractCandidates, contractOfName, contractOfText, type ContractEntry } from './find-contracts.ts';
import type { Folder, Listing, ListOptions } from './folder.ts';
import { isWithinAny, PathIndex } from './paths.ts';
import { findRuleFiles, type RuleFileEntry } from './rule-files.ts';

/** What a repository needs of a folder. A worker can supply it by messages. */
export type Source = Pick<Folder, 'name' | 'read'>;

/** What has been learnt from the disk, by real path. An entry holds until its file changes. */
interface Cache {
  readonly files: Map<string, Promise<FileText | undefined>>;
  readonly contracts: Map<string, string | undefined>;
  /** The files whose reading failed for a reason that may pass, such as a server that has stopped. */
  readonly failed: Set<string>;
}

interface ContractSearch {
  readonly contracts: readonly ContractEntry[];
  readonly unsearched: number;
}

interface Parts extends ContractSearch {
  readonly source: Source;
  readonly registry: Registry;
  /** The listing of the disk, without the files that are only unsaved texts. */
  readonly onDisk: PathIndex;
  readonly cache: Cache;
  readonly unsaved: ReadonlyMap<string, string>;
}

/** Returns undefined for a file that is missing, unreadable, too large or not text. */
async function readText(source: Source, { failed }: Cache, path: string): Promise<FileText | undefined> {
  try {
    const content = await source.read(path);
    return content && (await decodeFile(content.bytes));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) failed.add(path);
    return undefined;
  }
}

async function findContracts(
  { source, registry, onDisk, cache }: Omit<Parts, keyof ContractSearch>,
  signal?: AbortSignal,
): Promise<ContractSearch> {
  const realFiles = onDisk.listing.files.filter((path) => onDisk.realPath(path) === path);
  const { paths, unsearched } = contractCandidates(realFiles, registry);
  const found = await mapConcurrently(paths.toSorted(), async (path): Promise<ContractEntry[]> => {
    signal?.throwIfAborted();
    if (!cache.contracts.has(path)) {
      const file = await readText(source, cache, path);
      // An unreadable file with a contract's name is listed, so that the user is told that it was not checked.
      cache.contracts.set(
        path,
        file ? await contractOfText(registry, path, file.text) : contractOfName(registry, path),
      );
    }
    const contract = cache.contracts.get(path);
    return contract === undefined ? [] : [{ path, contract }];
  });
  return { contracts: found.flat(), unsearched };
}

/**
 * An immutable view of a folder, with unsaved texts laid over the disk. Paths are from its top, with forward slashes
 * and none at either end. The top itself is the empty path.
 */
export class Repository {
  readonly #parts: Parts;
  readonly #index: PathIndex;
  #ruleFiles: readonly RuleFileEntry[] | undefined;

  private constructor(parts: Parts) {
    const { onDisk, unsaved } = parts;
    const added = [...unsaved.keys()].filter((path) => !onDisk.hasFile(path));
    this.#parts = parts;
    this.#index =
      added.length === 0
        ? onDisk
        : new PathIndex({ ...onDisk.listing, files: [...onDisk.listing.files, ...added] });
  }

  /** Lists a folder, and finds its rule files and contracts. */
  static async open(
    folder: Source & Pick<Folder, 'list'>,
    registry: Registry,
    options: ListOptions = {},
  ): Promise<Repository> {
    return Repository.fromListing(folder, await folder.list(options), registry, options.signal);
  }

  static async fromListing(
    source: Source,
    listing: Listing,
    registry: Registry,
    signal?: AbortSignal,
  ): Promise<Repository> {
    const cache: Cache = { files: new Map(), contracts: new Map(), failed: new Set() };
    const parts = { source, registry, onDisk: new PathIndex(listing), cache, unsaved: new Map() };
    return new Repository({ ...parts, ...(await findContracts(parts, signal)) });
  }

  /** The view after these files or folders changed on disk. Only they are read again. Pass a listing if files came or went. */
  async withChanges(paths: readonly string[], listing?: Listing): Promise<Repository> {
    const { cache: old, onDisk: before } = this.#parts;
    const onDisk = listing ? new PathIndex(listing) : before;
    const changed = new Set([...paths, ...paths.map((path) => onDisk.realPath(path)), ...old.failed]);
    const isCurrent = ([path]: readonly [string, unknown]): boolean =>
      onDisk.hasFile(path) && !isWithinAny(path, changed);
    const cache: Cache = {
      files: new Map([...old.files].filter(isCurrent)),
      contracts: new Map([...old.contracts].filter(isCurrent)),
      failed: new Set(),
    };
    const parts = { ...this.#parts, onDisk, cache };
    return new Repository({ ...parts, ...(await findContracts(parts)) });
  }

  /** The view with these texts, by path, instead of any earlier ones. A path that is not on disk becomes a file. */
  withUnsaved(texts: ReadonlyMap<string, string>): Repository {
    const { onDisk } = this.#parts;
    const unsaved = new Map([...texts].map(([path, text]) => [onDisk.realPath(path), text]));
    return new Repository({ ...this.#parts, unsaved });
  }

  get name(): string {
    return this.#parts.source.name;
  }

  get registry(): Registry {
    return this.#parts.registry;
  }

  get listing(): Listing {
    return this.#index.listing;
  }

  get files(): readonly string[] {
    return this.#index.listing.files;
  }

  get pathIndex(): PathIndex {
    return this.#index;
  }

  /** Sorted by path, without those of dependencies and test fixtures. */
  get ruleFiles(): readonly RuleFileEntry[] {
    return (this.#ruleFiles ??= findRuleFiles(this.#index));
  }

  /** The rulesets, packs and catalogs on disk, sorted by path. */
  get contracts(): readonly ContractEntry[] {
    return this.#parts.contracts;
  }

  /** How many JSON, YAML and Markdown files were not read in the search for `contracts`, which has a limit. */
  get unsearched(): number {
    return this.#parts.unsearched;
  }

  hasFile(path: string): boolean {
    return this.#index.hasFile(path);
  }

  hasFolder(path: string): boolean {
    return this.#index.hasFolder(path);
  }

  /** True for a path that is ignored or unreadable, or lies in such a folder: whether it exists is not known. */
  isSkipped(path: string): boolean {
    return this.#index.isSkipped(path);
  }

  /** The path with its symbolic links followed, including those among its folders. */
  realPath(path: string): string {
    return this.#index.realPath(path);
  }

  /** A file as it is on disk, with its encoding. Returns undefined if it is not listed, or cannot be read as text. */
  saved(path: string): Promise<FileText | undefined> {
    const { source, onDisk, cache } = this.#parts;
    if (!onDisk.hasFile(path)) return Promise.resolve(undefined);
    const real = onDisk.realPath(path);
    const file = cache.files.get(real) ?? readText(source, cache, real);
    cache.files.set(real, file);
    return file;
  }

  /** A file's unsaved text, or else its `saved` text. It has LF line ends and no byte order mark. */
  async text(path: string): Promise<string | undefined> {
    return this.#parts.unsaved.get(this.realPath(path)) ?? (await this.saved(path))?.text;
  }
}
