import { childOf, itemsOf, type TreeNode } from '../../core/document/tree.ts';
import { listOf, textsOf } from '../../core/document/value.ts';
import { count, withPrefix, quote } from '../../core/text/format.ts';
import { stepsDownTo, toolsInForce } from './inheritance.ts';
import { hasOnlyPlaceholderRule } from './starters.ts';
import { nameOf, type RulesetPart } from './structure.ts';

interface KeyedStep extends RulesetPart {
  readonly key: number;
}

const maxNamedTools = 3;

/** The steps of the phases that `other` does not share, by node key. */
function changedSteps(root: TreeNode, other: TreeNode): Map<number, KeyedStep> {
  const steps = new Map<number, KeyedStep>();
  const visit = (list: TreeNode | undefined, parent?: RulesetPart): void => {
    for (const node of itemsOf(list)) {
      const step: KeyedStep = { kind: 'step', key: node.key, path: [], value: node.value, parent };
      steps.set(node.key, step);
      visit(childOf(node, 'subSteps'), step);
    }
  };
  const shared = new Set(itemsOf(childOf(other, 'phases')));
  for (const phase of itemsOf(childOf(root, 'phases')))
    if (!shared.has(phase)) visit(childOf(phase, 'steps'));
  return steps;
}

function stepNames(steps: readonly RulesetPart[]): string {
  return steps.map((step) => quote(nameOf(step))).join(' and ');
}

function toolNames(tools: readonly string[]): string {
  const more = tools.length > maxNamedTools ? ` and ${tools.length - maxNamedTools} more` : '';
  return tools.slice(0, maxNamedTools).map(quote).join(', ') + more;
}

/** Describes the tools that a step may use now and could not before. Empty if there are none. */
function gainedTools(old: RulesetPart, step: RulesetPart): string {
  const [was, is] = [toolsInForce(old), toolsInForce(step)];
  if (was.allowed && !is.allowed)
    return `may now use every tool${is.blocked.size > 0 ? ' that is not blocked' : ''}`;
  const listed = was.allowed && new Set(was.allowed.tools);
  const candidates = is.allowed?.tools ?? [...was.blocked.keys()].filter((tool) => !is.blocked.has(tool));
  const gained = candidates.filter((tool) => (listed ? !listed.has(tool) : was.blocked.has(tool)));
  return gained.length > 0 ? `may now use ${toolNames(gained)}` : '';
}

function hasAllowList({ value }: RulesetPart): boolean {
  return textsOf(value, 'allowedTools').length > 0;
}

/**
 * A warning if an edit freed a step from a restriction without naming it: the step moved out from under rules,
 * entry criteria or tool lists, or its allow list went. Allowing or unblocking one tool speaks for itself, and gets no warning.
 */
export function describeLostRestrictions(before: TreeNode, after: TreeNode): string | undefined {
  const [earlier, later] = [changedSteps(before, after), changedSteps(after, before)];
  const keys = new Map<RulesetPart, number>(
    [...earlier.values(), ...later.values()].map((step) => [step, step.key]),
  );
  const warnings = [...later.values()].flatMap((step) => {
    const old = earlier.get(step.key);
    if (!old) return [];
    const [oldChain, chain] = [stepsDownTo(old), stepsDownTo(step)];
    const enclosing = new Set(chain.map((one) => keys.get(one)));
    const left = oldChain.filter((one) => !enclosing.has(keys.get(one)));
    const hasMoved = left.length > 0 || chain.length !== oldChain.length;
    if (!hasMoved && (!hasAllowList(old) || hasAllowList(step))) return [];
    const ruleOwners = left.filter(
      ({ value }) => !hasOnlyPlaceholderRule(value) && listOf(value, 'rules').length > 0,
    );
    const gates = left.filter(({ value }) => textsOf(value, 'entryCriteria').length > 0);
    const losses = [
      withPrefix('is no longer under the rules of ', stepNames(ruleOwners)),
      withPrefix('no longer waits for the entry criteria of ', stepNames(gates)),
      gainedTools(old, step),
    ].filter(Boolean);
    return losses.length > 0 ? `${quote(nameOf(step))} ${losses.join(', and ')}.` : [];
  });
  const others =
    warnings.length > 1
      ? ` Restrictions were also lifted at ${count(warnings.length - 1, 'other step')}.`
      : '';
  return warnings[0] && warnings[0] + others;
}
