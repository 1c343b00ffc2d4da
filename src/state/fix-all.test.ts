import { expect, test } from 'vitest';
import { fixSafely } from '../platform/fix-job.ts';
import { registry } from '../testing/documents.ts';
import { rule, rulesetOf, step } from '../testing/rulesets.ts';
import { currentText, currentValue, start } from '../testing/studio.ts';
import { putValue, undo } from './dispatch.ts';
import { fixAll } from './fix-all.ts';
import { indexProblems } from './problems.ts';
import { activeDocument, studio, updateDocument } from './store.ts';

async function noticeAfterFixAll(planFixes = (request) => fixSafely(registry, request)) {
  await fixAll(activeDocument().id, planFixes);
  return studio.getState().notices.at(-1);
}

test('Fix all repairs the syntax and what it hid, as one step, and says what it left', async () => {
  const faulty = rulesetOf([
    step('a', { rules: [rule('r', { severity: 'Required' })], allowedTools: ['x'], blockedTools: 'x' }),
  ]);
  const text = JSON.stringify(faulty).replace(/}$/, ',}');
  start(text);
  expect((await noticeAfterFixAll()).message).toMatch(/^Fixed 2 problems\. Left 1 problem/);
  expect(currentValue().phases[0].steps[0]).toMatchObject({
    rules: [{ severity: 'required' }],
    blockedTools: 'x',
  });
  undo();
  expect(currentText()).toBe(text);
});

test('Fix all says that it left the problems of the repository checks', async () => {
  start(rulesetOf([step('a', { notes: 'One' })]));
  const dead = {
    code: 'repo/dead-script',
    severity: 'warning',
    path: [],
    range: { from: 0, to: 1 },
    fixes: [],
  };
  updateDocument(activeDocument().id, (open) => ({
    ...open,
    problems: indexProblems(open.revision, [dead, dead]),
  }));
  expect((await noticeAfterFixAll()).message).toBe(
    'Fixed 1 problem. Left 2 problems from the repository checks, which are never fixed automatically.',
  );
});

test('a file whose kind is a guess is fixed only once the user confirms the kind', async () => {
  start({ constraints: 'node>=18' });
  const { message, action } = await noticeAfterFixAll();
  expect([message, currentValue()]).toEqual([
    expect.stringContaining('may not be a context pack'),
    { constraints: 'node>=18' },
  ]);
  action.run();
  expect(currentValue()).toEqual({ constraints: ['node>=18'] });
});

test('a file of no known kind is not fixed', async () => {
  start('{ "name": "x", }');
  expect((await noticeAfterFixAll()).message).toContain('Choose what kind');
  expect(currentText()).toBe('{ "name": "x", }');
});

test('fixes that were planned for an earlier text are not applied', async () => {
  start(rulesetOf([step('a', { notes: 'One' })]));
  const { message } = await noticeAfterFixAll((request) => {
    putValue(['phases', 0, 'steps', 0, 'notes'], 'Two');
    return fixSafely(registry, request);
  });
  expect([message, currentValue().phases[0].steps[0].notes]).toEqual([
    expect.stringContaining('changed meanwhile'),
    'Two',
  ]);
});
