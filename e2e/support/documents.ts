import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

export const example = (file) => readFileSync(`public/examples/${file}`, 'utf8');

export const review = example('code-review.rules.json');

/** An example after `change` has had its way with it. */
export function altered(file, change) {
  const document = parse(example(file));
  change(document);
  return JSON.stringify(document, undefined, 2);
}

/** Tabs, CRLF, a byte order mark, no final newline, an escape, and values that JavaScript would respell. */
export const handMade = `\ufeff${[
  '{',
  '\t"contractVersion": "1.0.0", "profile": "baker", "version": "3",',
  '\t"metadata": { "ticket": 9007199254740993, "weight": 1.0, "2": "two", "1": "one", "__proto__": "mine" },',
  '\t"phases": [',
  '\t\t{ "id": "phase.dough", "label": "P\\u00e2te", "steps": [',
  '\t\t\t{ "id": "step.knead", "title": "Knead well", "allowedTools": ["a","b","c"],',
  '\t\t\t\t"rules": [{ "id": "rule.rest", "summary": "Let it rest.", "severity": "required" }] },',
  '\t\t\t{ "id": "step.shape", "title": "Shape",',
  '\t\t\t\t"rules": [{ "id": "rule.flour", "summary": "Flour the board.", "severity": "recommended" }] }',
  '\t\t] }',
  '\t]',
  '}',
].join('\r\n')}`;

/** A sound ruleset with five rules to a step, in about 360 bytes a rule. */
export function largeRuleset(rules, stepsInPhase = 20) {
  const severities = ['critical', 'required', 'recommended', 'required', 'recommended'];
  const steps = Array.from({ length: rules / 5 }, (_step, step) => ({
    id: `step.s${step}`,
    title: `Step ${step}`,
    intent: `Reach goal number ${step}`,
    rules: severities.map((severity, rule) => ({
      id: `rule.s${step}.r${rule}`,
      summary: `Keep to rule ${rule} of step ${step}, and say so in the report.`,
      detail: 'A longer explanation, of the kind that real rulesets give, of why the rule is there.',
      severity,
    })),
  }));
  const phases = Array.from({ length: Math.ceil(steps.length / stepsInPhase) }, (_phase, phase) => ({
    id: `phase.p${phase}`,
    label: `Phase ${phase}`,
    steps: steps.slice(phase * stepsInPhase, (phase + 1) * stepsInPhase),
  }));
  return JSON.stringify({ contractVersion: '1.0.0', profile: 'large', version: '1', phases }, undefined, 2);
}
