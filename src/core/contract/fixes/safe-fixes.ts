import { addIfNew } from '../../collections/add-if-new.ts';
import type { SchemaSource } from '../contract.ts';
import type { Diagnostic, Fix } from '../diagnostic.ts';
import type { Change } from '../../document/edit.ts';
import { parentOf, toPointer } from '../../document/path.ts';
import type { SyntaxId } from '../../syntax/syntax.ts';

export interface SafeFix extends Fix {
  readonly diagnostic: Diagnostic;
}

export interface FixRequest {
  readonly name: string;
  readonly text: string;
  readonly syntax: SyntaxId;
  readonly contract: string;
  readonly source?: SchemaSource | undefined;
}

/** The verified result of Fix all, as plain data. */
export interface FixPlan {
  readonly changes: readonly Change[];
  readonly fixed: number;
  /** How many fixes were marked safe and turned out not to be. */
  readonly left: number;
  /** False when the changes need the user to confirm that the document is of this contract. */
  readonly isKindCertain: boolean;
}

/** The JSON Pointer of the key or value that a fix writes, if any. */
function targetOf({ changes: [first] }: Fix): string | undefined {
  if (first?.op === 'rename') return toPointer([...parentOf(first.path), first.name]);
  return first?.op === 'set' ? toPointer(first.path) : undefined;
}

/**
 * The fixes that are marked safe, from the end of the text backwards, so that none shifts the location of the next.
 * Of two fixes for one location, the second waits for the next check. Apply them with `applySafeFixes`, which verifies them.
 */
export function safeFixes(diagnostics: readonly Diagnostic[]): SafeFix[] {
  const starts = new Set<number>();
  const targets = new Set<string>();
  return diagnostics.toReversed().flatMap((diagnostic) => {
    const fix = diagnostic.fixes.find(({ safe }) => safe);
    if (!fix || !addIfNew(starts, diagnostic.range.from)) return [];
    const target = targetOf(fix);
    return target === undefined || addIfNew(targets, target) ? { ...fix, diagnostic } : [];
  });
}
