import { stat } from 'node:fs/promises';
import { join, relative, resolve, sep } from 'node:path';
import type { Registry } from '../core/contract/registry.ts';
import { count } from '../core/text/format.ts';
import type { FileResult } from '../library/document.ts';
import { diagnosticsInRepository } from '../repository/checks/index.ts';
import { distinctRuleFiles } from '../repository/checks/parsed-file.ts';
import { Repository } from '../repository/repository.ts';
import { CallError } from './exit.ts';
import { comparePaths, type Input } from './find-files.ts';
import { nodeFolder } from './folder/node-folder.ts';
import { printToStderr } from './printable.ts';
import { repositoryRoot } from './repository.ts';

export interface RepositoryInput extends Input {
  readonly repository: Repository;
  /** From the top of the repository. */
  readonly path: string;
  readonly isRuleFile: boolean;
}

function documentsIn(repository: Repository): string[] {
  const paths = [...distinctRuleFiles(repository), ...repository.contracts].map(({ path }) => path);
  return paths.toSorted(comparePaths);
}

function noteUnsearched(folder: string, { unsearched }: Repository): void {
  printToStderr(
    `note: The search for contracts in ${folder} skipped ${count(unsearched, 'JSON, YAML or Markdown file')}. ` +
      'It always reads names such as x.rules.json, and without --repo it reads every file.',
  );
}

/**
 * The inputs of `validate --repo`. A folder is the top of a repository, and gives its rule files and contracts.
 * A file belongs to the git repository around it, or else to the working folder.
 */
export async function repositoryInputs(
  registry: Registry,
  args: readonly string[],
  wantsContracts: boolean,
): Promise<RepositoryInput[]> {
  const opened = new Map<string, Repository>();
  const inputs = new Map<string, RepositoryInput>();
  for (const arg of args) {
    if (arg === '-') throw new CallError('--repo cannot be used with standard input.');
    const isFolder = (await stat(arg).catch(() => undefined))?.isDirectory() === true;
    const gitRoot = repositoryRoot(resolve(arg));
    const root = isFolder ? resolve(arg) : (gitRoot ?? process.cwd());
    const pathOfArg = relative(root, arg).replaceAll(sep, '/');
    if (pathOfArg.startsWith('../'))
      throw new CallError(
        `${arg} is in no git repository, and not under the working folder. With --repo, name its folder.`,
      );
    if (gitRoot !== undefined && gitRoot !== root)
      printToStderr(`note: ${arg} is checked as a repository of its own, without the rest of ${gitRoot}.`);
    const repository = opened.get(root) ?? (await Repository.open(nodeFolder(root), registry));
    opened.set(root, repository);
    if (isFolder && wantsContracts && repository.unsearched > 0) noteUnsearched(arg, repository);
    for (const path of isFolder ? documentsIn(repository) : [pathOfArg]) {
      const file = isFolder ? join(arg, path) : arg;
      const isRuleFile = repository.ruleFiles.some((entry) => entry.path === path);
      // A rule file is known by its name, so it is checked whatever it holds.
      const input = { file, found: isFolder && !isRuleFile, repository, path, isRuleFile };
      if (!isFolder || !inputs.has(resolve(file))) inputs.set(resolve(file), input);
    }
  }
  return [...inputs.values()];
}

/** Adds the findings against the repository to each file's own. They are for the texts after `--fix`. */
export function withRepositoryFindings(
  results: readonly FileResult[],
  inputs: readonly RepositoryInput[],
  disabled: readonly string[],
): Promise<FileResult[]> {
  const inputsByFile = new Map(inputs.map((input) => [input.file, input]));
  const current = new Map(
    [...new Set(inputs.map(({ repository }) => repository))].map((repository) => {
      const texts = results.flatMap(({ file, text, contract }) => {
        const input = inputsByFile.get(file);
        return contract !== null && input?.repository === repository ? [[input.path, text] as const] : [];
      });
      return [repository, repository.withUnsaved(new Map(texts))];
    }),
  );
  return Promise.all(
    results.map(async (result) => {
      const input = inputsByFile.get(result.file);
      const repository = input && current.get(input.repository);
      if (!repository || result.contract === null) return result;
      const all = await diagnosticsInRepository(repository, input.path, result.diagnostics);
      return { ...result, diagnostics: all.filter(({ code }) => !disabled.includes(code)) };
    }),
  );
}
