import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { seeded } from '../../../testing/odd-json.ts';
import { spansOf } from './inline.ts';
import { wrap } from './wrap.ts';

const graphemes = new Intl.Segmenter();
const measure = (text) => [...graphemes.segment(text)].length;
const textOf = (spans) => spans.map(({ text }) => text).join('');
const lines = (text, width, maxLines) =>
  wrap(spansOf(text, 'body'), width, measure, maxLines).map((line) => textOf(line).trimEnd());
const marked = (source) =>
  spansOf(source, 'body')
    .map(({ text, style }) => (style === 'body' ? text : `<${style} ${text}>`))
    .join('');

test.each([
  ['Run `npm test`.', 'Run <code npm test>.'],
  ['Write `` `a` `` so', 'Write <code `a`> so'],
  ['**Never** log, *ever*, _really_', '<strong Never> log, <emphasis ever>, <emphasis really>'],
  ['**Use `a*b` here**', '<strong Use ><code a*b><strong  here>'],
  ['**Do _not_ run `_a_`**', '<strong Do ><strong not><strong  run ><code _a_>'],
  ['**Keep snake_case_name and *.ts here**', '<strong Keep snake_case_name and *.ts here>'],
  ['`**a**`', '<code **a**>'],
  ['**Note:** read', '<strong Note:> read'],
  ['**--force** is banned', '<strong --force> is banned'],
  ['これは**重要**です', 'これは<strong 重要>です'],
])('renders the markup in %s', (source, expected) => expect(marked(source)).toBe(expected));

test.each([
  '**/*.ts and **/*.js',
  'src/*.ts or *.js',
  '*.test.* files',
  '2 * 3 * 4',
  'a*b*c',
  '__init__.py',
  'snake_case_name',
  'pass *args and **kwargs',
  'one ` tick',
  '_private and test_*',
])('leaves %s as it is', (source) => expect(marked(source)).toBe(source));

test('a title renders code, and keeps its own weight for emphasis', () => {
  expect(spansOf('*Run* `it`', 'title').map(({ style }) => style)).toEqual(['title', 'title', 'code']);
});

test.each([
  ['at spaces', 'one two three four', 9, ['one two', 'three', 'four']],
  ['at its own line breaks, without blank lines', ' one \r\n\r\n  two\tthree', 20, ['one', 'two three']],
  ['with punctuation beside its code', 'see (`abcd`).', 8, ['see', '(abcd).']],
  ['a long path after a slash', 'in src/graph/layout', 12, ['in src/', 'graph/layout']],
  ['a long word anywhere', 'abcdefgh', 3, ['abc', 'def', 'gh']],
  ['Japanese between characters, but not before a full stop', 'a 日本語。次', 5, ['a 日本', '語。次']],
  ['Japanese not after an opening bracket', '日本「語」', 3, ['日本', '「語」']],
  ['between emoji, never inside one', '👩‍👩‍👧👩‍👩‍👧👩‍👩‍👧', 2, ['👩‍👩‍👧👩‍👩‍👧', '👩‍👩‍👧']],
  ['nothing into no lines', ' \n ', 5, []],
])('wraps %s', (_how, text, width, expected) => expect(lines(text, width)).toEqual(expected));

test('ends in an ellipsis only if text is left over', () => {
  expect(lines('one two three four', 7, 1)).toEqual(['one tw…']);
  expect(lines('one two three\n', 7, 2)).toEqual(['one two', 'three']);
  expect(lines('one\ntwo', 7, 1)).toEqual(['one…']);
});

test.each(['x', '「', '。'])('wraps a very long run of %s', (character) => {
  const text = character.repeat(50_000);
  expect(
    wrap(spansOf(text, 'body'), 50, ({ length }) => length)
      .map(textOf)
      .join(''),
  ).toBe(text);
});

test('loses no character, and no line is too long', () => {
  const unit = fc.constantFrom('a', 'word', ' ', '\n', '`', '*', '_', '/', '語', '。', '「', '😀', 'é');
  fc.assert(
    fc.property(
      fc.string({ unit, maxLength: 60, size: 'max' }),
      fc.integer({ min: 1, max: 20 }),
      (text, width) => {
        const wrapped = lines(text, width);
        expect(wrapped.join('').replace(/\s/g, '')).toBe(textOf(spansOf(text, 'body')).replace(/\s/g, ''));
        expect(wrapped.filter((line) => line === '' || measure(line) > width)).toEqual([]);
      },
    ),
    seeded(),
  );
});
