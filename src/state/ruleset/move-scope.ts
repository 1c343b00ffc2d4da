import { stepsDownTo } from '../../contracts/ruleset/inheritance.ts';
import { nameOf, partsAlong, type RulesetPart } from '../../contracts/ruleset/structure.ts';
import { isWithin, parentOf, samePath, type Path } from '../../core/document/path.ts';
import { textOf, textsOf, type Value } from '../../core/document/value.ts';
import { quote, withPrefix } from '../../core/text/format.ts';

/** The distinct triggers of the phases that hold these paths. One is empty if a path is under none. */
export function triggersOver(root: Value | undefined, paths: readonly Path[]): string[] {
  const triggerOver = (path: Path): string =>
    path[0] === 'phases' ? textOf(partsAlong(root, path)[0]?.value, 'trigger').trim() : '';
  return [...new Set(paths.map(triggerOver))];
}

/** Quotes one or two names, or else the first of them. Blank and repeated ones are left out. */
export function quoteSome(names: readonly string[]): string {
  const quoted = [...new Set(names)].filter(Boolean).map((name) => quote(name));
  return quoted.length > 2 ? `${quoted[0]} and others` : quoted.join(' and ');
}

/** Where rules apply after a move to `holder`, which is absent for the global principles. */
function describeReach(rules: readonly Path[], holder: RulesetPart | undefined): string {
  if (!holder) return 'in every step';
  // A rule applies in its step and below, so a move to an enclosing step widens it.
  const widens = rules.every((rule) => isWithin(rule, holder.path));
  return widens ? `in all of ${quote(nameOf(holder))}` : 'only there and in its sub-steps';
}

/** The names of the steps with entry criteria that the rules move out of. A moved step gets that warning from the contract. */
function stepsWithCriteriaLeft(root: Value | undefined, rules: readonly Path[], list: Path): string[] {
  return rules
    .flatMap((rule) => stepsDownTo(partsAlong(root, rule).at(-1)?.parent))
    .filter(({ path, value }) => !isWithin(list, path) && textsOf(value, 'entryCriteria').length > 0)
    .map((step) => nameOf(step));
}

/** Sentences on how a move to `list` changes where and when steps or rules apply. None if it changes neither. */
export function describeNewScope(root: Value | undefined, parts: readonly Path[], list: Path): string[] {
  const leaving = parts.filter((part) => !samePath(parentOf(part), list));
  if (leaving.length === 0) return [];
  const areRules = list.at(-1) === 'rules' || list.at(-1) === 'globalPrinciples';
  const [subject, applies, waits] =
    parts.length === 1 ? ['It', 'applies', 'waits'] : ['They', 'apply', 'wait'];
  const before = triggersOver(root, leaving);
  const [trigger = ''] = triggersOver(root, [list]);
  const lost = [
    withPrefix('the trigger ', quoteSome(before.filter((old) => old !== trigger))),
    withPrefix(
      'the entry criteria of ',
      quoteSome(areRules ? stepsWithCriteriaLeft(root, leaving, list) : []),
    ),
  ].filter(Boolean);
  const isGained = trigger !== '' && before.some((old) => old !== trigger);
  return [
    areRules ? `${subject} now ${applies} ${describeReach(leaving, partsAlong(root, list).at(-1))}.` : '',
    lost.length > 0 ? `${subject} no longer ${waits} for ${lost.join(' or ')}.` : '',
    isGained ? `${subject} now ${waits} for the trigger ${quote(trigger)}.` : '',
  ].filter(Boolean);
}
