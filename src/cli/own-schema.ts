import { realpath } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import type { Contract } from '../core/contract/contract.ts';
import type { Registry } from '../core/contract/registry.ts';
import { textOf } from '../core/document/value.ts';
import { UnreadableFile } from '../core/file/codec.ts';
import { syntaxByName } from '../core/syntax/file-names.ts';
import type { Loaded } from '../library/document.ts';
import { loadSchema } from '../library/own-schema.ts';
import { CallError } from './exit.ts';
import type { Input } from './find-files.ts';
import { readBytes } from './inputs.ts';

/** The contract for `--schema`. Throws a `CallError` if the file cannot be read or parsed. */
export async function readSchema(
  registry: Registry,
  file: string,
  base: string | undefined,
): Promise<Contract> {
  try {
    return await loadSchema(registry, await readBytes(file), file, registry.byId(base));
  } catch (error) {
    throw error instanceof UnreadableFile
      ? new CallError(`Cannot read the schema ${file}. ${error.message}`)
      : error;
  }
}

/** What a schema applies to: each named file, and each JSON or YAML file in a folder except the schema itself. */
export async function inputsForSchema(inputs: readonly Input[], schemaFile: string): Promise<Input[]> {
  const realPath = (file: string): Promise<string> => realpath(file).catch(() => file);
  const schemaPath = await realPath(schemaFile);
  const taken: Input[] = [];
  for (const input of inputs) {
    const syntax = syntaxByName(input.file);
    const isData = syntax === 'json' || syntax === 'yaml';
    if (!input.found || (isData && (await realPath(input.file)) !== schemaPath)) taken.push(input);
  }
  return taken;
}

/** Whether the document's `$schema` is the `$id` or the path of the schema that it is checked against. */
export function namesItsSchema({ file, snapshot, contract }: Loaded): boolean {
  const named = textOf(snapshot.parsed?.node.value, '$schema');
  if (named === '' || !contract?.source) return false;
  const { name, schema } = contract.source;
  return named === textOf(schema, '$id') || resolve(dirname(file), named) === resolve(name);
}
