import { oncePer } from '../../../core/collections/memo.ts';
import { warningCode } from '../../../core/contract/codes.ts';
import type { Range } from '../../../core/document/splice.ts';
import { allOf, count } from '../../../core/text/format.ts';
import type { Agent } from '../../agents/agent.ts';
import { assembleAtStart } from '../../loading/assemble.ts';
import { candidatesOf } from '../../loading/candidates.ts';
import { situationOf } from '../../loading/loads-for.ts';
import { subjectAt } from '../../loading/subjects.ts';
import { usedAgents } from '../../loading/used-agents.ts';
import type { Repository } from '../../repository.ts';
import { isAgentFolder } from '../../rule-files.ts';
import { findingIn, type RepositoryCheck } from '../check.ts';
import { linesOf, sharedLines } from './shared-lines.ts';

const loadedTwice = warningCode(
  'repo/loaded-twice',
  'One agent loads this file together with another that has much of the same text.',
);

/** A few repeated lines are a reminder. This many are a copy, as are fewer that make up most of a file. */
const manyLines = 10;
const fewLines = 3;

interface Repeat {
  readonly agent: Agent;
  readonly file: string;
  readonly other: string;
  readonly lines: readonly Range[];
}

/** The file, among those that are loaded with it, that has the most of its text, if that is much. */
async function repeatOf(
  repository: Repository,
  agent: Agent,
  file: string,
  others: readonly string[],
): Promise<Repeat[]> {
  const subject = await subjectAt(repository, file);
  if (!subject) return [];
  let best: Repeat | undefined;
  for (const other of others) {
    const earlier = await subjectAt(repository, other);
    // Whether an agent notices that a link is the same file is not known for all of them.
    if (!earlier || repository.realPath(other) === repository.realPath(file)) continue;
    const lines = sharedLines(subject, earlier);
    const smaller = Math.min(linesOf(subject).size, linesOf(earlier).size);
    const isMuch = lines.length >= manyLines || (lines.length >= fewLines && lines.length * 2 > smaller);
    if (isMuch && lines.length > (best?.lines.length ?? 0)) best = { agent, file, other, lines };
  }
  return best ? [best] : [];
}

async function repeatsFor(repository: Repository, agent: Agent): Promise<Repeat[]> {
  const candidates = await candidatesOf(repository, agent);
  const ruleFiles = new Set(repository.ruleFiles.map(({ path }) => path));
  const repeats: Repeat[] = [];
  const compared = new Set<string>();
  for (const folder of new Set(candidates.map((candidate) => candidate.folder))) {
    // Some agents would load `.claude/CLAUDE.md` if they were started in `.claude`, but nobody works there.
    if (isAgentFolder(folder)) continue;
    const { loaded } = await assembleAtStart(
      repository,
      agent,
      situationOf(repository, { path: `${folder}/`, start: folder }),
    );
    const scoped = candidates.filter(
      (one) => one.folder === folder && one.scope.when === 'on-match' && one.hiddenBy === undefined,
    );
    for (const file of [...loaded, ...scoped.map((one) => one.file)]) {
      if (compared.has(file)) continue;
      compared.add(file);
      const found = await repeatOf(
        repository,
        agent,
        file,
        loaded.includes(file) ? loaded.slice(0, loaded.indexOf(file)) : loaded,
      );
      for (const repeat of found) {
        // An imported document is not checked, so the rule file that it repeats gets the finding.
        if (ruleFiles.has(file)) repeats.push(repeat);
        else repeats.push(...(await repeatOf(repository, agent, repeat.other, [file])));
      }
    }
  }
  return repeats;
}

const allRepeats = oncePer(async (repository: Repository): Promise<Repeat[]> =>
  (await Promise.all(usedAgents(repository).map((agent) => repeatsFor(repository, agent)))).flat(),
);

export const textLoadedTwice: RepositoryCheck = {
  codes: [loadedTwice],
  async run(file, repository) {
    const real = (path: string): string => repository.realPath(path);
    const own = (await allRepeats(repository)).filter((repeat) => real(repeat.file) === real(file.path));
    const [first] = own;
    if (!first?.lines[0]) return [];
    const names = [
      ...new Set(own.filter(({ other }) => real(other) === real(first.other)).map(({ agent }) => agent.name)),
    ];
    const whoLoads = `${allOf(names)} ${names.length > 1 ? 'load' : 'loads'}`;
    const message = `${whoLoads} ${count(first.lines.length, 'line')} of this file twice, since ${first.other} has them too.`;
    return [{ ...findingIn(file, loadedTwice, first.lines[0], message), subject: first.other }];
  },
};
