import type { Path } from '../../core/path.ts';
import { isObject, listOf, type Value } from '../../core/value.ts';

export type PartKind = 'phase' | 'step' | 'rule';

/** A phase, step or rule. Its value may have any shape. */
export interface RulesetPart {
  readonly kind: PartKind;
  readonly path: Path;
  readonly value: Value;
}

/** The lists that each kind of part holds, in the order that the prompt prints them. */
const lists: Readonly<Record<PartKind | 'ruleset', Readonly<Record<string, PartKind>>>> = {
  ruleset: { globalPrinciples: 'rule', phases: 'phase' },
  phase: { steps: 'step' },
  step: { rules: 'rule', subSteps: 'step' },
  rule: {},
};

export const ruleSeverities = ['critical', 'required', 'recommended'] as const;

export type RuleSeverity = (typeof ruleSeverities)[number];

/** Every part under a value, each before the parts inside it. */
export function partsUnder(
  value: Value | undefined,
  kind: PartKind | 'ruleset' = 'ruleset',
  path: Path = [],
  found: RulesetPart[] = [],
): RulesetPart[] {
  for (const [name, inner] of Object.entries(lists[kind])) {
    for (const [index, item] of listOf(value, name).entries()) {
      const part = { kind: inner, path: [...path, name, index], value: item };
      found.push(part);
      if (inner !== 'rule') partsUnder(item, inner, part.path, found);
    }
  }
  return found;
}

/** Values are immutable and shared between revisions, so only what an edit touched is counted again. */
const ruleCounts = new WeakMap<object, number>();

export function countRules(value: Value | undefined, kind: PartKind | 'ruleset' = 'ruleset'): number {
  if (kind === 'rule') return 1;
  if (!isObject(value)) return 0;
  let total = ruleCounts.get(value);
  if (total === undefined) {
    const inside = Object.entries(lists[kind]).flatMap(([name, inner]) =>
      listOf(value, name).map((item) => countRules(item, inner)),
    );
    total = inside.reduce((sum, amount) => sum + amount, 0);
    ruleCounts.set(value, total);
  }
  return total;
}
