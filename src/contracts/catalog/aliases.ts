import { sameValue } from '../../core/document/differences.ts';
import { NeedsChoice, type Change, type Edit } from '../../core/document/edit.ts';
import { printTree } from '../../core/syntax/json/print.ts';
import { toPointer, type Path } from '../../core/document/path.ts';
import { anything } from '../../core/schema/shape.ts';
import { rootLocation } from '../../core/schema/location.ts';
import { applyChanges } from '../../core/document/apply-changes.ts';
import type { Snapshot } from '../../core/document/snapshot.ts';
import { splice } from '../../core/document/splice.ts';
import { hasAliases, locate, nodeAt, type PositionedNode, type TreeNode } from '../../core/document/tree.ts';
import { memberOf, type Value } from '../../core/document/value.ts';
import { quote, shorten } from '../../core/text/format.ts';
import { answersOf, decisionsOf } from './decisions.ts';
import { accepts, callerText, parameterOf, parametersOf } from './parameters.ts';
import { referencesIn, templatesOf } from './templates.ts';

/** An edit at a YAML anchor would break, or change the meaning of, a decision or parameter that aliases it. */
export class AliasConflict extends NeedsChoice {
  /** `affected` has the path of each such decision or parameter. `unshare` replaces their aliases with copies. */
  constructor(
    readonly affected: readonly Path[],
    alias: string,
    unshare: readonly Change[],
  ) {
    const names = namesOf(affected);
    super(
      `This would also change ${names}, through the alias ${quote(`*${alias}`)}. What should happen there?`,
      [{ label: `Keep ${names} unchanged, with a copy in place of the alias`, edits: unshare }],
    );
  }
}

export function namesOf(paths: readonly Path[]): string {
  return shorten(paths.map((path) => quote(String(path.at(-1)))).join(', '), 80);
}

/**
 * Throws an `AliasConflict` if a decision or parameter that no change names would become invalid through an
 * alias, or would receive only the related edits and not the user's own (the last change). The second happens,
 * for example, to a decision that shares a fallback but not its levels.
 */
export function reviewAliases(changes: readonly Change[], before: Snapshot, after: Snapshot): void {
  const edits = changes.filter((change) => change.op !== 'splice');
  const [old, now, last] = [before.parsed, after.parsed?.node, edits.at(-1)];
  // A splice comes from Source, or from the answer to this question.
  if (!old || !last || edits.length < changes.length || !hasAliases(old.node)) return;

  const named = new Set(edits.flatMap(({ path }) => [2, 4].map((depth) => toPointer(path.slice(0, depth)))));
  const changed = Object.entries(decisionsOf(old.node.value))
    .flatMap(([id, decision]): Path[] =>
      named.has(toPointer(['decisions', id]))
        ? parametersOf(decision).map(({ name }) => ['decisions', id, 'parameters', name])
        : [['decisions', id]],
    )
    .filter((path) => !named.has(toPointer(path)) && nodeAt(now, path) && differs(old.node, now, path));
  if (changed.length === 0) return;

  // An insert may depend on earlier inserts, which have no related edits.
  const direct =
    last.op === 'insert' && edits.length > 1 ? now : applyChanges(before, [last]).snapshot.parsed?.node;
  const affected = changed.filter((path) => {
    const isValid = path.length === 2 ? isValidDecision : isValidParameter;
    const breaks = isValid(nodeAt(old.node, path)?.value) && !isValid(nodeAt(now, path)?.value);
    return breaks || !differs(old.node, direct, path);
  });
  const aliases = affected
    .flatMap((path) => aliasesIn(locate(old, path), path))
    .filter(({ path }) => differs(old.node, now, path));
  const name = aliases[0]?.node.alias;
  if (name !== undefined) throw new AliasConflict(affected, name, replaceWithCopies(aliases));
}

function differs(a: TreeNode, b: TreeNode | undefined, path: Path): boolean {
  return !sameValue(nodeAt(a, path)?.value, nodeAt(b, path)?.value);
}

interface Alias extends PositionedNode {
  readonly path: Path;
}

export function aliasesIn(positioned: PositionedNode | undefined, path: Path): Alias[] {
  if (!positioned) return [];
  const { node, start } = positioned;
  if (node.alias !== undefined) return [{ node, start, path }];
  return node.entries.flatMap((entry) =>
    aliasesIn({ node: entry.node, start: start + entry.valueStart }, [...path, entry.segment]),
  );
}

/** An edit cannot go through an alias, so each is first overwritten with null, from the end of the text backwards. */
function replaceWithCopies(aliases: readonly Alias[]): Change[] {
  return [
    ...aliases
      .toSorted((a, b) => b.start - a.start)
      .map(({ start, node }) => splice(start, start + node.length, 'null')),
    ...aliases.map(({ path, node }): Edit => ({
      op: 'set',
      path,
      value: node.value,
      spelling: printTree(node),
    })),
  ];
}

function isValidParameter(declared: Value | undefined): boolean {
  const parameter = parameterOf('', declared);
  const hasValues = memberOf(declared, 'values') !== undefined;
  return (
    hasValues === (parameter.type === 'enum') &&
    (parameter.default === undefined || accepts(parameter, parameter.default))
  );
}

function isValidDecision(decision: Value | undefined): boolean {
  const names = parametersOf(decision).map(({ name }) => name);
  const declared = new Set([...names, callerText].map((name) => `params.${name}`));
  return (
    (answersOf(decision) ?? []).some((answer) => answer === memberOf(decision, 'fallback')) &&
    names.every((name) => isValidParameter(memberOf(memberOf(decision, 'parameters'), name))) &&
    templatesOf(rootLocation(anything, decision)).every(({ text }) =>
      referencesIn(text).every((inside) => declared.has(inside)),
    )
  );
}
