import { expect, test } from 'vitest';
import { studio } from '../../../state/store.ts';
import { attach, attachFiles, attachmentOf, detach } from './attached.ts';
import { fileIn } from './file-state.ts';

const file = (name, text) => ({ name, open: () => Promise.resolve(new File([text], name)) });
const folder = (name, ...entries) => ({ name, list: () => Promise.resolve(entries) });
const bakery = folder('bakery', file('main.ts', 'main'), folder('src', file('index.ts', 'src')));

test('a dropped file stands for one in the folder only if it has the same text', async () => {
  await attach(1, bakery);
  const dropped = [
    file('index.ts', 'foreign'),
    file('index.ts', 'src'),
    file('main.ts', 'other'),
    file('index.ts', 'foreign'),
  ];
  expect(await attachFiles(1, dropped)).toEqual(['index.ts', 'src/index.ts', 'main (2).ts', 'index.ts']);
  const states = await Promise.all(
    ['src/index.ts', 'index.ts', 'main.ts'].map((path) => fileIn(attachmentOf(1).attached, path)),
  );
  expect(states.map(({ text, isForeign }) => [text, isForeign])).toEqual([
    ['src', false],
    ['foreign', true],
    ['main', false],
  ]);
});

test('detaching names the folder and can be undone', async () => {
  await attach(2, bakery);
  detach(2);
  expect(attachmentOf(2).attached).toBeUndefined();
  const { message, action } = studio.getState().notices.at(-1);
  expect(message).toContain('bakery');
  action.run();
  expect(attachmentOf(2).attached.files.size).toBe(2);
});

test('a file that has gone is explained in a sentence', async () => {
  await attachFiles(3, [
    { name: 'a.ts', open: () => Promise.reject(new DOMException('raw', 'NotFoundError')) },
  ]);
  expect(await fileIn(attachmentOf(3).attached, 'a.ts')).toEqual({
    state: 'unreadable',
    reason: expect.stringContaining('moved or deleted'),
  });
});
