import { runInNewContext } from 'node:vm';
import { analyze } from '../core/contract/analyze.ts';
import type { Contract } from '../core/contract/contract.ts';
import { contractFromSchema } from '../core/contract/from-schema.ts';
import type { Registry } from '../core/contract/registry.ts';
import { createSnapshot } from '../core/document/snapshot.ts';
import type { Value } from '../core/document/value.ts';
import { UnreadableFile } from '../core/file/codec.ts';
import type * as Api from './api.d.ts';
import { bytesOf, jsonOrYaml } from './document.ts';

/**
 * Allows 5 seconds, and 5 more for each megabyte of the document. `node:vm` is used for its timeout, which
 * interrupts even a regular expression. No text from a user is run as code.
 */
function runWithTimeout<T>(run: () => T, document: Value | undefined): T {
  const timeout = 5000 + Math.round(JSON.stringify(document ?? null).length / 200);
  // oxlint-disable-next-line typescript/no-unsafe-return -- the script returns what `run` does
  return runInNewContext('run()', { run }, { timeout });
}

/**
 * Makes a contract from the text of a JSON Schema, in JSON or YAML. With `base`, it adds to that contract's checks.
 * Throws an `UnreadableFile` if the text does not parse. Other faults of the schema show when a document is checked.
 */
export async function loadSchema(
  registry: Registry,
  input: Api.Input,
  name: string,
  base: Contract | undefined,
): Promise<Contract> {
  const { text } = await registry.decode(name, bytesOf(input));
  const snapshot = createSnapshot(await registry.loadSyntax(jsonOrYaml(name, text)), text);
  const error = (await analyze(snapshot, undefined)).find(({ severity }) => severity === 'error');
  if (error) throw new UnreadableFile(`Line ${error.line}: ${error.message}`);

  return contractFromSchema(snapshot.parsed?.node.value ?? null, { name, base, runWithTimeout });
}
