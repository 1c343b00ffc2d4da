import { contracts } from '../contracts/index.ts';
import { analyze } from '../core/analyze.ts';
import { detectContract } from '../core/detect.ts';
import { Refusal } from '../core/edit.ts';
import { inOneSplice, safeFixes } from '../core/fix-all.ts';
import { applyChanges } from '../core/snapshot.ts';
import type { Loaded } from '../library/document.ts';

/** A fix can uncover another, as when a fence comes off. None should undo another, but a run must end even so. */
const maxPasses = 10;

/** The document after every safe fix of the checks that are on, and how many those were. */
export async function withSafeFixes(
  loaded: Loaded,
  disabled: readonly string[],
): Promise<readonly [Loaded, fixed: number]> {
  let { snapshot, contract } = loaded;
  let fixed = 0;
  for (let pass = 0; pass < maxPasses; pass += 1) {
    const fixedEarlier = fixed;
    const diagnostics = (await analyze(snapshot, contract)).filter(({ code }) => !disabled.includes(code));
    const fixes = safeFixes(diagnostics);
    const batch = inOneSplice(snapshot, fixes);
    for (const { changes } of batch ? [{ changes: [batch.change] }] : fixes) {
      try {
        snapshot = applyChanges(snapshot, changes).snapshot;
        fixed += batch?.fixed ?? 1;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    contract ??= detectContract(snapshot, contracts);
    if (fixed === fixedEarlier) break;
  }
  // What turns out to be no contract is not ours to change.
  return contract && snapshot.text !== loaded.snapshot.text
    ? [{ ...loaded, snapshot, contract }, fixed]
    : [loaded, 0];
}
