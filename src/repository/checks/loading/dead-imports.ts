import { warningCode } from '../../../core/contract/codes.ts';
import type { Fix } from '../../../core/contract/diagnostic.ts';
import { splice } from '../../../core/document/splice.ts';
import { baseName } from '../../../core/syntax/file-names.ts';
import { quote } from '../../../core/text/format.ts';
import { importGraph, type ImportEdge } from '../../loading/import-graph.ts';
import { joinPath, parentOf, relativePath } from '../../paths.ts';
import type { Repository } from '../../repository.ts';
import { findingIn, type RepositoryCheck } from '../check.ts';
import { likelyPath } from '../references/likely-name.ts';
import { isUnknowable } from '../references/unknowable.ts';

const deadImport = warningCode(
  'repo/dead-import',
  'An `@path` import loads nothing: the file is missing, punctuation follows its name, or the chain of imports is too long.',
);

/** Each developer may have their own, or none. */
const personalFile = /(?:^|[/._-])(?:local|personal|private)[/._-]/i;

/** The file that was probably meant: the same path from the root, or where the file seems to have gone. */
function likelyTarget(
  repository: Repository,
  { importer, found: { word, target } }: ImportEdge,
): string | undefined {
  const fromRoot = joinPath('', word);
  const isOtherFile = (path: string | undefined): path is string =>
    path !== undefined && path !== importer && repository.hasFile(path);
  if (isOtherFile(fromRoot)) return fromRoot;
  const likely = likelyPath(repository, target);
  if (!isOtherFile(likely)) return undefined;
  // Names such as AGENTS.md and README.md recur, so one in another folder is a different file.
  return /^[A-Z]+\.md$/.test(baseName(target)) && parentOf(likely) !== parentOf(target) ? undefined : likely;
}

function problemWith(repository: Repository, edge: ImportEdge): { text: string; fixes: Fix[] } | undefined {
  const { agent, importer, found, isTooDeep } = edge;
  const { from, to, word, target, trailing, state } = found;
  if (isTooDeep)
    return {
      text: `${agent.name} does not load ${quote(word)}: the chain of imports is too long.`,
      fixes: [],
    };
  if (state === 'punctuated' && found.isDeliberate)
    return {
      text: `${agent.name} takes the ${quote(trailing)} for part of the name, so it does not import ${quote(word)}.`,
      fixes: [{ title: 'Put a space after the name', changes: [splice(to, to, ' ')] }],
    };
  if (state !== 'missing' || personalFile.test(target)) return undefined;
  const text = `${agent.name} imports nothing here: there is no file ${target}.`;
  const likely = likelyTarget(repository, edge);
  if (likely === undefined || /\s/.test(likely)) return { text, fixes: [] };
  const written = `@${relativePath(parentOf(importer), likely)}`;
  return {
    text: likely === joinPath('', word) ? `${text} An import starts from the folder of its own file.` : text,
    fixes: [{ title: `Use ${written}`, changes: [splice(from, to, written)] }],
  };
}

export const deadImports: RepositoryCheck = {
  codes: [deadImport],
  async run(file, repository) {
    const own = (await importGraph(repository)).filter(({ origin }) => origin.file === file.path);
    const mayBeElsewhere = await Promise.all(
      own.map(async ({ found }) => found.state === 'missing' && isUnknowable(repository, found.target)),
    );
    const edges = own.filter((_edge, index) => !mayBeElsewhere[index]);
    const seen = new Set<string>();
    return edges.flatMap((edge) => {
      const { origin, importer, found } = edge;
      const problem = problemWith(repository, edge);
      const key = `${importer}:${found.from}`;
      if (!problem || seen.has(key)) return [];
      seen.add(key);
      if (origin.import === found) return findingIn(file, deadImport, found, problem.text, problem.fixes);
      return findingIn(
        file,
        deadImport,
        origin.import,
        `In ${importer}, which this leads to: ${problem.text}`,
      );
    });
  },
};
