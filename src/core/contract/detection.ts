import type { Contract } from './contract.ts';
import { currentTree, type Snapshot } from '../document/snapshot.ts';

/**
 * The contract that a document most resembles, judged by its top-level keys. It needs a required key that no
 * other contract declares, and one more reason: most of the required keys, no foreign keys, an optional key with
 * a distinctive name, or a conventional file name. This is a guess; see `confidenceIn` before acting on it.
 */
export function detectContract(
  snapshot: Snapshot,
  contracts: readonly Contract[],
  fileName: string = '',
): Contract | undefined {
  const names = topLevelNames(snapshot);
  const matches = contracts.filter((contract) => {
    if (!contract.syntaxes.includes(snapshot.syntax.id)) return false;
    const recognised = contract.detect(snapshot.text, snapshot.syntax.id);
    if (recognised !== undefined) return recognised;
    const { schema, properties } = contract.shape;
    const required = schema.required ?? [];
    const present = required.filter((name) => names.includes(name));
    const isOwn = (name: string): boolean =>
      contracts.every((other) => other === contract || !other.shape.properties.has(name));
    if (!present.some(isOwn)) return false;
    return (
      present.length > required.length / 2 ||
      names.every((name) => properties.has(name)) ||
      names.some((name) => properties.has(name) && !required.includes(name) && isCompound(name)) ||
      hasConventionalName(contract, fileName)
    );
  });
  return matches.length === 1 ? matches[0] : undefined;
}

/** Other formats are less likely to share a key of several words, such as `globalPrinciples`. */
export function isCompound(key: string): boolean {
  return /[a-z][A-Z_]/.test(key);
}

/** True for a file that is named like the contract's templates: `x.rules.json` or `x.rules.yaml` for a ruleset. */
export function hasConventionalName({ templates }: Contract, fileName: string): boolean {
  const infix = /\.([a-z]+)\.[a-z]+$/.exec(fileName.toLowerCase())?.[1];
  return infix !== undefined && templates.some(({ file }) => file.includes(`.${infix}.`));
}

export function topLevelNames(snapshot: Snapshot): string[] {
  const root = currentTree(snapshot)?.node;
  // A ruleset with a stray comma is still a ruleset, and a folder check must not pass over it.
  if (!root) return snapshot.syntax.skimNames(snapshot.text);
  return root.kind === 'object' ? root.entries.map(({ segment }) => String(segment)) : [];
}
