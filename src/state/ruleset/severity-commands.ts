import { ruleSeverities, type RuleSeverity } from '../../contracts/ruleset/structure.ts';
import { textOf } from '../../core/document/value.ts';
import type { Command } from '../commands.ts';
import { onRulesetTarget } from './commands.ts';
import { setSeverity } from './rules-table.ts';

/** The keys are 1, 2 and 3. Some keyboard layouts need Shift for a digit. */
export const severityCommands: readonly Command[] = ruleSeverities.map((severity, index) => ({
  id: `severity:${severity}`,
  label: `Make ${severity}`,
  keys: [`${index + 1}`, `Shift+${index + 1}`],
  effect: onRulesetTarget(({ open, rule, parts }) => rule && (() => setSeverity(open, parts, severity))),
}));

/** Each is followed by the next stricter one, and the strictest by the weakest. */
const nextSeverities: Readonly<Record<RuleSeverity, RuleSeverity>> = {
  recommended: 'required',
  required: 'critical',
  critical: 'recommended',
};

/** Its key types nothing, so it also works while the rule's text is being edited. */
export const nextSeverityCommand: Command = {
  id: 'severity:next',
  label: 'Next severity',
  keys: ['Mod+.', 'Mod+Shift+.'],
  effect: onRulesetTarget(({ open, rule, parts }) => {
    const current = ruleSeverities.find((severity) => severity === textOf(rule?.value, 'severity'));
    return rule && (() => setSeverity(open, parts, current ? nextSeverities[current] : 'required'));
  }),
};
