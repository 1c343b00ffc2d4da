import { baseName } from '../../../core/syntax/file-names.ts';
import { foldersUpFrom, joinPath, parentOf, withoutExtension } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { fileIndexOf } from './file-index.ts';
import { likelyPath } from './likely-name.ts';
import type { PathMention } from './path-mentions.ts';
import { isUnknowable } from './unknowable.ts';

export interface MissingPath {
  readonly state: 'missing';
  /** The folder that the path most likely starts from. */
  readonly base: string;
  /** From the top. */
  readonly path: string;
}

/** `unknown` is for text that may be no path of this repository, or one whose existence cannot be told. */
export type Location = { readonly state: 'found' | 'unknown' } | MissingPath;

const found: Location = { state: 'found' };
const unknown: Location = { state: 'unknown' };

const outputFolder =
  /(?:^|\/)(?:dist|build|out|target|coverage|tmp|temp|logs?|\.?venv|\.cache|_*generated_*|vendor)(?:\/|$)/;
const localFile = /(?:^|\/)\.env|\.local(?:\.|$)|\.(?:log|db|sqlite3?|pem|key|exe)$/;
/** A sentence about other tools names their files, whether or not this repository has them. */
const agentSetting =
  /^\.(?:claude|cursor|agents|codex|gemini|windsurf|clinerules|roo|vscode|github)\/(?:[^/]+|hooks\/\w+)$/;

/** Without an extension, `docs/intro` may be a branch and `tools/list` a method. A name in one of these is a path. */
const codeFolder = /^(?:src|packages|apps|crates|internal|pkg|cmd|bin|scripts?)\//;

function isFileName(path: string): boolean {
  return /[^/]\.[a-z][a-z\d]{0,5}$/.test(path);
}

/** True for a module that is named without its extension or by that of its output, or for a symbol in a module. */
function namesModule(repository: Repository, suffix: string): boolean {
  const index = fileIndexOf(repository);
  const stems = [suffix, ...(isFileName(suffix) ? [] : [withoutExtension(suffix)])];
  return stems.some((stem) =>
    index
      .namesakes(stem)
      .some((path) => [path, withoutExtension(path)].some((one) => `/${one}`.endsWith(`/${stem}`))),
  );
}

/** How many leading folders of a path exist under `base`. */
function depthUnder(repository: Repository, base: string, path: string): number {
  const folders = foldersUpFrom(parentOf(path)).slice(0, -1);
  return folders.filter((folder) => repository.hasFolder(joinPath(base, folder) ?? '')).length;
}

/**
 * Looks for a path from the rule file's folder and those above it, and then as the end of any path, since people write
 * paths from a package's folder. It is missing only if its first folders exist, which shows that it is meant here.
 */
export async function locatePath(
  repository: Repository,
  file: string,
  mention: PathMention,
): Promise<Location> {
  const { path: written, passage, visited } = mention;
  const isLink = passage.form === 'link';
  const bases = [...new Set([parentOf(file), parentOf(repository.realPath(file))].flatMap(foldersUpFrom))];
  const candidates = bases.flatMap((base): MissingPath | [] => {
    const path = joinPath(base, written);
    return path === undefined ? [] : { state: 'missing', base, path };
  });
  if (candidates.some(({ path }) => repository.hasFile(path) || repository.hasFolder(path))) return found;
  const suffix = joinPath('', written.replace(/^(?:\.\.?\/)+/, ''));
  if (!suffix || candidates.length === 0) return unknown;
  // A link that starts with a dot has only one reading.
  const isExact = isLink && /^\.\.?\//.test(written) && isFileName(suffix);
  if (!isExact && namesModule(repository, suffix)) return suffix.includes('/') ? found : unknown;
  if (outputFolder.test(suffix) || localFile.test(suffix) || agentSetting.test(suffix)) return unknown;
  if (visited.some((folder) => !isInRepository(repository, folder))) return unknown;

  const missing = isLink
    ? missingLinkTarget(repository, mention, candidates)
    : missingPathInText(repository, written, suffix, candidates);
  if (!missing) return unknown;
  const unknowable = await Promise.all(
    [missing, ...candidates].map(({ path }) => isUnknowable(repository, path)),
  );
  return unknowable.includes(true) ? unknown : missing;
}

