import { stripComments } from 'jsonc-parser';
import { oncePer } from '../../../core/collections/memo.ts';
import { mapConcurrently } from '../../../core/collections/map-concurrently.ts';
import { warningCode } from '../../../core/contract/codes.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { either } from '../../../core/text/format.ts';
import { lineEndAt } from '../../../core/text/lines.ts';
import type { FileKindId } from '../../agents/agent.ts';
import { agents, readersOf } from '../../agents/index.ts';
import { candidatesOf } from '../../loading/candidates.ts';
import { subjectAt } from '../../loading/subjects.ts';
import { uncommentedText } from '../../loading/uncommented.ts';
import type { Repository } from '../../repository.ts';
import { ruleFileKind } from '../../rule-files.ts';
import { findingIn, type RepositoryCheck } from '../check.ts';

const notLoaded = warningCode(
  'repo/not-loaded',
  'A rule file is near the place where its agent looks but not in it, or its header never lets it load.',
);

/** Where a file of each kind is clearly misplaced. Elsewhere it may be a template, or a part of the product. */
const nearMisses: Readonly<Partial<Record<FileKindId, RegExp>>> = {
  'cursor-rule': /^(?:\.cursor\/(?:rule\/)?|\.cursorrules\/|\.claude\/rules\/(?:.+\/)?)[^/]+$/,
  'copilot-instructions': /^(?:\.github\/(?:instructions|copilot|workflows)\/|\.copilot\/|\.vscode\/)?[^/]+$/,
  'copilot-scoped': /^\.github\/(?:instruction\/)?[^/]+$/,
  skill: /^\.(?:claude|agents)\/(?:skills\/|skill\/[^/]+\/)?SKILL\.md$/,
};

/** The real paths of the files that some agent finds. */
const foundFiles = oncePer(async (repository: Repository): Promise<Set<string>> => {
  const all = await Promise.all(agents.map((agent) => candidatesOf(repository, agent)));
  return new Set(all.flat().map(({ file }) => repository.realPath(file)));
});

const settingsFiles = ['.vscode/settings.json', 'opencode.json', 'opencode.jsonc', '.gemini/settings.json'];

async function textWithoutComments(repository: Repository, path: string): Promise<string | undefined> {
  if (settingsFiles.includes(path)) return stripComments((await repository.text(path)) ?? '');
  const subject = await subjectAt(repository, path);
  return subject && uncommentedText(subject);
}

/** True if another rule file or a setting names the file, so that an agent may be sent to it. */
async function isNamedElsewhere(repository: Repository, path: string): Promise<boolean> {
  const others = [...repository.ruleFiles.map((entry) => entry.path), ...settingsFiles].filter(
    (other) => other !== path,
  );
  const name = ruleFileKind(path) === 'skill' ? path : baseName(path);
  const texts = await mapConcurrently(others, (other) => textWithoutComments(repository, other));
  return texts.some((text) => text?.includes(name) || text?.includes('instructionsFilesLocations'));
}

async function whyNotLoaded(repository: Repository, path: string): Promise<string | undefined> {
  const kind = ruleFileKind(path) ?? 'plain';
  const agent = readersOf(kind).find(
    (reader) =>
      kind !== 'skill' || reader.folders?.some((folder) => folder.split('/')[0] === path.split('/')[0]),
  )?.agent;
  if (!agent) return undefined;
  const own = (await candidatesOf(repository, agent)).find(({ file }) => file === path);
  // An empty list is how Cline's rules are switched off, whereas a trigger without globs contradicts itself.
  if (own?.scope.when === 'never' && own.loading.needsHeader)
    return `${agent.name} never loads this rule: it is triggered by globs, and has none.`;
  if (!nearMisses[kind]?.test(path) || (await foundFiles(repository)).has(repository.realPath(path)))
    return undefined;
  if (await isNamedElsewhere(repository, path)) return undefined;
  const places = agent.lookups.filter((lookup) => lookup.kind === kind).map(({ pattern }) => pattern);
  return `No agent loads this file from here. ${agent.name} looks for ${either(places)}.`;
}

export const unloadedFiles: RepositoryCheck = {
  codes: [notLoaded],
  async run(file, repository) {
    const message = await whyNotLoaded(repository, file.path);
    if (message === undefined) return [];
    return [
      { ...findingIn(file, notLoaded, { from: 0, to: lineEndAt(file.text, 0) }, message), subject: '' },
    ];
  },
};
