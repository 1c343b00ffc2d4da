import { beforeEach, expect, test } from 'vitest';
import { filesIn } from '../../contracts/pack/entries.ts';
import { snippetOf } from '../../contracts/pack/freshness.ts';
import { altered } from '../../testing/documents.ts';
import { currentText, currentValue, start } from '../../testing/studio.ts';
import { studio } from '../store.ts';
import { addCode, updateSnippet } from './add-entries.ts';

beforeEach(() =>
  start(altered('new.pack.json', (d) => (d.relevant_files = [{ path: 'a.ts', reason: 'the oven' }]))),
);

test('equal lines of one file are two snippets, and the same lines are one', () => {
  const pick = (line) =>
    addCode([{ path: 'a.ts' }], [snippetOf('a.ts', 'heat()\nheat()', { first: line, last: line })]);
  expect([1, 2, 2].map((line) => pick(line).snippets)).toEqual([1, 1, 0]);
  expect(currentValue().relevant_snippets.map(({ lines }) => lines)).toEqual(['1-1', '2-2']);
});

test('a file that is pasted again keeps the words that came with it', () => {
  addCode(filesIn('./a.ts — do not rename\nb.ts — one\nb.ts — two\na.ts — the oven'));
  expect(currentValue().relevant_files).toEqual([
    { path: 'a.ts', reason: 'the oven; do not rename' },
    { path: 'b.ts', reason: 'one; two' },
  ]);
});

test('a refresh names its snippet, warns of a lost redaction and offers Undo', () => {
  addCode([], [{ path: 'a.ts', lines: '1-1', content: '[REDACTED]' }]);
  const before = currentText();
  updateSnippet(['relevant_snippets', 0], { lines: '1-2', content: 'x\ny' });
  expect(currentValue().relevant_snippets).toEqual([{ path: 'a.ts', lines: '1-2', content: 'x\ny' }]);
  const { message, action } = studio.getState().notices.at(-1);
  expect(message).toMatch(/a\.ts, lines 1-2\. .*fewer redactions/);
  action.run();
  expect(currentText()).toBe(before);
});

test('a file that is pasted again keeps its other ranges, each once', () => {
  addCode(filesIn('b.ts:1-20\nb.ts:1-20\nb.ts:30-40 — do not edit\na.ts:3-45'));
  addCode(filesIn('a.ts:3-45\na.ts:3-4\nb.ts — edit'));
  expect(currentValue().relevant_files).toEqual([
    { path: 'a.ts', reason: 'the oven; lines 3-45; lines 3-4' },
    { path: 'b.ts', lines: '1-20', reason: 'lines 30-40: do not edit; edit' },
  ]);
});
