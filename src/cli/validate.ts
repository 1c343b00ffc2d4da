import { Option, type Command } from 'commander';
import { contractById, contracts } from '../contracts/index.ts';
import { analyze } from '../core/analyze.ts';
import { detectContract } from '../core/detect.ts';
import type { Diagnostic } from '../core/diagnostic.ts';
import { UnreadableFile } from '../core/file/encoding.ts';
import { json } from '../core/json/syntax.ts';
import { createSnapshot } from '../core/snapshot.ts';
import { either } from '../core/wording.ts';
import { CallError, exitCodes } from './exit.ts';
import { inputsAt, readText, type Input } from './inputs.ts';
import { isValid, reports, type FileResult } from './report.ts';

interface Options {
  readonly format: keyof typeof reports;
  readonly contract?: string;
}

const ids = contracts.map(({ id }) => id);
const unreadable = 'file/unreadable';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check files and folders')
    .argument('<path...>', 'a file, a folder, or - for standard input')
    .addOption(
      new Option('--format <name>', 'how to print the result').choices(Object.keys(reports)).default('text'),
    )
    .addOption(
      new Option('--contract <name>', 'the contract to check against, when not the detected one').choices(
        ids,
      ),
    )
    .action(validate);
}

async function validate(paths: readonly string[], options: Options): Promise<void> {
  const results: FileResult[] = [];
  for (const path of paths) {
    for (const input of await inputsAt(path)) {
      const result = await check(input, options.contract);
      if (result) results.push(result);
    }
  }
  if (results.length === 0) throw new CallError(`No ${either(ids)} was found in ${paths.join(', ')}.`);
  process.stdout.write(reports[options.format](results));
  if (results.some(({ diagnostics }) => diagnostics[0]?.code === unreadable))
    process.exitCode = exitCodes.wrongCall;
  else process.exitCode = results.every(isValid) ? exitCodes.fine : exitCodes.documentErrors;
}

/** Nothing for a file that was found in a folder and is no contract. */
async function check({ file, found }: Input, chosen: string | undefined): Promise<FileResult | undefined> {
  let text: string;
  try {
    text = await readText(file);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    return found
      ? undefined
      : {
          file,
          contract: null,
          diagnostics: [wholeFileError(unreadable, `Cannot read this file. ${error.message}`)],
        };
  }
  const snapshot = createSnapshot(json, text);
  const detected = detectContract(snapshot, contracts);
  if (found && !detected) return undefined;
  const contract = contractById(chosen) ?? detected;
  const diagnostics = analyze(snapshot, contract);
  if (!contract && !snapshot.error) {
    diagnostics.unshift(
      wholeFileError(
        'file/unknown-contract',
        `This does not look like a ${either(ids)}. If it is one, name it with --contract.`,
      ),
    );
  }
  return { file, contract: contract?.id ?? null, diagnostics };
}

function wholeFileError(code: string, message: string): Diagnostic {
  return {
    code,
    severity: 'error',
    message,
    path: [],
    range: { from: 0, to: 0 },
    line: 1,
    column: 1,
    fixes: [],
  };
}
