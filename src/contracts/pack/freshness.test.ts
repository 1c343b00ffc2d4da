import { expect, test } from 'vitest';
import { findSecrets } from '../../core/text/secrets.ts';
import { fakeSecrets } from '../../testing/secrets.ts';
import { snippetUpdates } from './freshness.ts';

const updates = async (lines, content, file) =>
  snippetUpdates({ lines, content }, file, await findSecrets(file));

test.each([
  ['a\r\nb\r\nc\r\n', undefined],
  ['new\na\nb\nc\n', { lines: '3-4', content: 'b\nc' }],
  ['a\nB\nc\nd', { lines: '2-3', content: 'B\nc' }],
  ['z', { lines: '1-1', content: 'z' }],
])('against the file %j a snippet is refreshed to %j', async (file, update) => {
  expect((await updates('2-3', 'b\nc', file))[0]).toEqual(update);
});

test.each([
  ['3-4', 'c\nd'],
  ['2-3', 'b\nc'],
  ['1-4', 'a\nb\nc\nd'],
])('a range edited from 2-4 to %s is kept, and the old one is the second choice', async (lines, content) => {
  expect(await updates(lines, 'b\nc\nd', 'a\nb\nc\nd\ne')).toEqual([
    { lines, content },
    { lines: '2-4', content: 'b\nc\nd' },
  ]);
});

const key = [
  '-----BEGIN PRIVATE KEY-----',
  `MI${'aB3d'.repeat(15)}`,
  'gH7j'.repeat(16),
  '-----END PRIVATE KEY-----',
].join('\n');

test.each([
  ['a known token', `token = "${fakeSecrets.github}"`, 'token = "[REDACTED]"'],
  ['a value redacted by hand', 'pin = "4711"', 'pin = "[REDACTED]"'],
  ['a key of several lines', key, '[REDACTED]\n\n\n'],
])('%s stays redacted, whether the code stays, moves or changes', async (_name, secret, redacted) => {
  const size = secret.split('\n').length + 1;
  const refresh = async (file) => (await updates(`1-${size}`, `${redacted}\nbake()`, file))[0];
  expect(await refresh(`${secret}\nbake()`)).toBeUndefined();
  expect(await refresh(`new\n${secret}\nbake()`)).toEqual({
    lines: `2-${size + 1}`,
    content: `${redacted}\nbake()`,
  });
  expect(await refresh(`${secret}\nfry()`)).toEqual({ lines: `1-${size}`, content: `${redacted}\nfry()` });
});

test('a secret stays redacted when the words around it change', async () => {
  expect(await updates('1-1', 'a = "[REDACTED]"', `b = '${fakeSecrets.github}'`)).toEqual([
    { lines: '1-1', content: "b = '[REDACTED]'" },
  ]);
});
