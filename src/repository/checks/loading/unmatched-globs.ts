import { findHeader } from '../../../contracts/rule-file/markdown/front-matter.ts';
import { oncePer } from '../../../core/collections/memo.ts';
import { infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Fix } from '../../../core/contract/diagnostic.ts';
import { splice, type Range } from '../../../core/document/splice.ts';
import { quote } from '../../../core/text/format.ts';
import { agents } from '../../agents/index.ts';
import { candidatesOf, type Candidate } from '../../loading/candidates.ts';
import { globMatcher, isTooComplex } from '../../loading/globs.ts';
import { pathFrom } from '../../loading/verdict.ts';
import { joinPath, relativePath, startingWith, isWithin } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { findingIn, type RepositoryCheck } from '../check.ts';
import { likelyPath } from '../references/likely-name.ts';
import { isUnknowable } from '../references/unknowable.ts';

const unmatchedGlob = warningCode(
  'repo/unmatched-glob',
  'No glob of a rule matches a file, or one of them names a folder or a file that seems to have been renamed.',
);

const unusedGlob = infoCode(
  'repo/unused-glob',
  'One of a rule’s globs names a subfolder or a file that is not there, while another still matches.',
);

/** Files that are usually made by a tool, or kept out of the repository. */
const untracked =
  /(?:^|[/.])(?:env|log|local|generated|dist|build|out|target|coverage|tmp|node_modules)(?:$|[/.*])/;

const allPaths = oncePer(({ files, listing }: Repository) => [...files, ...listing.skipped].toSorted());

/** The part of a glob before the first name that has a wildcard. */
function fixedPart(glob: string): string {
  return glob.replace(/^\.?\//, '').replace(/(?:^|\/)[^/]*[*?[{].*$|\/$/, '');
}

/** How most agents read a glob has not been observed, so this takes the most generous reading. */
function mayMatch(repository: Repository, { folder, loading }: Candidate, glob: string): boolean {
  const plain = glob.replace(/^\.?\//, '');
  const fixed = [folder, ''].flatMap((base) => joinPath(base, fixedPart(glob)) ?? []);
  if (fixed.length < 2 || isTooComplex(glob) || /[@+!?*]\(|\|/.test(glob) || untracked.test(glob))
    return true;
  if (fixed.some((path) => repository.isSkipped(path) || repository.realPath(path) !== path)) return true;
  // Brackets may be those of a route, as in `app/[id]/page.tsx`.
  const readings = new Set([plain, plain.replace(/[[\]]/g, '\\$&'), plain.replace(/\*\*(?=[^/])/g, '**/*')]);
  const isExact = loading.globStyle === 'gitignore';
  const matchers = [...readings].map((reading) =>
    globMatcher(isExact ? reading : `**/${reading}`, 'gitignore'),
  );
  const base = isExact ? folder : '';
  const isMatch = (path: string): boolean =>
    isWithin(path, base) && matchers.some((matches) => matches(pathFrom(base, path)));
  // A match is nearly always under the glob's own folder, and a large repository has many other files.
  return [...fixed, ''].some((start) => startingWith(allPaths(repository), start).some(isMatch));
}

function isMissing(repository: Repository, folder: string, glob: string): boolean {
  const path = joinPath(folder, fixedPart(glob)) ?? '';
  // A bare name, such as `Dockerfile`, may be listed for the day when there is one.
  return glob.includes('/') && !repository.hasFolder(path) && !repository.hasFile(path);
}

/** The glob with the name that its missing file or folder probably has now. */
function likelyGlob(repository: Repository, rule: Candidate, glob: string): string | undefined {
  const { folder, scope } = rule;
  const fixed = fixedPart(glob);
  const moved = isMissing(repository, folder, glob)
    ? likelyPath(repository, joinPath(folder, fixed) ?? '')
    : undefined;
  if (moved === undefined) return undefined;
  const likely = glob.replace(fixed, () => relativePath(folder, moved));
  // A list such as `test/**, tests/**` allows for both names.
  const isNew = /^(?!\.\.)[\w.]/.test(likely) && !scope.globs.includes(likely);
  return isNew && mayMatch(repository, rule, likely) ? likely : undefined;
}

/** Where the header has the glob as a whole entry. */
function rangeOf(text: string, key: string, glob: string): Range | undefined {
  const header = text.slice(0, findHeader(text)?.end ?? 0);
  const start = header.indexOf(`\n${key}`);
  for (let from = header.indexOf(glob, start); from >= 0; from = header.indexOf(glob, from + 1)) {
    const to = from + glob.length;
    if (/[\s"',[]/.test(header.charAt(from - 1)) && /[\s"',\]]/.test(header.charAt(to))) return { from, to };
  }
  return undefined;
}

/** Each rule that has globs, by its real path. The first agent that finds it is the one that it is written for. */
const scopedRules = oncePer(async (repository: Repository): Promise<Map<string, Candidate>> => {
  const all = await Promise.all(agents.map((agent) => candidatesOf(repository, agent)));
  const scoped = all.flat().filter(({ scope }) => scope.when === 'on-match');
  return new Map(
    scoped
      .toReversed()
      .flatMap((rule) => [rule.file, repository.realPath(rule.file)].map((path) => [path, rule])),
  );
});

async function unmatchedOf(
  repository: Repository,
  rule: Candidate,
  globs: readonly string[],
): Promise<string[]> {
  const unmatched: string[] = [];
  for (const glob of globs) {
    if (mayMatch(repository, rule, glob)) continue;
    const example = joinPath(rule.folder, glob.replaceAll('**/', '').replace(/[*?]+/g, 'x'));
    if (example !== undefined && !(await isUnknowable(repository, example))) unmatched.push(glob);
  }
  return unmatched;
}

/** True for a missing path below a folder that exists. Lists often name top folders that a project might have one day. */
function isSpecific(repository: Repository, { folder }: Candidate, glob: string): boolean {
  const [first = '', ...rest] = fixedPart(glob).split('/');
  return (
    rest.length > 0 &&
    isMissing(repository, folder, glob) &&
    repository.hasFolder(joinPath(folder, first) ?? '')
  );
}

export const unmatchedGlobs: RepositoryCheck = {
  codes: [unmatchedGlob, unusedGlob],
  async run(file, repository) {
    const rule = (await scopedRules(repository)).get(file.path);
    if (!rule) return [];
    const globs = rule.scope.globs.filter((glob) => !glob.startsWith('!'));
    const unmatched = (await unmatchedOf(repository, rule, globs)).map((glob) => ({
      glob,
      likely: likelyGlob(repository, rule, glob),
    }));
    const neverLoads = unmatched.length === globs.length;
    const telling = unmatched.filter(
      ({ glob, likely }) => likely !== undefined || (!neverLoads && isSpecific(repository, rule, glob)),
    );
    const reported = neverLoads && telling.length === 0 ? unmatched.slice(0, 1) : telling;
    const outcome = neverLoads
      ? `${globs.length > 1 ? ' or the other globs' : ''}, so this rule applies to nothing`
      : '';
    return reported.map(({ glob, likely }) => {
      const range = rangeOf(file.text, rule.loading.scopeKey ?? '', glob);
      const fixes: Fix[] =
        range && likely ? [{ title: `Use ${likely}`, changes: [splice(range.from, range.to, likely)] }] : [];
      const code = neverLoads || likely !== undefined ? unmatchedGlob : unusedGlob;
      const message = `No file matches ${quote(glob)}${outcome}.`;
      return { ...findingIn(file, code, range ?? { from: 0, to: 0 }, message, fixes), subject: glob };
    });
  },
};
