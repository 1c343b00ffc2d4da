import { contracts } from '../contracts/index.ts';
import { analyze } from '../core/analyze.ts';
import type { Contract } from '../core/contract.ts';
import { detectContract } from '../core/detect.ts';
import { Refusal } from '../core/edit.ts';
import { safeFixes } from '../core/fix-all.ts';
import { rootPlace } from '../core/schema/place.ts';
import { applyChanges, type Related, type Snapshot } from '../core/snapshot.ts';
import type { Loaded } from '../library/document.ts';

/** A fix can uncover another, as when a fence comes off. None should undo another, but a run must end even so. */
const maxPasses = 10;

function relatedIn(contract: Contract | undefined): Related | undefined {
  return (
    contract &&
    ((edit, before, after) =>
      contract.related(edit, rootPlace(contract.shape, before), rootPlace(contract.shape, after), undefined))
  );
}

/** The document after every safe fix of the checks that are on, and how many those were. */
export async function withSafeFixes(
  loaded: Loaded,
  disabled: readonly string[],
): Promise<readonly [Loaded, fixed: number]> {
  let { snapshot, contract }: { snapshot: Snapshot; contract: Contract | undefined } = loaded;
  let fixed = 0;
  for (let pass = 0, before = -1; pass < maxPasses && fixed > before; pass += 1) {
    before = fixed;
    const diagnostics = (await analyze(snapshot, contract)).filter(({ code }) => !disabled.includes(code));
    for (const { changes } of safeFixes(diagnostics)) {
      try {
        snapshot = applyChanges(snapshot, changes, relatedIn(contract)).snapshot;
        fixed += 1;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
    contract ??= detectContract(snapshot, contracts);
  }
  // What turns out to be no contract is not ours to change.
  return contract && snapshot.text !== loaded.snapshot.text
    ? [{ ...loaded, snapshot, contract }, fixed]
    : [loaded, 0];
}
