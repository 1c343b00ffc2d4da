import { confidenceIn } from '../contracts/confidence.ts';
import { contractById } from '../contracts/index.ts';
import { loadSyntax } from '../contracts/syntaxes.ts';
import { safeFixes, type FixPlan, type FixRequest } from '../core/contract/fixes/safe-fixes.ts';
import { applySafeFixes } from '../core/contract/fixes/apply.ts';
import { createSnapshot } from '../core/document/snapshot.ts';

export type { FixRequest };

/** Runs in a worker. Resolves to undefined if the checks cannot be loaded or run. */
export async function fixSafely({
  name,
  text,
  syntax,
  contract: id,
}: FixRequest): Promise<FixPlan | undefined> {
  const contract = contractById(id);
  if (!contract) return undefined;
  try {
    const snapshot = createSnapshot(await loadSyntax(syntax), text);
    const { changes, fixed, diagnostics } = await applySafeFixes(snapshot, contract);
    const isKindCertain = confidenceIn(contract, snapshot, name) === 'certain';
    return { changes, fixed, left: safeFixes(diagnostics).length, isKindCertain };
  } catch {
    return undefined;
  }
}
