import { samePath, toPointer, type Path } from '../../../document/path.ts';
import { isObject, kindOf, type Value } from '../../../document/value.ts';
import { isJsonNumber } from '../../../syntax/json/print.ts';
import { isClearTypo } from '../../../text/near-miss.ts';
import type { CompiledSchema, SchemaNode } from './compile.ts';
import {
  choicesOf,
  declaredKeys,
  partsOf,
  possiblePartsOf,
  propertySchemas,
  type Violation,
} from './violation.ts';

/** A branch of `anyOf` or `oneOf`, and what is wrong with the value if it is the one meant. */
interface Branch {
  readonly node: SchemaNode;
  readonly violations: readonly Violation[];
}

const isChoice = ({ keyword }: Violation): boolean => keyword === 'const' || keyword === 'enum';
const violationsIn = (branches: readonly Branch[]): Violation[] =>
  branches.flatMap(({ violations }) => violations);

/** Returns the violations of the branch that the author meant, or one that lists the options if that is unclear. */
export function explainUnion(
  schema: CompiledSchema,
  node: SchemaNode,
  branches: readonly Branch[],
  value: Value,
  path: Path,
): Violation[] {
  const matching = branches.filter(({ violations }) => violations.length === 0);
  if (matching.length > 0)
    return [{ keyword: 'ambiguous', node, path, options: matching.map((branch) => branch.node) }];

  const possible = branches.filter(
    ({ violations }) => !violations.some((one) => rejectsKind(one, value, path)),
  );
  const [first, second] = possible;
  if (!first) return [merged('type', node, path, violationsIn(branches))];
  // A number or a boolean in quotes was meant for the branch that takes it without them.
  const unquoted = typeof value === 'string' ? unquote(value) : undefined;
  const meant =
    unquoted !== undefined && branches.find((branch) => schema.errors(branch.node, unquoted).length === 0);
  if (meant) return [...meant.violations];
  if (!second) return [...first.violations];
  if (typeof value !== 'object' || value === null) {
    const violations = violationsIn(possible);
    return [merged(violations.every(isChoice) ? 'enum' : 'options', node, path, violations)];
  }

  const tags = isObject(value) ? discriminators(schema, possible) : [];
  const wrongTags = (branch: Branch): Violation[] =>
    branch.violations.filter(
      (one) =>
        (isChoice(one) || one.keyword === 'type') && tags.some((tag) => samePath(one.path, [...path, tag])),
    );
  const tagged = withLowestScore(possible, (branch) => wrongTags(branch).length);
  // A discriminator that is wrong or missing in every branch is the one mistake.
  for (const tagPath of tags.map((tag) => [...path, tag])) {
    const atTag = tagged.map(({ violations }) => violations.find((one) => samePath(one.path, tagPath)));
    if (tagged.length > 1 && atTag.every((one) => one !== undefined))
      return [merged(atTag[0]?.keyword === 'required' ? 'required' : 'enum', node, tagPath, atTag)];
  }

  const keys = isObject(value) ? Object.keys(value) : [];
  const closest = withLowestScore(tagged, (branch) => {
    const declared = declaredKeys(possiblePartsOf(schema, branch.node));
    return keys.filter((key) => !declared.some((name) => name === key || isClearTypo(key, name))).length;
  });
  const lacking = closest.filter(({ violations }) => violations.every((one) => isMissingKey(one, path)));
  if (lacking.length > 1) return missingKeys(node, lacking, path);

  // A violation deep inside a branch shows that more of the value fitted it.
  const deepest = withLowestScore(
    closest,
    ({ violations }) => -violations.reduce((least, one) => Math.min(least, depthOf(one)), Infinity),
  );
  const best = withLowestScore(deepest, ({ violations }) => violations.length);
  return (best[0]?.violations ?? []).map((one) => {
    const rivals = violationsIn(best).filter(
      (other) => other.keyword === one.keyword && samePath(other.path, one.path),
    );
    return rivals.length > 1 && (isChoice(one) || one.keyword === 'type')
      ? merged(one.keyword, node, one.path, rivals)
      : one;
  });
}

function unquote(text: string): number | boolean | undefined {
  if (text === 'true' || text === 'false') return text === 'true';
  return isJsonNumber(text) ? Number(text) : undefined;
}

/** A wrong type, or a missing or extra key, counts as less deep than a wrong value at the same path. */
function depthOf({ keyword, path }: Violation): number {
  return keyword === 'type' || keyword === 'required' || keyword.endsWith('Properties')
    ? path.length - 0.5
    : path.length;
}

/** True if the branch takes no value of this kind at all. */
function rejectsKind(violation: Violation, value: Value, path: Path): boolean {
  const { keyword, options = [] } = violation;
  if (violation.path.length !== path.length) return false;
  if (keyword === 'type' || keyword === 'false') return true;
  const choices = options.flatMap((option) => choicesOf(option) ?? []);
  return isChoice(violation) && !choices.some((choice) => kindOf(choice) === kindOf(value));
}

function merged(keyword: string, node: SchemaNode, path: Path, violations: readonly Violation[]): Violation {
  const options = violations.filter((one) => samePath(one.path, path)).flatMap((one) => one.options ?? []);
  return { keyword, node, path, options: [...new Set(options)] };
}

/** Returns the items that share the lowest score. */
function withLowestScore<T>(items: readonly T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const lowest = Math.min(...scores);
  return items.filter((_item, index) => scores[index] === lowest);
}

/** Returns the keys that tell branches apart: those with one fixed value, or with different choices in different branches. */
function discriminators(schema: CompiledSchema, branches: readonly Branch[]): string[] {
  const choiceLists = new Map<string, (readonly Value[])[]>();
  for (const { node } of branches) {
    const parts = possiblePartsOf(schema, node);
    for (const key of declaredKeys(parts)) {
      const lists = propertySchemas(parts, key)
        .flatMap((property) => partsOf(schema, property))
        .map(choicesOf)
        .filter((choices) => choices !== undefined);
      choiceLists.set(key, [...(choiceLists.get(key) ?? []), ...lists]);
    }
  }
  return [...choiceLists]
    .filter(
      ([, lists]) =>
        (lists.length === 1 && lists[0]?.length === 1) ||
        new Set(lists.map((list) => JSON.stringify(list))).size > 1,
    )
    .map(([key]) => key);
}

function isMissingKey({ keyword, path }: Violation, owner: Path): boolean {
  return keyword === 'required'
    ? path.length === owner.length + 1
    : keyword === 'requiredAny' && path.length === owner.length;
}

/** For branches that only lack keys: the keys that all of them lack, and a choice among the rest. */
function missingKeys(node: SchemaNode, branches: readonly Branch[], path: Path): Violation[] {
  const keySets = branches.flatMap(({ violations }) => {
    const keys = violations.filter(({ keySets: nested }) => !nested).map((one) => String(one.path.at(-1)));
    const choice = violations.find((one) => one.keySets)?.keySets ?? [[]];
    return choice.map((chosen) => [...new Set([...keys, ...chosen])]);
  });
  const common = (keySets[0] ?? []).filter((key) => keySets.every((keys) => keys.includes(key)));
  const rest = new Map(
    keySets.map((keys) => keys.filter((key) => !common.includes(key))).map((keys) => [toPointer(keys), keys]),
  );
  const violations = violationsIn(branches);
  const required = common.map((key) => merged('required', node, [...path, key], violations));
  return rest.has('')
    ? required
    : [...required, { keyword: 'requiredAny', node, path, keySets: [...rest.values()] }];
}
