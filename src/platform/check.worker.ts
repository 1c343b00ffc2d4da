import { contractById } from '../contracts/index.ts';
import { analyze } from '../core/analyze.ts';
import { json } from '../core/json/syntax.ts';
import { applyChanges, createSnapshot } from '../core/snapshot.ts';
import { messageOf } from '../core/wording.ts';
import type { CheckReply, CheckRequest } from './check-messages.ts';

let snapshot = createSnapshot(json, '');

function check({ contract, update }: CheckRequest): CheckReply {
  try {
    snapshot =
      typeof update === 'string' ? createSnapshot(json, update) : applyChanges(snapshot, update).snapshot;
    return { diagnostics: analyze(snapshot, contractById(contract)) };
  } catch (error) {
    return { failure: messageOf(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => postMessage(check(data)));
