import { mapConcurrently } from '../../core/collections/map-concurrently.ts';
import type { Agent, Loading } from '../agents/agent.ts';
import type { Repository } from '../repository.ts';
import { globMatcher } from './globs.ts';
import { findFiles, type Found } from './lookups.ts';
import { memoize } from '../memo.ts';
import { mentionsFile } from './mentions.ts';
import { scopeOf, type Scope } from './scope.ts';
import { withFileSetting, withLimitSetting } from './settings.ts';
import { subjectAt } from './subjects.ts';
import { uncommentedText } from './uncommented.ts';

/** A file that an agent finds, with all that does not depend on where the agent works. */
export interface Candidate extends Found {
  readonly loading: Loading;
  readonly scope: Scope;
  /** True if it is empty, or is hidden by a file that it points to or repeats. */
  readonly losesNothing: boolean;
  /** The glob by which it applies to a path from its folder. */
  readonly matchingGlob: (path: string) => string | undefined;
}

/** The last glob that matches decides, and one that starts with "!" excludes. */
function globFinder(globs: readonly string[], loading: Loading): Candidate['matchingGlob'] {
  const { globStyle = 'any-depth', ignoresExclusions } = loading;
  const rules = globs
    .map((glob) => ({
      glob,
      excludes: glob.startsWith('!'),
      matches: globMatcher(glob.replace(/^!/, ''), globStyle),
    }))
    .filter(({ excludes }) => !(excludes && ignoresExclusions));
  return (path) => {
    const last = rules.findLast(({ matches }) => matches(path));
    return last?.excludes ? undefined : last?.glob;
  };
}

/** True for a link to the other file, a copy of it, or a file that sends its reader there. */
async function standsFor(repository: Repository, file: string, other: string): Promise<boolean> {
  const subjects = await Promise.all([subjectAt(repository, file), subjectAt(repository, other)]);
  const [text = '', otherText] = subjects.map((subject) => subject && uncommentedText(subject));
  return text === '' || text === otherText || mentionsFile(text, file, other);
}

export const candidatesOf = memoize(async (repository: Repository, agent: Agent): Promise<Candidate[]> => {
  const paths = repository.ruleFiles.map(({ path }) => path);
  const all = await withFileSetting(repository, agent, findFiles(agent, paths));
  return mapConcurrently(all, async (found) => {
    const { kind } = found.lookup;
    const loading = await withLimitSetting(repository, agent.loads[kind] ?? {});
    const subject = loading.scopeKey === undefined ? undefined : await subjectAt(repository, found.file);
    const scope = scopeOf(subject?.tree, kind, loading);
    const losesNothing =
      found.hiddenBy !== undefined && (await standsFor(repository, found.file, found.hiddenBy));
    return { ...found, loading, scope, losesNothing, matchingGlob: globFinder(scope.globs, loading) };
  });
});
