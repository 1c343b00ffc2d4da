import { untypedContract, type Contract } from '../../core/contract/contract.ts';
import { topLevelNames } from '../../core/contract/detection.ts';
import { currentTree, type Snapshot } from '../../core/document/snapshot.ts';

/** The contract of a document that is itself a JSON Schema. Its one check is whether the schema can be used. */
export const jsonSchemaContract: Contract = {
  ...untypedContract,
  id: 'schema',
  title: 'JSON Schema',
  syntaxes: ['json', 'yaml'],
  detection: { yamlKeys: ['properties'] },
  validateOwnSchema: async (root) => (await import('./check-usable.ts')).checkUsable(root),
};

/** The value of a top-level key, if it is a string. */
export function topLevelString(snapshot: Snapshot, key: string): string | undefined {
  const value = snapshot.parsed?.node.entries.find(({ segment }) => segment === key)?.node.value;
  return typeof value === 'string' ? value : undefined;
}

/** Whether `$schema` names a draft of JSON Schema. Without a tree, the first `$schema` in the text decides. */
export function declaresDraft(snapshot: Snapshot): boolean {
  const declared = currentTree(snapshot)
    ? topLevelString(snapshot, '$schema')
    : /\$schema["']?\s*:\s*["']?(\S*)/.exec(snapshot.text)?.[1];
  return /^https?:\/\/json-schema\.org\//.test(declared ?? '');
}

/** Whether the file name or the top-level keys are those of a schema. */
export function resemblesSchema(snapshot: Snapshot, fileName: string): boolean {
  if (/(?:^|[._-])schema\.(?:json|ya?ml)$/i.test(fileName)) return true;
  const names = topLevelNames(snapshot);
  const has = (...keys: string[]): boolean => keys.some((key) => names.includes(key));
  if (has('$defs', 'allOf', 'anyOf', 'oneOf', 'patternProperties')) return true;
  // GeoJSON also has a type and properties, but not a type of JSON Schema's.
  const hasType = has('type') && /type["']?\s*:\s*["']?(?:object|array)\b/.test(snapshot.text);
  return has('properties', 'items') && (hasType || has('required', 'definitions', '$id'));
}
