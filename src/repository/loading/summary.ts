import { bodyText } from '../../contracts/rule-file/body-text.ts';
import type { LoadTrigger } from '../../contracts/rule-file/when-it-loads.ts';
import { loadTokenizer, type CountTokens } from '../../core/text/token-count.ts';
import { readersOf } from '../agents/index.ts';
import type { Repository } from '../repository.ts';
import { ruleFileKind } from '../rule-files.ts';
import { importsOf } from './imports.ts';
import { scopeOf } from './scope.ts';
import { subjectAt } from './subjects.ts';

/** What a list of files shows beside a rule file. */
export interface FileSummary {
  /** The token count of the text after the header. */
  readonly tokens: number;
  /** For a file whose header says when it loads: its globs, or a word such as "always". */
  readonly scope?: string;
  /** The file that it is a link to, or whose import is all that it holds. */
  readonly pointsTo?: string;
}

const scopeWords: Readonly<Partial<Record<LoadTrigger, string>>> = {
  always: 'always',
  'by-description': 'if relevant',
  manually: 'if mentioned',
  never: 'never',
};

async function targetOf(repository: Repository, path: string): Promise<string | undefined> {
  const real = repository.realPath(path);
  if (real !== path) return real;
  const imports = readersOf(ruleFileKind(path) ?? 'plain').find((reader) => reader.imports)?.imports;
  const subject = imports && (await subjectAt(repository, path));
  if (!imports || !subject) return undefined;
  const [first] = importsOf(repository, subject, imports);
  const blocks = subject.parts.filter(({ kind }) => kind !== 'heading' && kind !== 'html');
  const isPointer =
    first?.state === 'found' && blocks.every(({ value }) => value.trim() === `@${first.word}`);
  return isPointer ? first.target : undefined;
}

export async function summaryOf(
  repository: Repository,
  path: string,
  countTokens?: CountTokens,
): Promise<FileSummary> {
  const text = (await repository.text(path)) ?? '';
  const kind = ruleFileKind(path) ?? 'plain';
  const reader = readersOf(kind).find(({ scopeKey }) => scopeKey !== undefined);
  const scope = reader && scopeOf((await subjectAt(repository, path))?.tree, kind, reader);
  return {
    tokens: (countTokens ?? (await loadTokenizer()))(bodyText(text)),
    scope: scope && (scopeWords[scope.when] ?? scope.globs.join(', ')),
    pointsTo: await targetOf(repository, path),
  };
}
