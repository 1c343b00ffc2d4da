import { expect, test } from 'vitest';
import { safeFixes } from '../../../core/contract/fixes/safe-fixes.ts';
import { diagnose, edited, problems } from '../../../testing/documents.ts';
import { phase, rule, rulesetOf, step } from '../../../testing/rulesets.ts';
import { ruleset } from '../index.ts';

const first = '/phases/0/steps/0';
const one = (more) => rulesetOf([step('a', more)]);
const critical = (id) => rule(id, { severity: 'critical' });

const mistakes = [
  ['ruleset/duplicate-id', 'warning', '/phases/0/steps/1/id', rulesetOf([step('a'), step('b', { id: 'a' })])],
  ['ruleset/duplicate-id', 'warning', `${first}/subSteps/0/id`, one({ subSteps: [step('b', { id: 'a' })] })],
  [
    'ruleset/duplicate-id',
    'warning',
    `${first}/rules/0/id`,
    rulesetOf([step('a')], { globalPrinciples: [rule('rule.a', { summary: 'Other.' })] }),
  ],
  [
    'ruleset/duplicate-id',
    'warning',
    '/phases/1/id',
    rulesetOf([], { phases: [phase('p', [step('a')]), phase('p', [step('b')])] }),
  ],
  ['ruleset/blank', 'warning', `${first}/id`, one({ id: ' ' })],
  ['ruleset/blank', 'warning', `${first}/title`, one({ title: '' })],
  ['ruleset/blank', 'warning', `${first}/rules/0/summary`, one({ rules: [rule('r', { summary: '\n' })] })],
  ['ruleset/blank', 'warning', '/label', rulesetOf([step('a')], { label: '' })],
  [
    'ruleset/tool-in-both',
    'warning',
    `${first}/blockedTools/0`,
    one({ allowedTools: ['grep', 'bash'], blockedTools: ['bash'] }),
  ],
  [
    'ruleset/blocked-above',
    'warning',
    `${first}/subSteps/0/subSteps/0/allowedTools/0`,
    one({
      blockedTools: ['bash'],
      subSteps: [step('b', { subSteps: [step('c', { allowedTools: ['bash'] })] })],
    }),
  ],
  [
    'ruleset/hint-blocked',
    'warning',
    `${first}/rules/0/toolHints/0`,
    one({ blockedTools: ['bash'], rules: [rule('r', { toolHints: ['bash'] })] }),
  ],
  [
    'ruleset/line-without-file',
    'warning',
    `${first}/rules/0/references/0/line`,
    one({ rules: [rule('r', { references: [{ label: 'Guide', line: 3 }] })] }),
  ],
  [
    'ruleset/contract-version',
    'warning',
    '/contractVersion',
    rulesetOf([step('a')], { contractVersion: '10.0' }),
  ],
  [
    'ruleset/repeated-rule',
    'info',
    `${first}/rules/1/summary`,
    rulesetOf([step('a', { rules: [rule('r'), rule('s', { summary: 'keep  to G' })] })], {
      globalPrinciples: [rule('g')],
    }),
  ],
  [
    'ruleset/repeated-rule',
    'info',
    `${first}/subSteps/0/rules/0/summary`,
    one({ subSteps: [step('b', { rules: [rule('s', { summary: 'Keep to rule.a.' })] })] }),
  ],
  [
    'ruleset/tool-case',
    'info',
    `${first}/allowedTools/0`,
    rulesetOf([
      step('a', { allowedTools: ['Bash'] }),
      step('b', { allowedTools: ['bash'] }),
      step('c', { blockedTools: ['bash'] }),
    ]),
  ],
  [
    'ruleset/mostly-critical',
    'info',
    '',
    one({ rules: [critical('p'), critical('q'), critical('r'), rule('s')] }),
  ],
];

