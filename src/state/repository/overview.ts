import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Tally } from '../../core/contract/diagnostic.ts';
import type { FileSummary } from '../../repository/loading/summary.ts';

/** A rule file or a contract of the open repository. */
export interface ListedFile {
  readonly path: string;
  /** The id of its contract. */
  readonly contract: string;
}

/** What the worker has found out about one file. Only a rule file has a summary. */
export interface FileReport extends Partial<FileSummary> {
  /** Absent if the file cannot be read. */
  readonly counts?: Tally;
}

/** The worker's results for the open repository, including unsaved edits. */
export interface Overview {
  /** Sorted by path. Absent until the worker has found them. */
  readonly files?: readonly ListedFile[];
  /** How many files the search for contracts did not read. */
  readonly unsearched?: number;
  /** By path. While `checking`, some are missing or from before the last change. */
  readonly reports: ReadonlyMap<string, FileReport>;
  readonly checking: boolean;
  /** Grows whenever the worker is given another text or listing. */
  readonly revision: number;
  /** Why the repository has not been checked. */
  readonly failure?: string;
}

export const emptyOverview: Overview = { reports: new Map(), checking: true, revision: 0 };

export const overview: StoreApi<Overview> = createStore(() => emptyOverview);

/** The file to show when a repository opens: the one that most agents read. */
export function firstFile(files: readonly ListedFile[]): string | undefined {
  const paths = files.map(({ path }) => path);
  const main = ['AGENTS.md', 'CLAUDE.md', '.github/copilot-instructions.md'].find((path) =>
    paths.includes(path),
  );
  return main ?? paths.find((path) => !path.includes('/')) ?? paths[0];
}
