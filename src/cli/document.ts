import { Option } from 'commander';
import type { Contract } from '../core/contract/contract.ts';
import type { Registry } from '../core/contract/registry.ts';
import { UnreadableFile } from '../core/file/codec.ts';
import {
  check,
  contractIds,
  load,
  parsedDocumentOf,
  type Loaded,
  type ParsedDocument,
} from '../library/document.ts';
import { CallError, exitCodes } from './exit.ts';
import { readBytes } from './inputs.ts';
import { printToStderr } from './printable.ts';
import { diagnosticLines } from './reports/text.ts';

export function contractOption(registry: Registry): Option {
  return new Option('--contract <name>', 'the kind of document, when not the detected one').choices(
    contractIds(registry),
  );
}

/** Throws a `CallError` if the file cannot be read. */
export function readDocument(
  registry: Registry,
  file: string,
  chosen: Contract | undefined,
): Promise<Loaded> {
  return readBytes(file)
    .then((bytes) => load(registry, bytes, file, chosen))
    .catch((error: unknown) => {
      throw error instanceof UnreadableFile ? new CallError(`Cannot read ${file}. ${error.message}`) : error;
    });
}

/** Reads a document that must have no errors. See `usableDocument`. */
export async function loadDocument(
  registry: Registry,
  file: string,
  { contract }: { readonly contract?: string } = {},
): Promise<ParsedDocument | undefined> {
  return usableDocument(await readDocument(registry, file, registry.byId(contract)));
}

/**
 * Returns the document if it has no errors or, with `allowErrors`, if it parses and is of a known contract.
 * Otherwise it prints the errors, sets the exit code and returns undefined.
 */
export async function usableDocument(
  loaded: Loaded,
  { allowErrors = false }: { readonly allowErrors?: boolean } = {},
): Promise<ParsedDocument | undefined> {
  const result = await check(loaded);
  const document = parsedDocumentOf(loaded, allowErrors ? undefined : result);
  // A guessed encoding is reported even for a valid document.
  const shown = result.diagnostics.filter(({ severity, code }) =>
    document ? code === 'file/windows-1252' : severity === 'error',
  );
  for (const line of await diagnosticLines({ ...result, diagnostics: shown }, process.stderr))
    process.stderr.write(`${line}\n`);
  if (!document) process.exitCode = exitCodes.documentErrors;
  return document;
}

/**
 * Returns true for a rule file, after printing an error and setting the exit code. Where another kind is needed,
 * that is a fault of the input, as any unrecognized Markdown is, and not of the call.
 */
export function rejectIfRuleFile(file: string, { contract }: ParsedDocument): boolean {
  if (contract.id !== 'rule-file') return false;
  printToStderr(`error: ${file} is a rule file. The command "import" makes a ruleset of it.`);
  process.exitCode = exitCodes.documentErrors;
  return true;
}
