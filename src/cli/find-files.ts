import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import {
  emptyScope,
  enterFolder,
  isIgnored,
  repositoryScope,
  withIgnoreFile,
  type IgnoreScope,
} from '../core/git/ignore-rules.ts';
import { mayBeDocument } from '../core/syntax/file-names.ts';
import { say } from './printable.ts';
import { gitFileReader, repositoryRoot, textOrEmpty } from './repository.ts';
import { reasonFor } from './system-errors.ts';

export interface Input {
  readonly file: string;
  /** True when it was found in a folder, and so may well be unrelated. */
  readonly found: boolean;
}

/** The scope that the folders above give to this one. */
async function inheritedScope(folder: string): Promise<IgnoreScope> {
  const root = repositoryRoot(folder);
  if (root === undefined || root === folder) return emptyScope;
  const parent = dirname(folder);
  const outer = await ownScope(parent, await inheritedScope(parent), parent === root);
  const scope = enterFolder(outer, basename(folder));
  // A folder that was asked for by name is searched even if it is ignored.
  return scope.isExcluded ? { ...scope, files: [], isExcluded: false } : scope;
}

async function ownScope(folder: string, inherited: IgnoreScope, isRepository: boolean): Promise<IgnoreScope> {
  const scope = isRepository ? await repositoryScope(await gitFileReader(folder)) : inherited;
  return withIgnoreFile(scope, await textOrEmpty(join(folder, '.gitignore')));
}

async function filesUnder(folder: string, inherited: IgnoreScope): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    say([`note: Passed over ${folder}. ${reasonFor(error)}`], process.stderr);
    return [];
  });
  const scope = await ownScope(
    folder,
    inherited,
    entries.some(({ name }) => name === '.git'),
  );
  const files: string[][] = [];
  for (const entry of entries.toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const { name } = entry;
    const path = join(folder, name);
    if (name === '.git' || name === 'node_modules' || isIgnored(scope, name, entry.isDirectory())) continue;
    // A link to a file counts. A link to a folder could lead in a circle.
    if (entry.isDirectory()) files.push(await filesUnder(path, enterFolder(scope, name)));
    else if (mayBeDocument(name) && (await stat(path).catch(() => undefined))?.isFile()) files.push([path]);
  }
  return files.flat();
}

/** Each file once: those named, and under each folder those that could be documents. */
export async function inputsAt(paths: readonly string[]): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    if (path === '-' || !(await stat(path).catch(() => undefined))?.isDirectory()) {
      inputs.set(resolve(path), { file: path, found: false });
      continue;
    }
    for (const file of await filesUnder(path, await inheritedScope(await realpath(path))))
      if (!inputs.has(resolve(file))) inputs.set(resolve(file), { file, found: true });
  }
  return [...inputs.values()];
}
