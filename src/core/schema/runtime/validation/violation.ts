import type { Path } from '../../../document/path.ts';
import type { Value } from '../../../document/value.ts';
import type { SpellingAt } from '../../fixes.ts';
import { alternativesAndParts, isNode, type CompiledSchema, type SchemaNode } from './compile.ts';

export interface Condition {
  readonly path: Path;
  /** True for a dependency, which applies whatever the value is. */
  readonly anyValue?: boolean;
}

/** One way in which a value breaks a schema. */
export interface Violation {
  /** The keyword that failed, or one of the names that `violations.ts` and `branches.ts` give to a combination. */
  readonly keyword: string;
  /** The subschema that has the keyword. */
  readonly node: SchemaNode;
  /** For a missing or forbidden key, the path of that key. */
  readonly path: Path;
  /** The subschemas that say what would be accepted there. For `ambiguous`, the branches that matched. */
  readonly options?: readonly SchemaNode[];
  /** For `requiredAny`: sets of keys, any one of which would do. */
  readonly keySets?: readonly (readonly string[])[];
  /** For `propertyNames`: what is wrong with the key. */
  readonly cause?: Violation | undefined;
  /** The values that made the subschema apply, through `if` or a dependency. */
  readonly conditions?: readonly Condition[];
}

/** What the wording of a violation needs. */
export interface Context {
  readonly schema: CompiledSchema;
  readonly spellingAt: SpellingAt;
}

/** Returns the node and the subschemas that always apply with it. */
export function partsOf(schema: CompiledSchema, node: SchemaNode): SchemaNode[] {
  return closure(node, (part) => [schema.referenced(part), part.allOf].flat().filter(isNode));
}

/** Returns the node and every subschema that may apply to the same value. */
export function possiblePartsOf(schema: CompiledSchema, node: SchemaNode): SchemaNode[] {
  return closure(node, (part) => alternativesAndParts(schema, part));
}

function closure(start: SchemaNode, next: (node: SchemaNode) => SchemaNode[]): SchemaNode[] {
  const found = new Set([start]);
  for (const node of found) for (const part of next(node)) found.add(part);
  return [...found];
}

export function declaredKeys(parts: readonly SchemaNode[]): string[] {
  return [
    ...new Set(
      parts.flatMap(({ properties = {}, required = [] }) => [...Object.keys(properties), ...required]),
    ),
  ];
}

export function propertySchemas(parts: readonly SchemaNode[], key: string): SchemaNode[] {
  return parts.map(({ properties = {} }) => Object.hasOwn(properties, key) && properties[key]).filter(isNode);
}

/** Returns undefined if the node has neither `const` nor `enum`. */
export function choicesOf(node: {
  readonly const?: Value;
  readonly enum?: readonly Value[];
}): readonly Value[] | undefined {
  return node.const === undefined ? node.enum : [node.const];
}
