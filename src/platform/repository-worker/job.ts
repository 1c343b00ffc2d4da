import { expose } from 'comlink';
import { analyze } from '../../core/contract/analyze.ts';
import { tally, type Diagnostic } from '../../core/contract/diagnostic.ts';
import type { Registry } from '../../core/contract/registry.ts';
import { createSnapshot } from '../../core/document/snapshot.ts';
import { storedAs } from '../../core/file/file-encoding.ts';
import { diagnosticsInRepository } from '../../repository/checks/index.ts';
import { parsedFile } from '../../repository/checks/parsed-file.ts';
import type { Listing } from '../../repository/folder.ts';
import { loadsFor } from '../../repository/loading/loads-for.ts';
import type { LoadQuery, Loads } from '../../repository/loading/loads.ts';
import { summaryOf } from '../../repository/loading/summary.ts';
import { isWithinAny, PathIndex } from '../../repository/paths.ts';
import { Repository, type Source } from '../../repository/repository.ts';
import { findRuleFiles } from '../../repository/rule-files.ts';
import type { FileReport, ListedFile } from '../../state/repository/overview.ts';
import { loadCachedCounter } from '../count-job.ts';
import { sameTexts } from './same-texts.ts';

/** The worker's side. Each result reflects every update that was sent before the call. */
export class RepositoryJob {
  readonly #registry: Promise<Registry>;
  #onDisk: Promise<Repository> | undefined;
  #firstListing: Listing | undefined;
  #unsaved: ReadonlyMap<string, string> = new Map();
  #view: Promise<Repository> | undefined;
  #last:
    | { readonly onDisk: Repository; readonly edited: ReadonlyMap<string, string>; readonly view: Repository }
    | undefined;
  /** By path: the problems that a file has by itself, which hold until its text changes. */
  readonly #analyzed = new Map<string, { readonly text: string; readonly list: readonly Diagnostic[] }>();

  constructor(registry: Promise<Registry>) {
    this.#registry = registry;
  }

  /** Starts afresh, with nothing remembered of the disk. */
  open(name: string, listing: Listing, read: Source['read']): void {
    this.#analyzed.clear();
    this.#firstListing = listing;
    this.#onDisk = this.#registry.then((registry) =>
      Repository.fromListing({ name, read }, listing, registry),
    );
    this.#view = undefined;
  }

  /** A path may be a folder's. The listing is given only if files came or went. */
  changeOnDisk(paths: readonly string[], listing?: Listing): void {
    this.#onDisk = this.#onDisk?.then((before) => {
      const changed = new Set(paths);
      for (const path of this.#analyzed.keys()) if (isWithinAny(path, changed)) this.#analyzed.delete(path);
      return before.withChanges(paths, listing);
    });
    this.#view = undefined;
  }

  setUnsaved(texts: ReadonlyMap<string, string>): void {
    this.#unsaved = texts;
    this.#view = undefined;
  }

  /** The rule files are known by their paths, long before the contracts have been found by reading. */
  ruleFiles(): ListedFile[] {
    const found = this.#firstListing ? findRuleFiles(new PathIndex(this.#firstListing)) : [];
    return found.map(({ path }) => ({ path, contract: 'rule-file' }));
  }

  async files(): Promise<{ readonly files: ListedFile[]; readonly unsearched: number }> {
    const { ruleFiles, contracts, unsearched } = await this.#current();
    const byPath = new Map<string, ListedFile>(
      [...ruleFiles.map(({ path }) => ({ path, contract: 'rule-file' })), ...contracts].map((file) => [
        file.path,
        file,
      ]),
    );
    return { files: [...byPath.values()].toSorted((a, b) => (a.path < b.path ? -1 : 1)), unsearched };
  }

  /** All of one file's diagnostics, given those that it has by itself. */
  async diagnostics(path: string, own: readonly Diagnostic[]): Promise<Diagnostic[]> {
    return diagnosticsInRepository(await this.#current(), path, own);
  }

  async reports(files: readonly ListedFile[]): Promise<(readonly [path: string, report: FileReport])[]> {
    const repository = await this.#current();
    return Promise.all(files.map(async (file) => [file.path, await this.#report(repository, file)] as const));
  }

  async loads(query: LoadQuery): Promise<Loads> {
    return loadsFor(await this.#current(), query, await loadCachedCounter());
  }

  #current(): Promise<Repository> {
    const unsaved = this.#unsaved;
    if (!this.#onDisk) throw new Error('The repository has not been listed.');
    return (this.#view ??= this.#onDisk.then((repository) => this.#overlay(repository, unsaved)));
  }

  /** Checks cache their work by view, so merely opening or closing a file must not make a new one. */
  async #overlay(onDisk: Repository, texts: ReadonlyMap<string, string>): Promise<Repository> {
    const edited = new Map<string, string>();
    for (const [path, text] of texts) if (text !== (await onDisk.saved(path))?.text) edited.set(path, text);
    if (this.#last?.onDisk !== onDisk || !sameTexts(this.#last.edited, edited))
      this.#last = { onDisk, edited, view: onDisk.withUnsaved(edited) };
    return this.#last.view;
  }

  async #report(repository: Repository, file: ListedFile): Promise<FileReport> {
    const { path, contract } = file;
    const text = await repository.text(path);
    if (text === undefined) return {};
    // A link's problems are counted on its target.
    const own = repository.realPath(path) === path ? await this.#analyze(repository, file, text) : [];
    const counts = tally(await diagnosticsInRepository(repository, path, own));
    if (contract !== 'rule-file') return { counts };
    return { counts, ...(await summaryOf(repository, path, await loadCachedCounter())) };
  }

  async #analyze(repository: Repository, file: ListedFile, text: string): Promise<readonly Diagnostic[]> {
    const { path } = file;
    const known = this.#analyzed.get(path);
    if (known?.text === text) return known.list;
    const contract = repository.registry.byId(file.contract);
    const snapshot =
      (await parsedFile(repository, path))?.snapshot ??
      createSnapshot(await repository.registry.syntaxFor({ name: path, text, contract }), text);
    const saved = await repository.saved(path);
    const list = await analyze(snapshot, contract, saved && storedAs(path, saved.form), path);
    this.#analyzed.set(path, { text, list });
    return list;
  }
}

export function serveRepository(registry: Promise<Registry>, port: MessagePort): void {
  expose(new RepositoryJob(registry), port);
}
