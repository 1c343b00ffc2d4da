import { analyze } from '../core/contract/analyze.ts';
import type { Contract } from '../core/contract/contract.ts';
import type { Registry } from '../core/contract/registry.ts';
import { json } from '../core/syntax/json/syntax.ts';
import { applySplices, createSnapshot } from '../core/document/snapshot.ts';
import type { CheckReply, CheckRequest } from './check-messages.ts';
import { describeError } from './errors.ts';

let snapshot = createSnapshot(json, '');
let ownContract: Contract | undefined;

/** The page sends one request at a time, so nothing else changes the snapshot while this waits. */
export async function check(
  registry: Registry,
  { contract: id, source, syntax, stored, update }: CheckRequest,
): Promise<CheckReply> {
  try {
    if (source)
      ownContract = (await import('./own-schema/worker-contract.ts')).workerContract(registry, source);
    const contract = ownContract?.id === id ? ownContract : registry.byId(id);
    snapshot =
      typeof update === 'string'
        ? createSnapshot(await registry.loadSyntax(syntax, contract), update)
        : applySplices(snapshot, update);
    return { diagnostics: await analyze(snapshot, contract, stored) };
  } catch (error) {
    return { failure: describeError(error) };
  }
}
