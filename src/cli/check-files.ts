import { resolve } from 'node:path';
import { confidenceIn, isBorderline, type Confidence } from '../core/contract/confidence.ts';
import type { Check, Contract } from '../core/contract/contract.ts';
import type { Registry } from '../core/contract/registry.ts';
import { UnreadableFile } from '../core/file/codec.ts';
import { unusableSchema } from '../core/schema/unusable.ts';
import { mayBeDocument, syntaxByName } from '../core/syntax/file-names.ts';
import { count, either, inSentence } from '../core/text/format.ts';
import { check, contractIds, load, unreadable, type FileResult, type Loaded } from '../library/document.ts';
import { rememberParsed } from '../repository/checks/parsed-file.ts';
import { CallError } from './exit.ts';
import { inputsAt, type Input } from './find-files.ts';
import { fixOnDisk } from './fix.ts';
import { readBytes } from './inputs.ts';
import { inputsForSchema, namesItsSchema, readSchema } from './own-schema.ts';
import { printToStderr } from './printable.ts';
import { repositoryInputs, withRepositoryFindings } from './repository-inputs.ts';

export interface CheckOptions {
  readonly contract?: string;
  readonly schema?: string;
  readonly fix?: boolean;
  readonly repo?: boolean;
  readonly disable?: readonly string[];
}

/** What the files of one `validate` command share. */
interface Run {
  readonly registry: Registry;
  readonly options: CheckOptions;
  /** The contract that `--schema` or `--contract` asks for. */
  readonly chosen: Contract | undefined;
  /** False when every input is checked, whatever it looks like. */
  readonly detects: boolean;
  /** The contracts whose files were skipped only because they were not asked for. */
  readonly unrequested: Set<string>;
  /** Each contract's cross-file check, started when its first file is found. */
  readonly crossFileChecks: Map<Contract, ((file: string) => Check) | undefined>;
}

/** Checks, and with `--fix` fixes, the files at these paths. Throws a `CallError` if there is none. */
export async function checkFiles(
  registry: Registry,
  paths: readonly string[],
  options: CheckOptions,
): Promise<FileResult[]> {
  const { contract, schema } = options;
  const chosen =
    schema === undefined ? registry.byId(contract) : await readSchema(registry, schema, contract);
  const detects = schema === undefined || contract !== undefined;
  const run: Run = { registry, options, chosen, detects, unrequested: new Set(), crossFileChecks: new Map() };
  if (options.repo) return checkInRepositories(run, paths);
  const isWanted = (name: string): boolean =>
    mayBeDocument(name) || chosen?.ownSyntaxes.markdown?.fileNames?.test(name) === true;
  const inputs = detects
    ? await inputsAt(paths, isWanted)
    : await inputsForSchema(await inputsAt(paths), schema);
  const results: FileResult[] = [];
  for (const [index, input] of inputs.entries()) {
    const result = await checkFile(run, input);
    if (result) results.push(result);
    const remaining = inputs.length - index - 1;
    // Each further file would repeat the message, perhaps after another timeout.
    if (remaining > 0 && result?.diagnostics.some(({ code }) => code === unusableSchema.id)) {
      printToStderr(
        `error: The schema cannot be used, so ${count(remaining, 'more file was', 'more files were')} not checked.`,
      );
      break;
    }
  }
  if (results.length > 0) return results;
  const wanted = detects
    ? (contract ?? either(contractIds(registry, ({ detection }) => !detection.onlyOnRequest)))
    : 'JSON or YAML document';
  const hints = [...run.unrequested].map(
    (id) => ` To check the files that agents read, add --contract ${id}.`,
  );
  throw new CallError(`No ${wanted} was found in ${paths.join(', ')}.${hints.join('')}`);
}

async function checkInRepositories(run: Run, paths: readonly string[]): Promise<FileResult[]> {
  const { registry, options } = run;
  const inputs = await repositoryInputs(registry, paths, options.contract !== 'rule-file');
  const results: FileResult[] = [];
  for (const input of inputs) {
    const chosen = input.isRuleFile ? registry.byId('rule-file') : run.chosen;
    if (run.chosen && run.chosen !== chosen) continue;
    const result = await checkFile({ ...run, chosen }, input, ({ contract, snapshot }) => {
      if (contract) rememberParsed(input.repository, input.path, contract, snapshot);
    });
    if (result) results.push(result);
  }
  if (results.length === 0)
    throw new CallError(
      `No ${options.contract ?? either(contractIds(registry))} was found in ${paths.join(', ')}.`,
    );
  return withRepositoryFindings(results, inputs, options.disable ?? []);
}

/** Returns undefined for a file that was found in a folder and is skipped. */
async function checkFile(
  run: Run,
  { file, found }: Input,
  onLoaded?: (loaded: Loaded) => void,
): Promise<FileResult | undefined> {
  const { registry, options, chosen, detects } = run;
  const { fix, disable = [] } = options;
  const mayBeUnrelated = found && detects;
  try {
    const read = { ...(await load(registry, await readBytes(file), file, chosen)), path: resolve(file) };
    const confidence = read.detected ? confidenceIn(read.detected, read.snapshot, file) : 'guess';
    if (!chosen && read.detected?.detection.onlyOnRequest) run.unrequested.add(read.detected.id);
    if (mayBeUnrelated && isSkipped(read, confidence, options.contract)) return undefined;
    const isKindCertain =
      (!found && chosen !== undefined) || (detects ? confidence === 'certain' : namesItsSchema(read));
    const loaded = fix ? await fixOnDisk(read, isKindCertain, disable) : read;
    onLoaded?.(loaded);
    return await check(loaded, { crossFileCheck: await crossFileCheckFor(run, loaded), disabled: disable });
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    if (!mayBeUnrelated) return unreadable(file, error);
    // It might be a contract, so the user is told.
    if (syntaxByName(file)) printToStderr(`note: Skipped ${file}. ${error.message}`);
    return undefined;
  }
}

/** Whether a file in a folder is unrelated, or not of the wanted contract. Prints a note if that is a close call. */
function isSkipped(
  { file, detected, snapshot }: Loaded,
  confidence: Confidence,
  wanted: string | undefined,
): boolean {
  if (!detected || (wanted === undefined ? detected.detection.onlyOnRequest : detected.id !== wanted))
    return true;
  if (confidence !== 'guess') return false;
  const note = `note: Skipped ${file}. It only partly looks like a ${inSentence(detected.title)}. If it is one, name the file.`;
  if (isBorderline(detected, snapshot)) printToStderr(note);
  return true;
}

async function crossFileCheckFor(
  { crossFileChecks }: Run,
  { contract, file }: Loaded,
): Promise<Check | undefined> {
  if (!contract) return undefined;
  if (!crossFileChecks.has(contract))
    crossFileChecks.set(contract, (await contract.loadChecks()).crossFileCheck?.());
  return crossFileChecks.get(contract)?.(file);
}
