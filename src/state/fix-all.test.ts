import { expect, test, vi } from 'vitest';
import { analyze } from '../core/analyze.ts';
import { rule, rulesetOf, step } from '../testing/rulesets.ts';
import { currentText, currentValue, start } from '../testing/studio.ts';
import { receiveDiagnostics } from './checking.ts';
import { undo } from './editing.ts';
import { fixAll } from './fixing.ts';
import { activeDocument, studio } from './store.ts';

async function checkAndFixAll() {
  const { id, revision, snapshot, contract } = activeDocument();
  receiveDiagnostics({ id, revision, contract: contract?.id }, await analyze(snapshot, contract));
  await fixAll(id);
  return studio.getState().notices.at(-1);
}

test('Fix all repairs the syntax and what it hid, as one step, and says what it left', async () => {
  const faulty = rulesetOf([
    step('a', { rules: [rule('r', { severity: 'Required' })], allowedTools: ['x'], blockedTools: 'x' }),
  ]);
  const text = JSON.stringify(faulty).replace(/}$/, ',}');
  start(text);
  expect((await checkAndFixAll()).message).toMatch(/^Fixed 2 problems\. Left 1 problem/);
  expect(currentValue().phases[0].steps[0]).toMatchObject({
    rules: [{ severity: 'required' }],
    blockedTools: 'x',
  });
  undo();
  expect(currentText()).toBe(text);
});

test('a file whose kind is a guess is fixed only once the user confirms the kind', async () => {
  start({ constraints: 'node>=18' });
  const { message, action } = await checkAndFixAll();
  expect([message, currentValue()]).toEqual([
    expect.stringContaining('may not be a context pack'),
    { constraints: 'node>=18' },
  ]);
  action.run();
  await vi.waitFor(() => expect(currentValue()).toEqual({ constraints: ['node>=18'] }), 30_000);
});

test('a file of no known kind is not fixed', async () => {
  start('{ "name": "x", }');
  expect((await checkAndFixAll()).message).toContain('Choose what kind');
  expect(currentText()).toBe('{ "name": "x", }');
});
