import ignore, { type Ignore } from 'ignore';
import { trackedPaths } from './index-file.ts';

/** The patterns of one ignore file, relative to its folder. */
interface IgnoreFile {
  readonly base: string;
  readonly patterns: Ignore;
  /** Matches every path that a pattern could. Most paths fail it, and are spared a test against each pattern. */
  readonly prefilter: RegExp;
}

/** What decides which entries of one folder git ignores. */
export interface IgnoreScope {
  /** The folder's path from the top of the repository: empty, or ending in a slash. */
  readonly base: string;
  /** The outermost comes first. */
  readonly files: readonly IgnoreFile[];
  /** The tracked files and the folders that hold them, which no pattern can hide. */
  readonly tracked: ReadonlySet<string>;
  /** True inside a folder that a pattern matches. Only tracked files count there. */
  readonly isExcluded: boolean;
}

/** The scope at the top of a folder that is not in a repository. */
export const emptyScope: IgnoreScope = { base: '', files: [], tracked: new Set(), isExcluded: false };

/** Reads a file in the `.git` folder, such as "info/exclude". Gives no bytes for one that cannot be read. */
export type ReadGitFile = (path: string) => Promise<Uint8Array>;

/** The scope at the top of a repository, before its `.gitignore` is added. */
export async function repositoryScope(read: ReadGitFile): Promise<IgnoreScope> {
  const readText = async (path: string): Promise<string> => new TextDecoder().decode(await read(path));
  const tracked = withAncestors(trackedPaths(await read('index'), await readText('config')));
  return withIgnoreFile({ ...emptyScope, tracked }, await readText('info/exclude'));
}

/** The paths, and every folder above one of them. */
function withAncestors(paths: readonly string[]): Set<string> {
  const all = new Set<string>();
  for (let path of paths)
    while (path !== '' && !all.has(path)) {
      all.add(path);
      path = path.slice(0, Math.max(path.lastIndexOf('/'), 0));
    }
  return all;
}

function noPatterns(): Ignore {
  return ignore({ allowRelativePaths: true, ignorecase: false });
}

/** The longest run of plain characters in a pattern. A path that the pattern matches must contain it. */
function requiredText(pattern: string): string {
  const runs = pattern.replace(/^\s*!/, '').split(/\\.?|\[.*\]|[[*?/\s]/su);
  return runs.reduce((longest, run) => (run.length > longest.length ? run : longest));
}

function prefilterFor(text: string): RegExp {
  const patterns = text.split(/\r?\n/).filter((line) => !/^(?:#| *$)/.test(line));
  return new RegExp(patterns.map((line) => requiredText(line).replace(/[$()+.^{|}\]]/g, '\\$&')).join('|'));
}

export function withIgnoreFile(scope: IgnoreScope, text: string): IgnoreScope {
  if (text === '') return scope;
  const file = { base: scope.base, patterns: noPatterns().add(text), prefilter: prefilterFor(text) };
  return { ...scope, files: [...scope.files, file] };
}

/** The scope of a subfolder, before its own `.gitignore` is added. */
export function enterFolder(scope: IgnoreScope, name: string): IgnoreScope {
  const base = `${scope.base}${name}/`;
  if (scope.isExcluded || matchesPattern(scope, base)) return { ...scope, base, isExcluded: true };
  // A deeper file may have re-included this folder. `ignore` would still hide its contents, so add an exception.
  const files = scope.files.map((file) => {
    const path = base.slice(file.base.length);
    if (!file.prefilter.test(path) || !file.patterns.ignores(path)) return file;
    const exception = { pattern: `!/${path.replace(/[\\*?[\]]/g, '\\$&')}` };
    return { ...file, patterns: noPatterns().add(file.patterns).add(exception) };
  });
  return { ...scope, base, files };
}

export function isIgnored(scope: IgnoreScope, name: string, isFolder: boolean): boolean {
  const path = scope.base + name;
  if (scope.tracked.has(path)) return false;
  return scope.isExcluded || matchesPattern(scope, isFolder ? `${path}/` : path);
}

/** The innermost file with a pattern for the path decides. */
function matchesPattern({ files }: IgnoreScope, path: string): boolean {
  for (const { base, patterns, prefilter } of files.toReversed()) {
    const relative = path.slice(base.length);
    if (!prefilter.test(relative)) continue;
    const { ignored, unignored } = patterns.test(relative);
    if (ignored || unignored) return ignored;
  }
  return false;
}
