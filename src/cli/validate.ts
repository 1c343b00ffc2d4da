import { InvalidArgumentError, Option, type Command } from 'commander';
import { confidenceIn, isBorderline } from '../core/contract/confidence.ts';
import type { Check, Contract } from '../core/contract/contract.ts';
import { tally } from '../core/contract/diagnostic.ts';
import type { Registry } from '../core/contract/registry.ts';
import { UnreadableFile } from '../core/file/codec.ts';
import { syntaxByName } from '../core/syntax/file-names.ts';
import { count, either, inSentence } from '../core/text/format.ts';
import {
  check,
  contractIds,
  inputCodes,
  isValid,
  load,
  unreadable,
  type FileResult,
} from '../library/document.ts';
import { assertCanDisable } from './codes.ts';
import { contractOption } from './document.ts';
import { CallError, exitCodes } from './exit.ts';
import { fixOnDisk } from './fix.ts';
import { examples } from './help.ts';
import { readBytes } from './inputs.ts';
import { print, say } from './printable.ts';
import { reports } from './reports/index.ts';
import { inputsAt, type Input } from './find-files.ts';

type CrossFileRuns = Map<Contract, ((file: string) => Check) | undefined>;

interface Options {
  readonly format: keyof typeof reports;
  readonly contract?: string;
  readonly fix?: boolean;
  readonly maxWarnings?: number;
  readonly disable?: readonly string[];
}

export function addValidate(program: Command, registry: Registry): void {
  program
    .command('validate')
    .description('check files and folders')
    .argument('<path...>', 'a file, a folder, or - for standard input')
    .addOption(
      new Option('--format <name>', 'how to print the result').choices(Object.keys(reports)).default('text'),
    )
    .option('--fix', 'apply the safe fixes, and report what is left')
    .option('--max-warnings <number>', 'exit with 1 when there are more warnings', parseAmount)
    .option('--disable <codes>', 'switch checks off by their codes, with commas between', addCodes)
    .addOption(contractOption(registry))
    .addHelpText(
      'after',
      examples(
        'validate .',
        'validate agents --fix',
        'validate . --format github --max-warnings 0 --disable pack/no-title',
      ),
    )
    .action(validate.bind(undefined, registry));
}

function parseAmount(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Use a whole number, 0 or more.');
  return Number(text);
}

function addCodes(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...text.split(',').map((code) => code.trim())];
}

async function validate(registry: Registry, paths: readonly string[], options: Options): Promise<void> {
  const { format, fix, maxWarnings = Infinity } = options;
  if (options.disable) await assertCanDisable(registry, options.disable);
  if (fix && paths.includes('-')) throw new CallError('--fix cannot be used with standard input.');
  const results: FileResult[] = [];
  const crossFileRuns: CrossFileRuns = new Map();
  for (const input of await inputsAt(paths)) {
    const result = await checkInput(registry, input, options, crossFileRuns);
    if (result) results.push(result);
  }
  if (results.length === 0)
    throw new CallError(
      `No ${options.contract ?? either(contractIds(registry))} was found in ${paths.join(', ')}.`,
    );
  print(await reports[format](results, registry));

  const diagnostics = results.flatMap((result) => result.diagnostics);
  const { warning: warnings } = tally(diagnostics);
  if (warnings > maxWarnings)
    say([`error: ${count(warnings, 'warning')}, and --max-warnings allows ${maxWarnings}.`], process.stderr);
  if (diagnostics.some(({ code }) => code === inputCodes.unreadable.id))
    process.exitCode = exitCodes.wrongCall;
  else
    process.exitCode ??=
      isValid({ diagnostics }) && warnings <= maxWarnings ? exitCodes.fine : exitCodes.documentErrors;
}

/** Returns a contract's cross-file check, which is started when its first file is found. */
async function crossFileCheckOf(
  contract: Contract,
  runs: CrossFileRuns,
): Promise<((file: string) => Check) | undefined> {
  if (!runs.has(contract)) runs.set(contract, (await contract.loadChecks()).crossFileCheck?.());
  return runs.get(contract);
}

/** Nothing for a file that was found in a folder and is no contract. */
async function checkInput(
  registry: Registry,
  { file, found }: Input,
  { contract, fix, disable = [] }: Options,
  crossFileRuns: CrossFileRuns,
): Promise<FileResult | undefined> {
  try {
    const read = await load(registry, await readBytes(file), file, found ? undefined : contract);
    const { detected, snapshot } = read;
    const confidence = detected ? confidenceIn(detected, snapshot, file) : 'guess';
    if (found && (!detected || (contract !== undefined && detected.id !== contract))) return undefined;
    if (found && detected && confidence === 'guess') {
      const note = `note: Passed over ${file}. It only partly looks like a ${inSentence(detected.title)}. If it is one, name the file.`;
      if (isBorderline(detected, snapshot)) say([note], process.stderr);
      return undefined;
    }
    const isKindCertain = confidence === 'certain' || (!found && contract !== undefined);
    const loaded = fix ? await fixOnDisk(read, isKindCertain, disable) : read;
    const crossFileCheck =
      loaded.contract && (await crossFileCheckOf(loaded.contract, crossFileRuns))?.(file);
    return await check(loaded, { crossFileCheck, disabled: disable });
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    if (!found) return unreadable(file, error);
    // It may be a contract for all we know.
    if (syntaxByName(file)) say([`note: Passed over ${file}. ${error.message}`], process.stderr);
    return undefined;
  }
}
