import { infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Fix } from '../../../core/contract/diagnostic.ts';
import { splice, type Range } from '../../../core/document/splice.ts';
import { foldersUpFrom, parentOf, relativePath } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { isTemplate } from '../../rule-files.ts';
import { findingIn, type RepositoryCheck, type RepositoryFinding } from '../check.ts';
import type { ParsedFile } from '../parsed-file.ts';
import { commandsOf } from './commands.ts';
import { likelyPath } from './likely-name.ts';
import { locatePath, type MissingPath } from './locate-path.ts';
import { locateScript, type MissingScript } from './locate-script.ts';
import { originOf, type LocatedPath, type Origin } from './origin.ts';
import { pathMentionsOf, type PathMention } from './path-mentions.ts';
import { scriptCallOf, type ScriptCall } from './script-calls.ts';
import {
  isAlternative,
  isDestination,
  isExample,
  isPlaceholder,
  isSaidToBeAbsent,
  isToBeCreated,
} from './wording.ts';

const codes = {
  path: warningCode(
    'repo/dead-path',
    'A rule file names or links to a file or folder that the repository does not have.',
  ),
  script: warningCode(
    'repo/dead-script',
    'A rule file runs a package script, a make target or a just recipe that is not defined.',
  ),
  doubtful: infoCode(
    'repo/possibly-dead',
    'A rule file names a missing path or script that may be an example, come from another project, or be created later.',
  ),
};

function replacement({ from, to }: Range, name: string | undefined): Fix[] {
  return name === undefined ? [] : [{ title: `Use ${name}`, changes: [splice(from, to, name)] }];
}

