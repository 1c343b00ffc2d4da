import { beforeEach, expect, test } from 'vitest';
import { markdown } from '../contracts/pack/markdown/syntax.ts';
import { fromText } from '../core/file/codec.ts';
import { looseMarkdown } from '../testing/odd-markdown.ts';
import { rulesetOf, step } from '../testing/rulesets.ts';
import { currentText, start } from '../testing/studio.ts';
import { locationIn } from './document.ts';
import { openDocument } from './documents.ts';
import { newRun, putValue, undo } from './dispatch.ts';
import { addEntry, withdrawEmptyItem } from './entries.ts';
import { activeDocument, studio } from './store.ts';
import { spreadLines, typeText } from './text-input.ts';

beforeEach(() => {
  studio.setState(studio.getInitialState());
  openDocument('loose.md', fromText(looseMarkdown), markdown);
});

/** Enters a box and puts the caret between `head` and `tail`. Gives a way to type there. */
function enter(path, head, tail = '') {
  const run = newRun();
  let [before, last] = [locationIn(activeDocument(), path).value ?? '', undefined];
  return (keys) => {
    for (const key of keys) {
      head += key;
      last = typeText(activeDocument(), last?.session, { path, before, after: head + tail, run });
      before = head + tail;
    }
    return last.refused;
  };
}

test.each([
  [['test_commands', 0], 'make', '', ' -- -j', '* make\n', '* make -- -j\n'],
  [['observed_errors', 0], 'Burnt', '', ' crust', 'Burnt', 'Burnt crust'],
  [['constraints', 0], 'Use rye', ' dark sifted', ', fine', 'rye', 'rye, fine'],
  [['relevant_files', 0, 'lines'], '', '', '10-40', ':3-9', ':10-40'],
  [['previous_attempts', 0, 'summary'], '', '', 'Tried twice', 'Waited', 'Tried twice'],
])('typing in %j changes only the typed characters, in one step', (path, head, tail, keys, before, after) => {
  expect(enter(path, head, tail)(keys)).toBeUndefined();
  expect(currentText()).toBe(looseMarkdown.replace(before, after));
  undo();
  expect(currentText()).toBe(looseMarkdown);
});

test.each([
  [['relevant_files', 0, 'reason'], '', 'heat', '(new) x '],
  [['relevant_files', 3, 'reason'], '', '', '(new) x'],
  [['expected_output'], 'A loaf', '', '\n# head'],
  [['expected_output'], 'A ', 'loaf', '\n# head'],
])('a refusal in %j leaves none of the keys that led up to it', (path, head, tail, keys) => {
  expect(enter(path, head, tail)(keys)).toMatchObject({ keepsLines: false });
  expect(currentText()).toBe(looseMarkdown);
});

test('a refusal keeps the lines that were finished before it', () => {
  expect(enter(['expected_output'], 'A loaf')('\nof rye\n# head\nmore')).toMatchObject({ keepsLines: true });
  expect(currentText()).toBe(looseMarkdown.replace('A loaf', 'A loaf\nof rye'));
});

test('a change from elsewhere survives the next key', () => {
  const type = enter(['task'], 'Bake');
  type('d');
  putValue(['expected_output'], 'A bun');
  type('!');
  expect(currentText()).toBe(looseMarkdown.replace('Bake', 'Baked!').replace('A loaf', 'A bun'));
});

test('pasted lines become items, but a typed line break does not', () => {
  const path = ['constraints', 2];
  expect(spreadLines({ path, before: 'Be quick\n', after: 'Be quick\nx' })).toBe(false);
  expect(spreadLines({ path, before: 'Be quick', after: '- one\n\n2. two\n-three\n' })).toBe(true);
  expect(currentText()).toBe(looseMarkdown.replace('* Be quick', '* one\n* two\n* -three'));
});

test('a pasted list keeps its lead-in with each item', () => {
  expect(spreadLines({ path: ['constraints', 2], before: '', after: 'Never:\n- push\n- rebase' })).toBe(true);
  expect(currentText()).toBe(looseMarkdown.replace('* Be quick', '* Never: push\n* Never: rebase'));
});

test.each([
  ['Be quick', '- one\n- two', '* Be quick\n* one\n* two'],
  ['Be quick', '\n1. one\n2. two', '* Be quick\n* one\n* two'],
  ['Be quick', ' today\nRest', '* Be quick today\n* Rest'],
  ['Never:', '- push\n- rebase', '* Never: push\n* Never: rebase'],
])('lines pasted at the end of the item %j do not run into it: %j', (before, pasted, expected) => {
  expect(spreadLines({ path: ['constraints', 2], before, after: before + pasted })).toBe(true);
  expect(currentText()).toBe(looseMarkdown.replace('* Be quick', expected));
});

test('a pasted command that continues on the next line stays one command', () => {
  spreadLines({ path: ['test_commands', 0], before: '', after: 'make \\\n  check\nmake lint' });
  expect(locationIn(activeDocument(), ['test_commands']).value.slice(0, 2)).toEqual([
    'make check',
    'make lint',
  ]);
});

/** Gives a box each text in turn. */
function fill(path, ...texts) {
  const run = newRun();
  let [before, session] = [locationIn(activeDocument(), path).value ?? '', undefined];
  for (const after of texts) {
    ({ session } = typeText(activeDocument(), session, { path, before, after, run }));
    before = after;
  }
}

test.each([
  ['an absent member', ['phases', 0, 'steps', 0, 'intent'], ['a', 'ab', '']],
  ['a member of an absent object', ['metadata', 'owner'], ['a', 'a\nb', '']],
  ['a text with escapes', ['phases', 0, 'steps', 0, 'title'], ['', 'D', 'Do é']],
])('typing in %s and taking it back leaves the bytes and the history as they were', (_case, path, texts) => {
  const text = JSON.stringify(rulesetOf([step('é')])).replaceAll('é', '\\u00e9');
  start(text);
  fill(path, ...texts);
  expect(currentText()).toBe(text);
  expect(activeDocument().history.done).toEqual([]);
});

test('a new item that is left empty is taken back, with the list that was made for it', () => {
  start(rulesetOf([step('a')]));
  const [text, list] = [currentText(), ['phases', 0, 'steps', 0, 'exitCriteria']];
  addEntry(list);
  fill([...list, 0], 'x', '');
  expect(withdrawEmptyItem([...list, 0])).toBe(true);
  expect(currentText()).toBe(text);

  addEntry(list);
  fill([...list, 0], 'Done');
  expect(withdrawEmptyItem([...list, 0])).toBe(false);
  expect(locationIn(activeDocument(), list).value).toEqual(['Done']);
});
