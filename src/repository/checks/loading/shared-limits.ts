import { measure } from '../../../contracts/rule-file/checks/size.ts';
import { warningCode } from '../../../core/contract/codes.ts';
import { allOf, count, formatInteger } from '../../../core/text/format.ts';
import { lineEndAt, lineStartAt } from '../../../core/text/lines.ts';
import type { Agent, Limit } from '../../agents/agent.ts';
import { assembleAtStart } from '../../loading/assemble.ts';
import { candidatesOf, type Candidate } from '../../loading/candidates.ts';
import type { FileLoad } from '../../loading/loads.ts';
import { subjectAt } from '../../loading/subjects.ts';
import { usedAgents } from '../../loading/used-agents.ts';
import { memoize } from '../../memo.ts';
import type { Repository } from '../../repository.ts';
import { isTemplate } from '../../rule-files.ts';
import { findingIn, type RepositoryCheck, type RepositoryFinding } from '../check.ts';
import type { ParsedFile } from '../parsed-file.ts';

const pastLimit = warningCode(
  'repo/past-limit',
  'With the files in the folders above it, an AGENTS.md passes the limit of Codex, by default 32,768 bytes.',
);

const maxNamedFiles = 3;

/** A file that an agent, started in the file's folder, does not read to its end. */
interface Overflow {
  readonly candidate: Candidate;
  readonly limit: Limit;
  readonly cut: NonNullable<FileLoad['cut']>;
  /** The files that are read before it. */
  readonly above: readonly string[];
  /** The file in which the limit is reached: this one, or the last of `above` if none of this one is read. */
  readonly cause: string;
}

const overflowsOf = memoize(async (repository: Repository, agent: Agent): Promise<Overflow[]> => {
  const overflows: Overflow[] = [];
  for (const candidate of await candidatesOf(repository, agent)) {
    const { file, folder, loading } = candidate;
    if (!loading.limit?.shared || isTemplate(file)) continue;
    const { verdicts, loaded } = await assembleAtStart(repository, agent, { file, start: folder });
    const [cut, cause] = [verdicts.get(file)?.cut, loaded.at(-1)];
    const above = loaded.filter((path) => path !== file);
    if (cut && cause !== undefined) overflows.push({ candidate, limit: loading.limit, cut, above, cause });
  }
  return overflows;
});

/** True if `rule-file/past-limit` already reports the file, because by itself it passes both the default limit and the repository's. */
async function isReportedAlone(
  repository: Repository,
  agent: Agent,
  { candidate, limit }: Overflow,
): Promise<boolean> {
  const subject = await subjectAt(repository, candidate.file);
  const defaultLimit = agent.loads[candidate.lookup.kind]?.limit;
  return (
    subject !== undefined &&
    defaultLimit !== undefined &&
    [defaultLimit, limit].every((one) => measure(subject, one).cut !== undefined)
  );
}

function describeLimit({ limit }: Overflow): string {
  return `${formatInteger(limit.size)} ${limit.unit}`;
}

function describeCut({ name }: Agent, overflow: Overflow): string {
  const { candidate, above, cut } = overflow;
  const cause =
    above.length === 0
      ? `${name} stops at ${describeLimit(overflow)}.`
      : `Started in ${candidate.folder}, ${name} reads ${allOf(above)} first, and stops at ${describeLimit(overflow)} in all.`;
  return `${cause} The text from line ${formatInteger(cut.line)} on is lost.`;
}

function describeUnread(unread: readonly Overflow[]): string {
  const names = unread.slice(0, maxNamedFiles).map(({ candidate }) => candidate.file);
  const more = unread.length - names.length;
  return `It reads nothing of ${allOf(more > 0 ? [...names, count(more, 'more file')] : names)}.`;
}

/** The file in which the limit is reached gets one finding, which names the files below it that are not read at all. */
async function findingsFor(
  repository: Repository,
  agent: Agent,
  file: ParsedFile,
): Promise<RepositoryFinding[]> {
  const { path, text } = file;
  const caused = (await overflowsOf(repository, agent)).filter(
    ({ cause }) => repository.realPath(cause) === repository.realPath(path),
  );
  const own = caused.find(({ candidate, cause }) => candidate.file === cause);
  const unread = caused.filter(({ candidate, cause }) => candidate.file !== cause);
  const sentences: string[] = [];
  if (own && !(await isReportedAlone(repository, agent, own))) sentences.push(describeCut(agent, own));
  else if (unread[0])
    sentences.push(`${agent.name} reaches its limit of ${describeLimit(unread[0])} in this file.`);
  else return [];
  if (unread.length > 0) sentences.push(describeUnread(unread));
  const from = own?.cut.offset ?? lineStartAt(text, text.trimEnd().length);
  const range = { from, to: lineEndAt(text, from) };
  return [{ ...findingIn(file, pastLimit, range, sentences.join(' ')), subject: '' }];
}

export const sharedLimits: RepositoryCheck = {
  codes: [pastLimit],
  run: async (file, repository) =>
    (await Promise.all(usedAgents(repository).map((agent) => findingsFor(repository, agent, file)))).flat(),
};
