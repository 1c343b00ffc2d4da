import { format, validate, type OutputUnit, type Schema } from '@cfworker/json-schema';
import { toPointer } from '../../../document/path.ts';
import { isList, isObject, textOf, type Value } from '../../../document/value.ts';
import { draftOf, mapSubschemas, rejectOtherData } from './keywords.ts';
import { unicodePattern } from './patterns.ts';
import { SchemaIndex } from './references.ts';
import { UnusableSchema } from './unusable.ts';

/** A subschema as the validator reads it: only known keywords, no booleans, and each `$ref` a key of the lookup. */
export type SchemaNode = Schema;

/** Replaces the schema `false`, whose errors the validator reports without a location in the schema. */
export const never: SchemaNode = { not: {} };

export interface CompiledSchema {
  readonly root: SchemaNode;
  /** Returns the target of a node's `$ref`, if it has one. */
  readonly referenced: (node: SchemaNode) => SchemaNode | undefined;
  /** Returns the validator's errors, with locations relative to the node and the value. */
  readonly errors: (node: SchemaNode, value: Value) => OutputUnit[];
}

/** The outermost subschema that declares each dynamic anchor, on the way to the one being compiled. */
type DynamicScope = ReadonlyMap<string, string>;

/** Each subschema is compiled once for each dynamic scope, which could otherwise grow exponentially. */
const maxScopes = 100;

const referenceKeywords = ['$ref', '$dynamicRef', '$recursiveRef'];
const notValidated = new Set([...referenceKeywords, '$defs', 'definitions']);

/**
 * Checks a schema and resolves its references, without running any of its patterns. Throws `UnusableSchema`.
 * During validation, `onPattern` is called before a pattern runs.
 */
export function compileSchema(
  schema: Value,
  onPattern: (pattern: string, pointer: string) => void,
): CompiledSchema {
  rejectOtherData(schema);
  const index = new SchemaIndex(schema, draftOf(schema));
  const lookup: Record<string, SchemaNode> = {};
  const pointers = new Map<SchemaNode, string>();
  const scopes = new Set<string>();
  const pending = new Map<string, () => SchemaNode>();

  /** Targets are compiled from a queue, so that a long chain of references does not overflow the stack. */
  function enqueue(pointer: string, scope: DynamicScope): string {
    const scopeKey = JSON.stringify([...scope]);
    if (scopes.add(scopeKey).size > maxScopes)
      throw new UnusableSchema(`Too many combinations of "$dynamicAnchor" lead to ${pointer}.`);
    const key = scopeKey + pointer;
    if (!pending.has(key)) pending.set(key, () => compile(pointer, scope));
    return key;
  }

  function compile(pointer: string, outerScope: DynamicScope): SchemaNode {
    const { keywords, resource } = index.at(pointer);
    if (typeof keywords === 'boolean') return keywords ? {} : never;
    const scope = new Map([...resource.dynamicAnchors, ...outerScope]);
    const node: SchemaNode = {};
    pointers.set(node, pointer);
    for (const [keyword, value] of Object.entries(keywords))
      if (!notValidated.has(keyword))
        node[keyword] = mapSubschemas(keyword, value, `${pointer}/${keyword}`, (_child, at) =>
          compile(at, scope),
        );
    if (node.format !== undefined && !Object.hasOwn(format, node.format)) delete node.format;
    if (!isList(keywords.items)) delete node.additionalItems;

    for (const keyword of referenceKeywords.filter((name) => name in keywords)) {
      const reference = textOf(keywords, keyword);
      const target = index.resolve(reference, resource, `${pointer}/${keyword}`);
      const anchor = reference.split('#')[1] ?? '';
      const isDynamic = keyword !== '$ref' && index.at(target).resource.dynamicAnchors.get(anchor) === target;
      const $ref = enqueue((isDynamic ? scope.get(anchor) : undefined) ?? target, scope);
      if (node.$ref === undefined) node.$ref = $ref;
      else (node.allOf ??= []).push({ $ref });
    }

    if (node.pattern !== undefined) watchPattern(node, node.pattern, `${pointer}/pattern`);
    if (node.patternProperties)
      watchKeyPatterns(node, node.patternProperties, `${pointer}/patternProperties`);
    return node;
  }

  /** The validator has no hook for patterns, but it reads the keyword each time that it applies the node. */
  function watchPattern(node: SchemaNode, written: string, pointer: string): SchemaNode {
    const pattern = unicodePattern(written, pointer);
    const get = (): string => {
      onPattern(written, pointer);
      return pattern;
    };
    return Object.defineProperty(node, 'pattern', { get, enumerable: true });
  }

  /** A key cannot have a getter, so a subschema that accepts everything tries these patterns on the keys first. */
  function watchKeyPatterns(
    node: SchemaNode,
    byPattern: Record<string, SchemaNode | boolean>,
    pointer: string,
  ): void {
    const watched = Object.entries(byPattern).map(([written, child]) => ({
      probe: watchPattern({}, written, pointer + toPointer([written])),
      entry: [unicodePattern(written, pointer), child] as const,
    }));
    node.patternProperties = Object.fromEntries(watched.map(({ entry }) => entry));
    (node.allOf ??= []).push({ propertyNames: { anyOf: [...watched.map(({ probe }) => probe), {}] } });
  }

  const rootKey = enqueue('#', new Map());
  for (const [key, compileTarget] of pending) lookup[key] = compileTarget();
  const compiled: CompiledSchema = {
    root: lookup[rootKey] ?? never,
    referenced: ({ $ref }) => ($ref === undefined ? undefined : lookup[$ref]),
    errors: (node, value) => validate(value, node, '2020-12', lookup, false).errors,
  };
  rejectLoops(compiled, pointers);
  return compiled;
}

/** Returns the subschemas that apply, or may apply, to the same value as the node. */
export function alternativesAndParts(schema: CompiledSchema, node: SchemaNode): SchemaNode[] {
  const dependents = [node.dependencies, node.dependentSchemas].flatMap((map) => Object.values(map ?? {}));
  const conditional = node.if ? [node.if, node.then, node.else] : [];
  return [schema.referenced(node), node.allOf, node.anyOf, node.oneOf, conditional, dependents]
    .flat()
    .filter(isNode);
}

export function isNode(value: unknown): value is SchemaNode {
  return isObject(value);
}

/** Throws if references lead from a subschema back to itself without moving on to a part of the value. */
function rejectLoops(schema: CompiledSchema, pointers: ReadonlyMap<SchemaNode, string>): void {
  const visited = new Map<SchemaNode, 'open' | 'done'>();
  const visit = (node: SchemaNode): void => {
    if (visited.get(node) === 'open')
      throw new UnusableSchema(`The references at ${pointers.get(node)} lead back to it in an endless loop.`);
    if (visited.has(node)) return;
    visited.set(node, 'open');
    alternativesAndParts(schema, node).forEach(visit);
    if (node.not) visit(node.not);
    visited.set(node, 'done');
  };
  for (const node of pointers.keys()) visit(node);
}
