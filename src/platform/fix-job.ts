import { contractById } from '../contracts/index.ts';
import { loadSyntax } from '../contracts/syntaxes.ts';
import { safeFixes, type FixPlan } from '../core/fix-all.ts';
import { applySafeFixes } from '../core/fixes/apply.ts';
import { createSnapshot } from '../core/snapshot.ts';
import type { SyntaxId } from '../core/syntax.ts';

export interface FixRequest {
  readonly text: string;
  readonly syntax: SyntaxId;
  readonly contract: string;
}

/** Runs in a worker. Resolves to undefined if the checks cannot be loaded or run. */
export async function fixSafely({ text, syntax, contract: id }: FixRequest): Promise<FixPlan | undefined> {
  const contract = contractById(id);
  if (!contract) return undefined;
  try {
    const snapshot = createSnapshot(await loadSyntax(syntax), text);
    const { changes, fixed, diagnostics } = await applySafeFixes(snapshot, contract);
    return { changes, fixed, left: safeFixes(diagnostics).length };
  } catch {
    return undefined;
  }
}
