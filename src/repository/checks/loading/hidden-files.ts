import { infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Fix } from '../../../core/contract/diagnostic.ts';
import { splice } from '../../../core/document/splice.ts';
import { allOf } from '../../../core/text/format.ts';
import { lineEndAt } from '../../../core/text/lines.ts';
import { findHeader } from '../../../contracts/rule-file/markdown/front-matter.ts';
import type { Agent } from '../../agents/agent.ts';
import { assemble } from '../../loading/assemble.ts';
import { candidatesOf, type Candidate } from '../../loading/candidates.ts';
import { mentionsFile } from '../../loading/mentions.ts';
import { subjectAt } from '../../loading/subjects.ts';
import { uncommentedText } from '../../loading/uncommented.ts';
import { usedAgents } from '../../loading/used-agents.ts';
import { parentOf, relativePath } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { ruleFileKind } from '../../rule-files.ts';
import { findingIn, type RepositoryCheck } from '../check.ts';
import type { ParsedFile } from '../parsed-file.ts';
import { linesOf, sharedLines } from './shared-lines.ts';

const hiddenFile = warningCode(
  'repo/hidden-file',
  'Because this file exists, an agent skips another that says something else, as Claude Code skips AGENTS.md beside a CLAUDE.md that does not mention it.',
);

const overridden = infoCode(
  'repo/overridden-file',
  'An AGENTS.override.md replaces the AGENTS.md beside it in Codex.',
);

const maxNamedFiles = 3;

/** False if the agent gets the file's text some other way, or is told to read it. */
async function isLost(repository: Repository, agent: Agent, { file, folder }: Candidate): Promise<boolean> {
  const subject = await subjectAt(repository, file);
  if (!subject) return false;
  const { loaded } = await assemble(repository, agent, { file, start: folder });
  if (loaded.some((path) => repository.realPath(path) === repository.realPath(file))) return false;
  const hiders = (await candidatesOf(repository, agent)).filter(
    (other) => other.folder === folder && other.hiddenBy === undefined,
  );
  for (const path of new Set([...loaded, ...hiders.map((other) => other.file)])) {
    const other = await subjectAt(repository, path);
    if (!other) continue;
    const text = uncommentedText(other);
    if (text === uncommentedText(subject) || (loaded.includes(path) && mentionsFile(text, path, file)))
      return false;
    // A copy has its own check.
    if (sharedLines(subject, other).length * 2 > linesOf(subject).size) return false;
  }
  return true;
}

function importFixes(agent: Agent, { path, text }: ParsedFile, hidden: readonly string[]): Fix[] {
  if (!agent.loads[ruleFileKind(path) ?? 'plain']?.imports) return [];
  const header = findHeader(text);
  const lines = hidden.map((file) => `@${relativePath(parentOf(path), file)}`).join('\n');
  const change = header ? splice(header.end, header.end, `\n\n${lines}\n`) : splice(0, 0, `${lines}\n\n`);
  return [{ title: `Import ${allOf(hidden)}`, changes: [change] }];
}

/** The files that this one hides from an agent, with the loss of their text. */
async function lostBehind(repository: Repository, agent: Agent, { path }: ParsedFile): Promise<string[]> {
  const lost: string[] = [];
  for (const candidate of await candidatesOf(repository, agent)) {
    if (
      candidate.hiddenBy === path &&
      !candidate.losesNothing &&
      (await isLost(repository, agent, candidate))
    )
      lost.push(candidate.file);
  }
  return lost;
}

export const hiddenFiles: RepositoryCheck = {
  codes: [hiddenFile, overridden],
  async run(file, repository) {
    const perAgent = usedAgents(repository).map(async (agent) => {
      const lost = await lostBehind(repository, agent, file);
      if (lost.length === 0) return [];
      const more = lost.length - maxNamedFiles;
      const names = allOf([...lost.slice(0, maxNamedFiles), ...(more > 0 ? [`${more} more`] : [])]);
      const message = `Because this file exists, ${agent.name} does not load ${names}.`;
      const code = file.path.includes('.override.') ? overridden : hiddenFile;
      const range = { from: 0, to: lineEndAt(file.text, 0) };
      return { ...findingIn(file, code, range, message, importFixes(agent, file, lost)), subject: lost[0] };
    });
    return (await Promise.all(perAgent)).flat();
  },
};