/** True for the argument of a `cd` that stays in the repository. */
export function isInRepository(repository: Repository, folder: string): boolean {
  if (/^[/~]/.test(folder)) return false;
  const suffix = joinPath('', folder.replace(/^(?:\.\.?(?:\/|$))+/, '')) ?? '';
  return suffix === '' || fileIndexOf(repository).endingWith(suffix).length > 0;
}

/** The candidate under whose base the most leading folders of the path exist. */
function deepest(
  repository: Repository,
  path: string,
  candidates: readonly MissingPath[],
): MissingPath | undefined {
  return candidates.toSorted(
    (a, b) => depthUnder(repository, b.base, path) - depthUnder(repository, a.base, path),
  )[0];
}

/** A link is certainly meant to lead somewhere, but one without an extension may be a route of a website. */
function missingLinkTarget(
  repository: Repository,
  { path }: PathMention,
  candidates: readonly MissingPath[],
): MissingPath | undefined {
  if (/\.(?:html?|com|org|io|dev|net|ai)$|^[\w.-]+\.(?:com|org|io|dev|net|ai)\//.test(path)) return undefined;
  if (!isFileName(path) && !path.endsWith('/')) return undefined;
  if (/^\.\.?\//.test(path)) return candidates[0];
  const best = deepest(repository, path, candidates);
  return best && path.startsWith('/') && depthUnder(repository, best.base, path.slice(1)) === 0
    ? undefined
    : best;
}

/** Chooses where a path in prose or code should have been. Returns undefined if it may not be meant as a path here. */
function missingPathInText(
  repository: Repository,
  written: string,
  suffix: string,
  candidates: readonly MissingPath[],
): MissingPath | undefined {
  const index = fileIndexOf(repository);
  const isEvidentPath = isFileName(suffix) || written.endsWith('/');
  if (written.startsWith('../')) {
    // It may as well lead to a neighbouring checkout, or be an import in some source file.
    const [own] = candidates;
    return own && isFileName(suffix) && suffix.includes('/') && repository.hasFolder(parentOf(own.path))
      ? own
      : undefined;
  }
  const best = deepest(repository, suffix, candidates);
  if (!best) return undefined;
  if (!suffix.includes('/')) {
    // A lone name can be any project's, so only a document that is here under another spelling counts.
    const spelt = (name: string): string => baseName(name).toLowerCase().replace(/[-_]/g, '');
    return suffix.endsWith('.md') && !/^(?:agents|claude|gemini|skill)\.md$/i.test(suffix)
      ? candidates.find(({ base }) => index.childrenOf(base).some((path) => spelt(path) === spelt(suffix)))
      : undefined;
  }
  const depth = depthUnder(repository, best.base, suffix);
  if (depth >= 2 || (depth === 1 && (isEvidentPath || codeFolder.test(suffix)))) return best;
  if (!isEvidentPath) return undefined;

  // From a package's folder: the only one that has the path's folder.
  const folder = parentOf(suffix);
  const [home, ...others] = index.endingWith(folder).filter((path) => repository.hasFolder(path));
  if (home !== undefined && others.length === 0 && isFileName(suffix))
    return { state: 'missing', base: home.slice(0, -folder.length - 1), path: `${home}/${baseName(suffix)}` };
  // Its first folder is gone too, so the rest must be found under another.
  const rest = suffix.slice(suffix.indexOf('/'));
  const likely = isFileName(suffix) && rest.lastIndexOf('/') > 0 ? likelyPath(repository, suffix) : undefined;
  return likely?.endsWith(rest) ? { state: 'missing', base: '', path: suffix } : undefined;
}