test.each(mistakes)(
  '%s is one %s at "%s", and each of its fixes mends it',
  async (code, severity, path, document) => {
    expect((await problems(ruleset, document)).map((found) => found.slice(0, 2))).toEqual([[code, path]]);
    const [found] = await diagnose(ruleset, document);
    expect(found.severity).toBe(severity);
    for (const { changes } of found.fixes)
      expect(await problems(ruleset, edited(document, ...changes))).toEqual([]);
  },
);

test.each([
  ['a phase and a step that share an id', rulesetOf([step('phase.one')])],
  [
    'the same words at steps of which neither holds the other',
    rulesetOf([step('a'), step('b', { rules: [rule('s', { summary: 'Keep to rule.a.' })] })]),
  ],
  [
    'a sub-step that blocks what its step allows',
    one({ allowedTools: ['bash'], subSteps: [step('b', { blockedTools: ['bash'] })] }),
  ],
  ['half of the rules critical', one({ rules: [critical('p'), critical('q'), rule('r'), rule('s')] })],
  ['a later 1.x', rulesetOf([step('a')], { contractVersion: '1.4.0' })],
])('%s is valid', async (_name, document) => {
  expect(await problems(ruleset, document)).toEqual([]);
});

test('the safe fixes can all be made together, and leave what needs a decision', async () => {
  const document = rulesetOf([
    step('a', { blockedTool: ['x', 'y'], allowedTools: ['p', 'p', 'q', 'q'], notes: 'One note' }),
    step('b', { id: 'a', rules: [rule('rule.a', { severity: 'Critical' })] }),
    step('c', { id: 'a', allowedTools: ['z'], blockedTools: ['z'] }),
  ]);
  const text = edited(
    document,
    ...safeFixes(await diagnose(ruleset, document)).flatMap(({ changes }) => changes),
  );
  expect((await problems(ruleset, text)).map(([code]) => code)).toEqual([
    'schema/misspelt-key',
    'ruleset/tool-in-both',
  ]);
  const { steps } = JSON.parse(text).phases[0];
  expect(steps.map(({ id }) => id)).toEqual(['a', 'a_2', 'a_3']);
  expect(steps[0]).toMatchObject({ blockedTool: ['x', 'y'], allowedTools: ['p', 'q'], notes: ['One note'] });
});

test('a repeated id is fixed even when it is "new"', async () => {
  const document = rulesetOf([step('a', { id: 'new' }), step('b', { id: 'new' })]);
  const [{ fixes }] = await diagnose(ruleset, document);
  expect(await problems(ruleset, edited(document, ...fixes[0].changes))).toEqual([]);
});

test.each([
  ['step.http_404', 'step.http_404_2', true],
  ['runTests2', 'runTests2_2', true],
  ['S-007', 'S-008', false],
])('a repeated id %s becomes %s, and is safe only if it keeps its number', async (id, fixed, safe) => {
  const others = safe ? [step('x'), step('y')] : [];
  const document = rulesetOf([step('a', { id }), step('b', { id }), ...others]);
  const [{ fixes }] = await diagnose(ruleset, document);
  expect([fixes[0].changes[0].value, fixes[0].safe === true]).toEqual([fixed, safe]);
});

test('"Keep blocked" is not offered where it would empty the allowed tools', async () => {
  const [{ message, fixes }] = await diagnose(
    ruleset,
    one({ allowedTools: ['oven'], blockedTools: ['oven'] }),
  );
  expect(message).toContain('allow another tool first');
  expect(fixes.map(({ title }) => title)).toEqual(['Keep allowed']);
});

test.each([{ severity: 'critical' }, { detail: 'Even at night.' }])(
  'a repeated rule that adds %j is not offered for removal',
  async (more) => {
    const [{ code, fixes }] = await diagnose(
      ruleset,
      one({ rules: [rule('r'), rule('s', { summary: 'Keep to r.', ...more })] }),
    );
    expect([code, fixes]).toEqual(['ruleset/repeated-rule', []]);
  },
);