/** Writes a path from the top in the way that the mention is written. */
function writtenLike({ path: written, passage }: PathMention, base: string, path: string): string {
  const relative = relativePath(base, path);
  const isLink = passage.form === 'link';
  const end = written.endsWith('/') ? '/' : '';
  if (relative.startsWith('../') && !isLink && !written.startsWith('../')) return path + end;
  const start = relative.startsWith('../') ? '' : (/^\.?\//.exec(written)?.[0] ?? '');
  return start + (isLink ? relative.replaceAll(' ', '%20') : relative) + end;
}

function deadPath(
  file: ParsedFile,
  mention: PathMention,
  { base, path }: MissingPath,
  likely: string | undefined,
): RepositoryFinding {
  // Cursor reads an "mdc:" link from the folder that holds `.cursor`.
  const project = /^mdc:(?!\.\.?\/)/.test(mention.passage.text)
    ? /^(?:(.*?)\/)?\.cursor\//.exec(file.path)
    : null;
  const start = project ? (project[1] ?? '') : base;
  const name = likely === undefined ? undefined : writtenLike(mention, start, likely);
  const message =
    likely?.toLowerCase() === path.toLowerCase()
      ? `"${mention.path}" differs in case from "${name}", so it is not found on Linux.`
      : `The repository has no "${mention.path}".${name === undefined ? '' : ` Did you mean "${name}"?`}`;
  return findingIn(file, codes.path, mention, message, replacement(mention, name));
}

const nouns = { package: ['package', 'script'], make: ['Makefile', 'target'], just: ['justfile', 'recipe'] };

function deadScript(
  file: ParsedFile,
  { runner, name }: ScriptCall,
  { manifest, likely }: MissingScript,
): RepositoryFinding {
  const [owner, noun] = nouns[runner];
  const script = `${noun} "${name.text}"`;
  const problem =
    manifest === undefined ? `No ${owner} has the ${script}` : `There is no ${script} in ${manifest}`;
  const message = `${problem}.${likely === undefined ? '' : ` Did you mean "${likely}"?`}`;
  return findingIn(file, codes.script, name, message, replacement(name, likely));
}

/** The names at the end of a path that do not exist. Only they can be a placeholder. */
function missingEnd(repository: Repository, { path }: MissingPath): string {
  const folder = foldersUpFrom(parentOf(path)).find((one) => repository.hasFolder(one)) ?? '';
  return path.slice(folder.length);
}

/** The paths that one sentence says are absent or to be created. They are excused in the other sentences too. */
function excusedPaths(paths: readonly LocatedPath[]): Set<string> {
  const excused = paths.filter(
    ({ mention: { passage }, location }) =>
      location.state === 'missing' &&
      passage.form !== 'link' &&
      (isExample(passage.context) || isSaidToBeAbsent(passage.context) || isToBeCreated(passage.context)),
  );
  return new Set(excused.map(({ mention }) => mention.path));
}

/** Why a path may rightly be missing, going by what it names. */
function doubtAbout({ path, passage }: PathMention): string | undefined {
  if (/\.(?:jsonl?|csv|txt)$/.test(path)) return 'A program may write it.';
  return path.endsWith('/') && isDestination(passage.context) ? 'It may not be needed yet.' : undefined;
}

function withDoubt(finding: RepositoryFinding, doubt: string | undefined): RepositoryFinding {
  const { id: code, severity } = codes.doubtful;
  return doubt === undefined
    ? finding
    : { ...finding, code, severity, message: `${finding.message} ${doubt}` };
}

/** Keeps a warning, lowers it or drops it, by its file's origin. A likely successor shows that a name is meant here. */
function gradedByOrigin(
  finding: RepositoryFinding,
  origin: Origin,
  hasSuccessor: boolean,
): RepositoryFinding[] {
  const elsewhere = withDoubt(finding, 'This file may be for another project.');
  if (hasSuccessor) return [origin === 'published' ? elsewhere : finding];
  return {
    project: [finding],
    guide: [withDoubt(finding, 'It may be only an example.')],
    borrowed: [elsewhere],
    installed: [],
    published: [],
  }[origin];
}

async function run(file: ParsedFile, repository: Repository): Promise<RepositoryFinding[]> {
  if (isTemplate(file.path)) return [];
  const paths = await Promise.all(
    pathMentionsOf(file).map(async (mention) => ({
      mention,
      location: await locatePath(repository, file.path, mention),
    })),
  );
  const scripts = await Promise.all(
    commandsOf(file)
      .flatMap((command) => scriptCallOf(command) ?? [])
      .map(async (call) => ({ call, location: await locateScript(repository, file.path, call) })),
  );
  const [excused, origin] = [excusedPaths(paths), await originOf(file, repository, paths, scripts)];
  const deadPaths = paths.flatMap(({ mention, location }) => {
    if (location.state !== 'missing' || excused.has(mention.path)) return [];
    if (isPlaceholder(missingEnd(repository, location))) return [];
    const { form, context } = mention.passage;
    const likely = likelyPath(repository, location.path);
    if (likely === undefined && isExample(context)) return [];
    const finding = deadPath(file, mention, location, likely);
    // A link, or a path from the file's own folder, is meant to lead somewhere wherever the file came from.
    const isOwn = form === 'link' || (origin !== 'project' && location.base === parentOf(file.path));
    if (isOwn) return finding;
    if (origin === 'project' && likely === undefined) return withDoubt(finding, doubtAbout(mention));
    return gradedByOrigin(finding, origin, likely !== undefined);
  });
  const runsOwnScript = scripts.some(({ location }) => location.state === 'found');
  const deadScripts = scripts.flatMap(({ call, location }) => {
    if (location.state !== 'missing' || isPlaceholder(call.name.text)) return [];
    const { context } = call.command.passage;
    if (isExample(context) || isSaidToBeAbsent(context) || isAlternative(context)) return [];
    const finding = deadScript(file, call, location);
    if (origin === 'guide' && runsOwnScript) return finding;
    return gradedByOrigin(finding, origin, location.likely !== undefined);
  });
  return [...deadPaths, ...deadScripts];
}

export const deadReferences: RepositoryCheck = { codes: Object.values(codes), run };
