import { baseName } from '../../../core/syntax/file-names.ts';
import { nearMiss } from '../../../core/text/near-miss.ts';
import { extensionOf, parentOf, stemOf, withoutExtension } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { fileIndexOf } from './file-index.ts';

function wordsOf(name: string): string[] {
  return name
    .replace(/(?<=[a-z\d])(?=[A-Z])/g, ' ')
    .toLowerCase()
    .split(/[^\p{L}\d]+/u)
    .filter(Boolean);
}

/** The item with the highest score, if that is positive and no other has it. */
function clearWinner(items: readonly string[], scoreOf: (item: string) => number): string | undefined {
  const [first, second] = items
    .map((item) => ({ item, score: scoreOf(item) }))
    .toSorted((a, b) => b.score - a.score);
  return first && first.score > Math.max(0, second?.score ?? 0) ? first.item : undefined;
}

/** The name that `name` probably became: a near miss, or the only one with the same words, give or take one. */
export function likelyName(name: string, candidates: readonly string[]): string | undefined {
  const words = wordsOf(name);
  return (
    nearMiss(name, candidates) ??
    clearWinner(candidates, (candidate) => {
      const others = wordsOf(candidate);
      const shared = words.filter((word) => others.includes(word)).length;
      const differences = words.length + others.length - 2 * shared;
      // Dropping one of two words, as from "test:unit" to "test", gives something else.
      return differences <= 1 && shared >= Math.min(2, words.length) ? 2 - differences : 0;
    })
  );
}

/** The extensions that a file changes between while it stays the same file. */
const extensionFamilies = [
  /^\.[cm]?[jt]sx?$/,
  /^\.(?:md[cx]?|txt|rst)$/,
  /^\.(?:ya?ml|json[c5]?|toml)$/,
  /^\.(?:s?css|less)$/,
];

function isRetyped(missing: string, path: string): boolean {
  return (
    withoutExtension(path) === withoutExtension(missing) &&
    extensionFamilies.some((family) => family.test(extensionOf(missing)) && family.test(extensionOf(path)))
  );
}

/** How many of the folders around a missing path another path has lost, and how many it has gained. */
function folderChanges(missing: string, path: string): { readonly lost: number; readonly gained: number } {
  const [before, after] = [missing.split('/').slice(0, -1), path.split('/').slice(0, -1)];
  return {
    lost: before.filter((name) => !after.includes(name)).length,
    gained: after.filter((name) => !before.includes(name)).length,
  };
}

/** Of the paths with the same name, the one that only went a level or two up or down. */
function movedNearby(missing: string, sameName: readonly string[]): string | undefined {
  return clearWinner(sameName, (path) => {
    const { lost, gained } = folderChanges(missing, path);
    return lost * gained === 0 && lost + gained <= 2 ? 1 / (1 + lost + gained) : 0;
  });
}

/** A name such as `index.ts` says little unless the folder around it came along, or it is the only one. */
function movedFar(missing: string, sameName: readonly string[]): string | undefined {
  const isDistinctive = wordsOf(stemOf(missing)).length > 1;
  return clearWinner(sameName, (path) => {
    const { lost, gained } = folderChanges(missing, path);
    const keptFolder = baseName(parentOf(path)) === baseName(parentOf(missing));
    const isTelling =
      sameName.length === 1 ? isDistinctive || keptFolder || lost <= 1 : keptFolder && lost + gained <= 2;
    return isTelling ? 1 / (1 + lost + gained) : 0;
  });
}

function renamedInPlace(missing: string, siblings: readonly string[]): string | undefined {
  const sameType = siblings.filter((path) => extensionOf(path) === extensionOf(missing));
  const name = likelyName(stemOf(missing), sameType.map(stemOf));
  return sameType.find((path) => stemOf(path) === name);
}

/** Such a file describes its folder, so one in a folder of another name is another file. */
const aboutFolder = /^(?:readme|agents|claude|gemini|skill)\.md$/i;

/** Where a missing file or folder probably is now. Both paths are from the top. */
export function likelyPath(repository: Repository, missing: string): string | undefined {
  const index = fileIndexOf(repository);
  const [folder, name] = [parentOf(missing), baseName(missing)];
  const isPresent = (path: string): boolean =>
    repository.hasFile(path) || (extensionOf(name) === '' && repository.hasFolder(path));
  const namesakes = index.namesakes(missing).filter(isPresent);
  const sameName = namesakes.filter(
    (path) =>
      baseName(path) === name && (!aboutFolder.test(name) || baseName(parentOf(path)) === baseName(folder)),
  );
  const inRenamedFolder = (): string | undefined => {
    const renamed = repository.hasFolder(folder) ? undefined : likelyPath(repository, folder);
    return renamed !== undefined && isPresent(`${renamed}/${name}`) ? `${renamed}/${name}` : undefined;
  };
  return (
    namesakes.find((path) => path.toLowerCase() === missing.toLowerCase()) ??
    clearWinner(namesakes, (path) => Number(isRetyped(missing, path))) ??
    movedNearby(missing, sameName) ??
    renamedInPlace(missing, index.childrenOf(folder).filter(isPresent)) ??
    inRenamedFolder() ??
    movedFar(missing, sameName)
  );
}
