import { parse } from 'jsonc-parser';
import { isList, isObject } from '../../core/document/value.ts';
import { baseName } from '../../core/syntax/file-names.ts';
import type { Agent, FileSetting, Loading } from '../agents/agent.ts';
import { parentOf } from '../paths.ts';
import type { Repository } from '../repository.ts';
import { isForeign } from '../rule-files.ts';
import { globMatcher } from './globs.ts';
import { depthOf, type Found } from './lookups.ts';

interface Choice {
  readonly settingsFile: string;
  readonly values: readonly string[];
}

async function readChoice(repository: Repository, { files, keys }: FileSetting): Promise<Choice | undefined> {
  for (const settingsFile of files) {
    const settings: unknown = parse((await repository.text(settingsFile)) ?? '');
    const value = keys.reduce<unknown>(
      (parent, key) => (isObject(parent) ? parent[key] : undefined),
      settings,
    );
    const values = (isList(value) ? value : [value]).filter((one) => typeof one === 'string');
    if (values.length > 0) return { settingsFile, values };
  }
  return undefined;
}

function withNames(
  repository: Repository,
  { kind }: FileSetting,
  { settingsFile, values }: Choice,
  usual: readonly Found[],
): Found[] {
  const named = values.flatMap((name) =>
    repository.files
      .filter((file) => file.endsWith(name) && baseName(file) === name && !isForeign(file))
      .map((file): Found => ({
        file,
        folder: parentOf(file),
        lookup: { kind, pattern: name, reach: 'path' },
        chosenIn: settingsFile,
      })),
  );
  const others = usual
    .filter((found) => found.lookup.kind !== kind || !values.includes(baseName(found.file)))
    .map((found) => (found.lookup.kind === kind ? { ...found, replacedIn: settingsFile } : found));
  return [...named, ...others];
}

function withGlobs(
  repository: Repository,
  { kind }: FileSetting,
  { settingsFile, values }: Choice,
  usual: readonly Found[],
): Found[] {
  const loadedAnyway = new Set(
    usual.filter(({ folder, hiddenBy }) => folder === '' && hiddenBy === undefined).map(({ file }) => file),
  );
  const added = values.flatMap((pattern) =>
    repository.files
      .filter(globMatcher(pattern, 'rooted'))
      .filter((file) => !loadedAnyway.has(file))
      .toSorted()
      .map((file): Found => ({
        file,
        folder: '',
        lookup: { kind, pattern, reach: 'root' },
        chosenIn: settingsFile,
      })),
  );
  const addedFiles = new Set(added.map(({ file }) => file));
  return [...usual.filter(({ file }) => !addedFiles.has(file)), ...added];
}

/** The files that an agent finds, given those that it would find without the repository's settings. */
export async function withFileSetting(
  repository: Repository,
  { fileSetting }: Agent,
  usual: readonly Found[],
): Promise<readonly Found[]> {
  const choice = fileSetting && (await readChoice(repository, fileSetting));
  if (!fileSetting || !choice) return usual;
  const all = (fileSetting.holds === 'names' ? withNames : withGlobs)(repository, fileSetting, choice, usual);
  const byFile = new Map(all.map((found) => [found.file, found]));
  return [...byFile.values()].toSorted((a, b) => depthOf(a.folder) - depthOf(b.folder));
}

/** How an agent treats a kind of file, with the limit that the repository sets, if it does. */
export async function withLimitSetting(repository: Repository, loading: Loading): Promise<Loading> {
  const { limit } = loading;
  if (!limit?.setting) return loading;
  const [topLevel = ''] = ((await repository.text(limit.setting.file)) ?? '').split(/^[ \t]*\[/m);
  const digits = new RegExp(String.raw`^[ \t]*${limit.setting.key}[ \t]*=[ \t]*(\d[\d_]*)`, 'm').exec(
    topLevel,
  )?.[1];
  return digits === undefined
    ? loading
    : { ...loading, limit: { ...limit, size: Number(digits.replaceAll('_', '')), isConfigured: true } };
}
