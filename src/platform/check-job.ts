import { analyze } from '../core/contract/analyze.ts';
import type { Registry } from '../core/contract/registry.ts';
import { json } from '../core/syntax/json/syntax.ts';
import { applySplices, createSnapshot } from '../core/document/snapshot.ts';
import type { CheckReply, CheckRequest } from './check-messages.ts';
import { describeError } from './errors.ts';

let snapshot = createSnapshot(json, '');

/** The page sends one request at a time, so nothing else changes the snapshot while this waits. */
export async function check(
  registry: Registry,
  { contract, syntax, stored, update }: CheckRequest,
): Promise<CheckReply> {
  try {
    snapshot =
      typeof update === 'string'
        ? createSnapshot(await registry.loadSyntax(syntax, registry.byId(contract)), update)
        : applySplices(snapshot, update);
    return { diagnostics: await analyze(snapshot, registry.byId(contract), stored) };
  } catch (error) {
    return { failure: describeError(error) };
  }
}
