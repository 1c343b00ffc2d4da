import { realpath, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { baseName, mayBeDocument } from '../core/syntax/file-names.ts';
import { listFolder, type FileTree } from '../repository/list-folder.ts';
import { inheritedScope, nodeTree } from './folder/node-tree.ts';
import { printToStderr } from './printable.ts';
import { reasonFor } from './system-errors.ts';

export interface Input {
  readonly file: string;
  /** True when it was found in a folder, and so may well be unrelated. */
  readonly found: boolean;
}

/** A folder as a search sees it: without `node_modules`, and with each link as a file, wherever it leads. */
function searchedTree(top: string): FileTree {
  const disk = nodeTree(top);
  const entries: FileTree['entries'] = async (folder) => {
    const all = await disk.entries(folder).catch((error: unknown) => {
      printToStderr(`note: Skipped ${folder === '' ? top : join(top, folder)}. ${reasonFor(error)}`);
      return [];
    });
    return all
      .filter(({ name }) => name !== 'node_modules')
      .map(({ name, type }) => ({ name, type: type === 'link' ? 'file' : type }));
  };
  return { ...disk, entries };
}

/** Orders paths by name at each level, so that a folder's files stay together. */
export function comparePaths(a: string, b: string): number {
  return a.replaceAll('/', '\0') < b.replaceAll('/', '\0') ? -1 : 1;
}

/** The files that could be documents, in the order of `comparePaths`. */
async function filesUnder(folder: string, isWanted: (name: string) => boolean): Promise<string[]> {
  const inherited = await inheritedScope(await realpath(folder));
  const { files } = await listFolder(searchedTree(folder), { inherited, onlyUnignored: true });
  const wanted = files.filter((path) => isWanted(baseName(path))).toSorted(comparePaths);
  const paths: string[] = [];
  for (const path of wanted.map((one) => join(folder, one)))
    if ((await stat(path).catch(() => undefined))?.isFile()) paths.push(path);
  return paths;
}

/** Each file once: those named, and under each folder those that could be documents. */
export async function inputsAt(
  paths: readonly string[],
  isWanted: (name: string) => boolean = mayBeDocument,
): Promise<Input[]> {
  const inputs = new Map<string, Input>();
  for (const path of paths) {
    if (path === '-' || !(await stat(path).catch(() => undefined))?.isDirectory()) {
      inputs.set(resolve(path), { file: path, found: false });
      continue;
    }
    for (const file of await filesUnder(path, isWanted))
      if (!inputs.has(resolve(file))) inputs.set(resolve(file), { file, found: true });
  }
  return [...inputs.values()];
}
