import type { Contract } from './contract.ts';
import { currentTree, type Snapshot } from './snapshot.ts';

/**
 * The contract that a document is evidently written to, judged by its top-level keys. It must have a
 * required key that no other contract declares, and either most of the required keys or no foreign ones.
 */
export function detectContract(snapshot: Snapshot, contracts: readonly Contract[]): Contract | undefined {
  const names = topLevelNames(snapshot);
  const matches = contracts.filter((contract) => {
    if (!contract.syntaxes.includes(snapshot.syntax.id)) return false;
    const recognised = contract.recognises(snapshot.text, snapshot.syntax.id);
    if (recognised !== undefined) return recognised;
    const { schema, properties } = contract.shape;
    const required = schema.required ?? [];
    const present = required.filter((name) => names.includes(name));
    const isOwn = (name: string): boolean =>
      contracts.every((other) => other === contract || !other.shape.properties.has(name));
    if (!present.some(isOwn)) return false;
    return present.length > required.length / 2 || names.every((name) => properties.has(name));
  });
  return matches.length === 1 ? matches[0] : undefined;
}

function topLevelNames(snapshot: Snapshot): string[] {
  const root = currentTree(snapshot)?.node;
  // A ruleset with a stray comma is still a ruleset, and a folder check must not pass over it.
  if (!root) return snapshot.syntax.skimNames(snapshot.text);
  return root.kind === 'object' ? root.entries.map(({ segment }) => String(segment)) : [];
}
