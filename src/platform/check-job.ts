import { contractById } from '../contracts/index.ts';
import { loadSyntax } from '../contracts/syntaxes.ts';
import { analyze } from '../core/contract/analyze.ts';
import { json } from '../core/syntax/json/syntax.ts';
import { applySplices, createSnapshot } from '../core/document/snapshot.ts';
import type { CheckReply, CheckRequest } from './check-messages.ts';
import { describeError } from './errors.ts';

let snapshot = createSnapshot(json, '');

/** The page sends one request at a time, so nothing else changes the snapshot while this waits. */
export async function check({ contract, syntax, stored, update }: CheckRequest): Promise<CheckReply> {
  try {
    snapshot =
      typeof update === 'string'
        ? createSnapshot(await loadSyntax(syntax), update)
        : applySplices(snapshot, update);
    return { diagnostics: await analyze(snapshot, contractById(contract), stored) };
  } catch (error) {
    return { failure: describeError(error) };
  }
}
