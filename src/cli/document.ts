import { Option } from 'commander';
import { contractById, contracts } from '../contracts/index.ts';
import { loadSyntax, syntaxOf } from '../contracts/syntaxes.ts';
import { analyze, applyCheck } from '../core/analyze.ts';
import type { Check, Contract } from '../core/contract.ts';
import { detectContract } from '../core/detect.ts';
import type { Diagnostic } from '../core/diagnostic.ts';
import { UnreadableFile } from '../core/file/encoding.ts';
import { createSnapshot, type Snapshot } from '../core/snapshot.ts';
import type { Parsed } from '../core/syntax.ts';
import { count, either, inSentence } from '../core/wording.ts';
import { CallError, exitCodes } from './exit.ts';
import { readText } from './inputs.ts';
import { diagnosticLines, isValid, type FileResult } from './report.ts';

export interface Loaded {
  readonly file: string;
  readonly snapshot: Snapshot;
  readonly detected: Contract | undefined;
  /** The one that was asked for, or else the detected one. */
  readonly contract: Contract | undefined;
}

export const contractIds: readonly string[] = contracts.map(({ id }) => id);

export function contractOption(): Option {
  return new Option('--contract <name>', 'the kind of document, when not the detected one').choices(
    contractIds,
  );
}

/** Throws an `UnreadableFile`. */
export async function load(file: string, chosen: string | undefined): Promise<Loaded> {
  const text = await readText(file);
  const snapshot = createSnapshot(await loadSyntax(syntaxOf(file, text)), text);
  const detected = detectContract(snapshot, contracts);
  return { file, snapshot, detected, contract: contractById(chosen) ?? detected };
}

/** `acrossFiles` is for what only several files together show. A file with errors is never loaded, so it takes no part in that. */
export async function check(
  { file, snapshot, contract }: Loaded,
  acrossFiles: Check = () => [],
): Promise<FileResult> {
  const diagnostics = await analyze(snapshot, contract);
  if (contract && diagnostics.every(({ severity }) => severity !== 'error')) {
    diagnostics.push(...(await applyCheck(snapshot, contract, acrossFiles)));
    diagnostics.sort((a, b) => a.range.from - b.range.from);
  }
  if (!contract && !snapshot.error)
    diagnostics.unshift(wholeFileError('file/unknown-contract', whyUnknown(snapshot)));
  return { file, contract: contract?.id ?? null, diagnostics };
}

function whyUnknown({ parsed, syntax }: Snapshot): string {
  if (syntax.id === 'markdown')
    return 'This Markdown is not a context pack. If it is a rule file, "import" makes a ruleset of it.';
  for (const { embedded, title } of contracts) {
    const { length } = embedded(parsed?.node.value ?? null);
    if (length > 0)
      return `This file holds ${count(length, inSentence(title))}, but is not one. Open it in the editor to take them out.`;
  }
  return `This does not look like a ${either(contractIds)}. If it is one, name it with --contract.`;
}

export function wholeFileError(code: string, message: string): Diagnostic {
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

export interface Sound extends Loaded {
  readonly contract: Contract;
  readonly parsed: Parsed;
}

/** For commands that need a document without errors. Otherwise it prints those, sets the exit code and gives nothing. */
export function loadSound(file: string, chosen: string | undefined): Promise<Sound | undefined> {
  return loadUsable(file, chosen, true);
}

/** As `loadSound`, but the document need only parse and be of a known contract. */
export function loadParsed(file: string, chosen: string | undefined): Promise<Sound | undefined> {
  return loadUsable(file, chosen, false);
}

async function loadUsable(
  file: string,
  chosen: string | undefined,
  mustBeValid: boolean,
): Promise<Sound | undefined> {
  const loaded = await load(file, chosen).catch((error: unknown) => {
    throw error instanceof UnreadableFile ? new CallError(`Cannot read ${file}. ${error.message}`) : error;
  });
  const { contract, snapshot } = loaded;
  const result = await check(loaded);
  if (contract && snapshot.parsed && (!mustBeValid || isValid(result)))
    return { ...loaded, contract, parsed: snapshot.parsed };
  const errors = result.diagnostics.filter(({ severity }) => severity === 'error');
  process.stderr.write(`${diagnosticLines({ ...result, diagnostics: errors }).join('\n')}\n`);
  process.exitCode = exitCodes.documentErrors;
  return undefined;
}
