import { snippetUpdates, type SnippetUpdate } from '../../contracts/pack/freshness.ts';
import { normalizePath } from '../../contracts/pack/normalize-path.ts';
import { linesOf } from '../../contracts/pack/ranges.ts';
import { partsUnder } from '../../contracts/ruleset/structure.ts';
import { createFinding, warningCode, type DiagnosticCode } from '../../core/contract/codes.ts';
import type { Fix } from '../../core/contract/diagnostic.ts';
import type { Edit } from '../../core/document/edit.ts';
import type { Path } from '../../core/document/path.ts';
import { listOf, memberOf, textOf, type Value } from '../../core/document/value.ts';
import { count } from '../../core/text/format.ts';
import { findSecrets } from '../../core/text/secrets.ts';
import { foldersUpFrom, joinPath, parentOf } from '../paths.ts';
import type { Repository } from '../repository.ts';
import type { RepositoryCheck, RepositoryFinding } from './check.ts';
import type { ParsedFile } from './parsed-file.ts';
import { likelyPath } from './references/likely-name.ts';
import { isUnknowable } from './references/unknowable.ts';

const codes = {
  missingFile: warningCode(
    'repo/missing-file',
    'A pack lists a file, or has a snippet of one, that the repository does not have. A file marked `create` may be missing.',
  ),
  staleSnippet: warningCode(
    'repo/stale-snippet',
    'A pack’s snippet no longer matches its file, or has moved to other lines.',
  ),
  deadReference: warningCode(
    'repo/dead-reference',
    'A rule of a ruleset refers to a file that the repository does not have, or to a line past its end.',
  ),
};

/** An object of a contract, with its location. */
interface Entry {
  readonly path: Path;
  readonly value: Value;
}

function entriesOf({ path, value }: Entry, list: string): Entry[] {
  return listOf(value, list).map((item, index) => ({ path: [...path, list, index], value: item }));
}

/** The paths from the top that a written path may mean. In a monorepo, a contract's workspace may be a folder above it. */
function readingsOf(file: ParsedFile, written: string): string[] {
  if (/^(?:[a-z][a-z\d+.-]*:[\\/]|[\\/~])|[*?<>$]/i.test(written)) return [];
  const path = normalizePath(written);
  if (path === '' || path.startsWith('../')) return [];
  return foldersUpFrom(parentOf(file.path))
    .toReversed()
    .flatMap((folder) =>
      [path, path.replace(/#.*|:\d+(?:-\d+)?$/, '')].flatMap((one) => joinPath(folder, one) ?? []),
    );
}

async function missingPath(
  file: ParsedFile,
  repository: Repository,
  entry: Entry,
  key: string,
  code: DiagnosticCode,
): Promise<RepositoryFinding[]> {
  const written = textOf(entry.value, key).trim();
  const readings = readingsOf(file, written);
  const [first] = readings;
  if (first === undefined || readings.some((one) => repository.hasFile(one) || repository.hasFolder(one)))
    return [];
  if (await isUnknowable(repository, first)) return [];
  const [path, likely] = [[...entry.path, key], likelyPath(repository, first)];
  const fixes: Fix[] =
    likely === undefined ? [] : [{ title: `Use ${likely}`, changes: [{ op: 'set', path, value: likely }] }];
  const message = `The repository has no "${written}".${likely === undefined ? '' : ` Did you mean "${likely}"?`}`;
  return [createFinding(code, { message, path, fixes, subject: written })];
}

function textNamed(file: ParsedFile, repository: Repository, written: string): Promise<string | undefined> {
  const path = readingsOf(file, written.trim()).find((one) => repository.hasFile(one));
  return path === undefined ? Promise.resolve(undefined) : repository.text(path);
}

function refresh({ path, value }: Entry, update: SnippetUpdate): Fix {
  const changes = (['lines', 'content'] as const).flatMap((key): Edit | [] => {
    const text = update[key];
    return text === undefined || text === textOf(value, key)
      ? []
      : { op: 'set', path: [...path, key], value: text };
  });
  const hasMoved = update.content === textOf(value, 'content');
  const source = update.lines === undefined ? 'the whole file' : `lines ${update.lines}`;
  return { title: hasMoved ? `Use ${source}` : `Refresh from ${source}`, changes };
}

async function staleSnippet(
  file: ParsedFile,
  repository: Repository,
  snippet: Entry,
): Promise<RepositoryFinding[]> {
  const written = textOf(snippet.value, 'path');
  const text = await textNamed(file, repository, written);
  if (text === undefined) return [];
  const updates = snippetUpdates(snippet.value, text, await findSecrets(text));
  const [update] = updates;
  if (!update) return [];
  const message =
    update.content === textOf(snippet.value, 'content')
      ? `This code is now at lines ${update.lines} of "${written}".`
      : `The snippet no longer matches "${written}".`;
  const fixes = updates.map((one) => refresh(snippet, one));
  const subject = `${written} ${textOf(snippet.value, 'lines')}`;
  return [createFinding(codes.staleSnippet, { message, path: [...snippet.path, 'path'], fixes, subject })];
}

async function linePastEnd(
  file: ParsedFile,
  repository: Repository,
  { path, value }: Entry,
): Promise<RepositoryFinding[]> {
  const [written, line] = [textOf(value, 'file'), memberOf(value, 'line')];
  if (typeof line !== 'number') return [];
  const text = await textNamed(file, repository, written);
  const length = text === undefined ? Infinity : linesOf(text).length;
  if (line <= length) return [];
  const message = `"${written}" has only ${count(length, 'line')}.`;
  const fixes: Fix[] = [
    { title: 'Remove the line number', changes: [{ op: 'remove', path: [...path, 'line'] }] },
  ];
  return [
    createFinding(codes.deadReference, {
      message,
      path: [...path, 'line'],
      fixes,
      subject: `${written}:${line}`,
    }),
  ];
}

function inPack(file: ParsedFile, repository: Repository): Promise<RepositoryFinding[]>[] {
  const root = { path: [], value: file.parsed.node.value };
  const [files, snippets] = [entriesOf(root, 'relevant_files'), entriesOf(root, 'relevant_snippets')];
  const pathOf = ({ value }: Entry): string => normalizePath(textOf(value, 'path'));
  const toCreate = new Set(files.filter(({ value }) => memberOf(value, 'create') === true).map(pathOf));
  return [
    ...[...files, ...snippets]
      .filter((entry) => !toCreate.has(pathOf(entry)))
      .map((entry) => missingPath(file, repository, entry, 'path', codes.missingFile)),
    ...snippets.map((snippet) => staleSnippet(file, repository, snippet)),
  ];
}

function inRuleset(file: ParsedFile, repository: Repository): Promise<RepositoryFinding[]>[] {
  return partsUnder(file.parsed.node.value)
    .flatMap(({ path, value }) => entriesOf({ path, value }, 'references'))
    .flatMap((entry) => [
      missingPath(file, repository, entry, 'file', codes.deadReference),
      linePastEnd(file, repository, entry),
    ]);
}

export const contractReferences: RepositoryCheck = {
  codes: Object.values(codes),
  async run(file, repository) {
    const { id } = file.contract;
    const check = id === 'pack' ? inPack : id === 'ruleset' ? inRuleset : undefined;
    return (await Promise.all(check?.(file, repository) ?? [])).flat();
  },
};
