import { mapConcurrently } from '../../../core/collections/map-concurrently.ts';
import { memoize } from '../../memo.ts';
import { extensionOf, joinPath } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { ruleFileKind } from '../../rule-files.ts';
import { distinctRuleFiles, parsedFile, type ParsedFile } from '../parsed-file.ts';
import { fileIndexOf } from './file-index.ts';
import type { Location } from './locate-path.ts';
import type { ScriptLocation } from './locate-script.ts';
import { pathMentionsOf, type PathMention } from './path-mentions.ts';
import type { ScriptCall } from './script-calls.ts';

export interface LocatedPath {
  readonly mention: PathMention;
  readonly location: Location;
}

interface LocatedScript {
  readonly call: ScriptCall;
  readonly location: ScriptLocation;
}

/**
 * How far a rule file can be taken to describe the repository that holds it.
 * - `project`: it does.
 * - `borrowed`: it was probably written for another project, since little of what it names is here.
 * - `guide`: a skill or a subagent for this repository. These teach by examples, which are often not marked.
 * - `installed`: one that names no path of the repository.
 * - `published`: one outside an agent's folder, which is for other projects to install.
 */
export type Origin = 'project' | 'borrowed' | 'guide' | 'installed' | 'published';

const agentFolder = /^(?:[^/]+\/)*?\.[^/]+\//;
const sampleProject = /(?:^|\/)(?:tests?|examples?|samples?|demos?)\/[^/]+\//;
const ruleFolder = /(?:^|\/)\.(?:\w+\/(?:rules|instructions)|clinerules)\//;

/** A lone name such as `src`, or an agent's own folder, is in too many repositories to count. */
function isOwnPath(repository: Repository, { mention, location }: LocatedPath): boolean {
  const path = joinPath('', mention.path) ?? '';
  const depth = path.split('/').length;
  const isFromTop = !path.startsWith('.') && (repository.hasFile(path) || repository.hasFolder(path));
  return location.state === 'found' && depth > (isFromTop ? 1 : 2);
}

/** True for a missing `app.py` in a repository without Python. */
function isOfUnusedType({ files }: Repository, { location }: LocatedPath): boolean {
  if (location.state !== 'missing') return false;
  const extension = extensionOf(location.path);
  return !files.some((path) => path.endsWith(extension));
}

const minNamedFiles = 10;
const minPresentFraction = 0.25;

/** Rules are often copied a whole folder at a time. Then few of the files that they name are here. */
const isBorrowedFolder: (repository: Repository, folder: string) => Promise<boolean> = memoize(
  async (repository, folder) => {
    const entries = distinctRuleFiles(repository).filter(({ path }) => path.startsWith(folder));
    const files = await mapConcurrently(entries, ({ path }) => parsedFile(repository, path));
    const named = new Set(
      files
        .flatMap((file) => (file ? pathMentionsOf(file) : []))
        .flatMap(({ path }) => joinPath('', path) ?? [])
        .filter((path) => /^[^.].*\/.+\.\w+$/.test(path)),
    );
    const present = [...named].filter((path) => fileIndexOf(repository).endingWith(path).length > 0);
    return named.size >= minNamedFiles && present.length < minPresentFraction * named.size;
  },
);

export async function originOf(
  file: ParsedFile,
  repository: Repository,
  paths: readonly LocatedPath[],
  scripts: readonly LocatedScript[],
): Promise<Origin> {
  const kind = ruleFileKind(file.path);
  const namesOwnPath = paths.some((path) => isOwnPath(repository, path));
  const isGuide = kind === 'skill' || kind === 'subagent';
  if (isGuide) {
    if (!agentFolder.test(file.path)) return 'published';
    if (!namesOwnPath) return 'installed';
  }
  const missing = [...paths, ...scripts].filter(({ location }) => location.state === 'missing');
  const folder = agentFolder.exec(file.path)?.[0];
  if (missing.length > 0 && folder !== undefined && (await isBorrowedFolder(repository, folder)))
    return 'borrowed';
  if (isGuide) return 'guide';
  if (sampleProject.test(file.path) && !namesOwnPath) return 'borrowed';
  if (!ruleFolder.test(file.path) || missing.length < 2) return 'project';
  return !namesOwnPath || paths.some((path) => isOfUnusedType(repository, path)) ? 'borrowed' : 'project';
}
