import { infoCode } from '../../../core/contract/codes.ts';
import type { Finding } from '../../../core/contract/diagnostic.ts';
import { listOf, textOf, type Value } from '../../../core/document/value.ts';
import { removal } from '../../../core/schema/fixes.ts';
import { childLocation, locationAt, type SchemaLocation } from '../../../core/schema/location.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { quote } from '../../../core/text/format.ts';
import { stepsDownTo } from '../inheritance.ts';
import { isStandIn } from '../stand-ins.ts';
import { nameOf, ruleSeverities, type RulesetPart } from '../structure.ts';
import { rulesIn } from './rules.ts';

export const inForceCodes = {
  repeatedRule: infoCode('ruleset/repeated-rule', 'A rule repeats another that is in force at its step.'),
  oppositeRules: infoCode(
    'ruleset/opposite-rules',
    'Two rules in force at a step differ only in "always" and "never", or in a leading "never" or "do not".',
  ),
};

/** A rule's summary without what makes no difference to a reader: case, spacing, quotes, emphasis and the full stop. */
function wordingOf({ value }: RulesetPart): string {
  return (
    textOf(value, 'summary')
      .normalize('NFC')
      // `git branch -d` and `git branch -D` are different commands.
      .replace(/((?<!\w)-[A-Za-z]{1,4}\b)|[^-]+/g, (text, flag) => (flag ? text : text.toLowerCase()))
      .replace(/[`"“”]|(?<!\S)\*\*(?=\p{L})|(?<=[\p{L}.:])\*\*(?![\w/*])/gu, '')
      .replaceAll('’', "'")
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/[.!。]$/, '')
  );
}

/** Pairs each rule with an earlier one in force at its step, whose own key is the one that the rule wants. */
function matchesInForce(
  root: SchemaLocation,
  keysOf: (wording: string) => { readonly own: string; readonly wanted: string },
): { readonly rule: RulesetPart; readonly earlier: RulesetPart }[] {
  // The rules seen so far, by step and then by key. The global principles are under `undefined`.
  const seen = new Map<RulesetPart | undefined, Map<string, RulesetPart>>();
  return rulesIn(root).flatMap((rule) => {
    const wording = wordingOf(rule);
    if (wording === '') return [];
    const { own, wanted } = keysOf(wording);
    const holder = stepsDownTo(rule.parent).find((step) => seen.get(step)?.has(wanted));
    const earlier = seen.get(holder)?.get(wanted);
    const siblings = seen.get(rule.parent) ?? new Map<string, RulesetPart>();
    if (!siblings.has(own)) seen.set(rule.parent, siblings.set(own, rule));
    // A stand-in has a tip of its own.
    return earlier && !isStandIn(rule) ? { rule, earlier } : [];
  });
}

function describePlace({ parent }: RulesetPart, seenFrom: RulesetPart): string {
  if (parent === seenFrom.parent) return 'earlier in this list';
  return parent ? `in the step ${quote(nameOf(parent))}` : 'among the global principles';
}

/** True if the agent would be told less without `rule`, although `other` has the same summary. */
function saysMore(rule: Value, other: Value): boolean {
  const rank = (one: Value): number => ruleSeverities.findIndex((name) => name === textOf(one, 'severity'));
  const adds = (member: string): boolean => !['', textOf(other, member)].includes(textOf(rule, member));
  return rank(rule) < rank(other) || adds('detail') || adds('evidenceRequired');
}

/** A rule that says what another rule in force at its step has already said. */
export function repeatedRules(root: SchemaLocation): Finding[] {
  return matchesInForce(root, (wording) => ({ own: wording, wanted: wording })).map(({ rule, earlier }) => {
    const location = locationAt(root, rule.path);
    const isOnlyRule = listOf(rule.parent?.value, 'rules').length === 1;
    const sentence = `the same text appears ${describePlace(earlier, rule)}, so it is in force twice.`;
    const fixes =
      isOnlyRule || saysMore(rule.value, earlier.value) ? [] : [removal(location, 'Remove this one')];
    return findingAt(childLocation(location, 'summary'), inForceCodes.repeatedRule, sentence, fixes);
  });
}

/** A wording in terms of "always" and "never", and the same with those two words swapped. */
function withOpposite(wording: string): { readonly own: string; readonly wanted: string } {
  const stated = wording.replace(/^(?:(always)|never|do not|don't):? /, (_lead, always) =>
    always ? 'always ' : 'never ',
  );
  // An instruction with neither word holds always.
  const own = /\b(?:always|never)\b/.test(stated) ? stated : `always ${stated}`;
  return {
    own,
    wanted: own.replace(/\b(?:always|never)\b/g, (word) => (word === 'always' ? 'never' : 'always')),
  };
}

/** A rule that forbids what another rule in force at its step demands, or the reverse. Only the author can choose. */
export function oppositeRules(root: SchemaLocation): Finding[] {
  return matchesInForce(root, withOpposite).map(({ rule, earlier }) => {
    const sentence =
      `${quote(nameOf(earlier))} ${describePlace(earlier, rule)} says the opposite, and both are in force. ` +
      `Remove one, or say when each applies.`;
    return findingAt(locationAt(root, [...rule.path, 'summary']), inForceCodes.oppositeRules, sentence);
  });
}
