import { Option, type Command } from 'commander';
import { contracts } from '../contracts/index.ts';
import type { Check, Contract } from '../core/contract.ts';
import { UnreadableFile } from '../core/file/encoding.ts';
import { either } from '../core/wording.ts';
import { check, contractIds, contractOption, load, wholeFileError } from './document.ts';
import { CallError, exitCodes } from './exit.ts';
import { inputsAt, type Input } from './inputs.ts';
import { isValid, reports, type FileResult } from './report.ts';

interface Options {
  readonly format: keyof typeof reports;
  readonly contract?: string;
}

const unreadable = 'file/unreadable';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check files and folders')
    .argument('<path...>', 'a file, a folder, or - for standard input')
    .addOption(
      new Option('--format <name>', 'how to print the result').choices(Object.keys(reports)).default('text'),
    )
    .addOption(contractOption())
    .action(validate);
}

async function validate(paths: readonly string[], options: Options): Promise<void> {
  const results: FileResult[] = [];
  const together = new Map(contracts.map((contract) => [contract, contract.acrossFiles()]));
  for (const path of paths) {
    for (const input of await inputsAt(path)) {
      const result = await checkInput(input, options.contract, together);
      if (result) results.push(result);
    }
  }
  if (results.length === 0)
    throw new CallError(`No ${either(contractIds)} was found in ${paths.join(', ')}.`);
  process.stdout.write(reports[options.format](results));
  if (results.some(({ diagnostics }) => diagnostics[0]?.code === unreadable))
    process.exitCode = exitCodes.wrongCall;
  else process.exitCode = results.every(isValid) ? exitCodes.fine : exitCodes.documentErrors;
}

/** Nothing for a file that was found in a folder and is no contract. */
async function checkInput(
  { file, found }: Input,
  chosen: string | undefined,
  together: ReadonlyMap<Contract, (file: string) => Check>,
): Promise<FileResult | undefined> {
  try {
    const loaded = await load(file, chosen);
    return found && !loaded.detected
      ? undefined
      : await check(loaded, loaded.contract && together.get(loaded.contract)?.(file));
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    const diagnostics = [wholeFileError(unreadable, `Cannot read this file. ${error.message}`)];
    return found ? undefined : { file, contract: null, diagnostics };
  }
}
