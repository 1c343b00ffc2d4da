import { oncePer } from '../../../core/collections/memo.ts';
import {
  emptyScope,
  enterFolder,
  isIgnored,
  withIgnoreFile,
  type IgnoreScope,
} from '../../../core/git/ignore-rules.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { memoize } from '../../memo.ts';
import { parentOf } from '../../paths.ts';
import type { Repository } from '../../repository.ts';

/** What the `.gitignore` files decide in a folder, which need not exist. */
const ignoreScopeIn: (repository: Repository, folder: string) => Promise<IgnoreScope> = memoize(
  async (repository, folder) => {
    const outer =
      folder === ''
        ? emptyScope
        : enterFolder(await ignoreScopeIn(repository, parentOf(folder)), baseName(folder));
    return withIgnoreFile(outer, (await repository.text(`${outer.base}.gitignore`)) ?? '');
  },
);

/** True if a `.gitignore` would hide the path, as it does build output that is not there yet. */
async function wouldBeIgnored(repository: Repository, path: string): Promise<boolean> {
  const scope = await ignoreScopeIn(repository, parentOf(path));
  return [true, false].some((isFolder) => isIgnored(scope, baseName(path), isFolder));
}

const submodulesOf = oncePer(async (repository: Repository): Promise<string[]> => {
  const text = (await repository.text('.gitmodules')) ?? '';
  return [...text.matchAll(/^\s*path\s*=\s*(.+)/gm)].map(([, path = '']) => path.trim());
});

/** macOS takes both ways to encode an accent for the same name. */
function hasOtherEncoding(repository: Repository, path: string): boolean {
  return [path.normalize('NFC'), path.normalize('NFD')].some(
    (other) => other !== path && (repository.hasFile(other) || repository.hasFolder(other)),
  );
}

/** True if the listing cannot tell whether the path exists: it is ignored, unreadable or in a submodule. */
export async function isUnknowable(repository: Repository, path: string): Promise<boolean> {
  return (
    repository.isSkipped(path) ||
    hasOtherEncoding(repository, path) ||
    /(?:^|\/)(?:\.git|node_modules)(?:\/|$)/.test(path) ||
    (await submodulesOf(repository)).some((folder) => `${path}/`.startsWith(`${folder}/`)) ||
    wouldBeIgnored(repository, path)
  );
}
