import { noProblems, type Tally } from '../../../core/contract/diagnostic.ts';
import { parentOf } from '../../../repository/paths.ts';
import type { FileReport, ListedFile } from '../../../state/repository/overview.ts';

export interface FileGroup {
  /** Empty for the root. */
  readonly folder: string;
  readonly files: readonly ListedFile[];
}

/** A skill is a folder with one rule file, so skills are listed together under the folder that holds them. */
export function groupOf(path: string): string {
  const folder = parentOf(path);
  return /(?:^|\/)skills\/[^/]+\/SKILL\.md$/.test(path) ? parentOf(folder) : folder;
}

/** Returns a file's name within its group. A skill is named after its folder. */
export function nameIn(folder: string, path: string): string {
  return path.slice(folder === '' ? 0 : folder.length + 1).replace(/\/SKILL\.md$/, '');
}

const { compare } = new Intl.Collator('en', { numeric: true });

/** Groups files by folder. The root comes first, and a folder is followed by those inside it. */
export function groupFiles(files: readonly ListedFile[]): FileGroup[] {
  const groups = new Map<string, ListedFile[]>();
  for (const file of files.toSorted((a, b) => compare(a.path, b.path))) {
    const folder = groupOf(file.path);
    groups.set(folder, [...(groups.get(folder) ?? []), file]);
  }
  const sortKey = (folder: string): string => folder.replaceAll('/', '\t');
  return [...groups]
    .toSorted(([a], [b]) => compare(sortKey(a), sortKey(b)))
    .map(([folder, inside]) => ({ folder, files: inside }));
}

/** The groups, cut off after a number of files. */
export function firstFiles(groups: readonly FileGroup[], limit: number): FileGroup[] {
  return groupFiles(groups.flatMap(({ files }) => files).slice(0, limit));
}

export function problemsIn(files: readonly ListedFile[], reports: ReadonlyMap<string, FileReport>): Tally {
  const sum = (severity: keyof Tally): number =>
    files.reduce((total, { path }) => total + (reports.get(path)?.counts ?? noProblems)[severity], 0);
  return { error: sum('error'), warning: sum('warning'), info: sum('info') };
}

/** As in 340, 1.2k and 12k. */
export function shortCount(amount: number): string {
  if (amount < 1000) return String(amount);
  return `${amount < 9950 ? Math.round(amount / 100) / 10 : Math.round(amount / 1000)}k`;
}

/** The words beside a file's name, other than its tokens. */
export function noteOn({ contract }: ListedFile, report: FileReport | undefined): string | undefined {
  if (report && !report.counts) return 'unreadable';
  if (contract !== 'rule-file') return contract;
  return report?.pointsTo === undefined ? report?.scope : `→ ${report.pointsTo}`;
}
