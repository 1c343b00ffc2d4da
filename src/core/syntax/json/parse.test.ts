import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { edited, snapshotOf } from '../../../testing/documents.ts';
import { oddJson, seeded } from '../../../testing/odd-json.ts';
import { applyChanges } from '../../document/apply-changes.ts';
import { splice } from '../../document/splice.ts';

const fragments = fc.constantFrom(
  '',
  '',
  '"',
  ',',
  ':',
  '{',
  '}',
  '[',
  ']',
  '1',
  '0',
  '-',
  '.',
  'e',
  ' ',
  '\n',
  '\\',
  'x',
  '"a":',
  '//',
  '/*',
  '\u00a0',
  '\t',
  'null',
);
const typos = fc.array(fc.tuple(fc.nat(), fc.nat(3), fragments, fc.boolean()), {
  minLength: 1,
  maxLength: 6,
});

const withoutKeys = ({ key: _key, entries, ...node }) => ({
  ...node,
  entries: entries.map((entry) => ({ ...entry, node: withoutKeys(entry.node) })),
});
const keysIn = (node) => [node.key, ...node.entries.flatMap((entry) => keysIn(entry.node))];

function parses(text) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Every snapshot that a run of typos passes through. Some typos are taken back at once. */
function revisions(text, changes) {
  const seen = [snapshotOf(text)];
  for (const [offset, length, insert, takenBack] of changes) {
    const now = seen.at(-1);
    const from = offset % (now.text.length + 1);
    const { snapshot, inverse } = applyChanges(now, [
      splice(from, Math.min(from + length, now.text.length), insert),
    ]);
    seen.push(snapshot, ...(takenBack ? [applyChanges(snapshot, inverse).snapshot] : []));
  }
  return seen;
}

test('accepts exactly what JSON.parse does, and marks an error inside the text', () => {
  fc.assert(
    fc.property(oddJson, typos, (start, changes) => {
      for (const { text, error, parsed } of revisions(start, changes)) {
        expect(error === undefined).toBe(parses(text));
        const { from, to } = error?.range ?? { from: parsed.start, to: parsed.start + parsed.node.length };
        expect(from >= 0 && from <= to && to <= text.length).toBe(true);
      }
    }),
    seeded(600),
  );
});

test('a reparse gives the tree of a fresh parse, with no key twice, even through broken text', () => {
  fc.assert(
    fc.property(oddJson, typos, (start, changes) => {
      for (const { text, parsed } of revisions(start, changes).filter(({ error }) => !error)) {
        expect(withoutKeys(parsed.node)).toEqual(withoutKeys(snapshotOf(text).parsed.node));
        expect(new Set(keysIn(parsed.node)).size).toBe(keysIn(parsed.node).length);
      }
    }),
    seeded(600),
  );
});

test('broken text keeps the last good tree', () => {
  const start = snapshotOf('{"a": 1}');
  const { snapshot } = applyChanges(start, [splice(7, 8, '')]);
  expect(snapshot.error.message).toBe('The document ends too early: a closing } is missing.');
  expect(snapshot.parsed).toBe(start.parsed);
});

test('keeps the order of numeric keys, the spelling of numbers, and "__proto__" as a member', () => {
  const { node } = snapshotOf('{"2": 9007199254740993, "1": 1.0, "__proto__": {"x": 1}}').parsed;
  expect(node.entries.map(({ segment, node: { spelling } }) => [segment, spelling])).toEqual([
    ['2', '9007199254740993'],
    ['1', '1.0'],
    ['__proto__', undefined],
  ]);
  expect(Object.getPrototypeOf(node.value)).toBe(Object.prototype);
});

test('nesting stops at 200 levels, also when intact text is wrapped in one more', () => {
  const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
  expect(snapshotOf(nested(200)).error).toBeUndefined();
  expect(snapshotOf(nested(100_000)).error.code).toBe('syntax/too-deep');
  const wrapped = applyChanges(snapshotOf(` ${nested(200)} `), [splice(0, 1, '[')]).snapshot;
  expect(wrapped.error.code).toBe('syntax/too-deep');
});

test.each([
  ['', 'The document is empty.'],
  ['{"a": 1,}', 'JSON allows no comma before a closing }.'],
  ['{"a": 1 "b": 2}', 'A comma is missing after this value.'],
  ['{"a" 1}', 'A colon and a value must follow this key.'],
  ['{a: 1}', 'A key in double quotes belongs here, not "a".'],
  ["{'a': 1}", 'JSON needs straight double quotes (") here.'],
  ['{"a": “b”}', 'JSON needs straight double quotes (") here.'],
  ['{"a": True}', '"True" is not a JSON value. Put text in double quotes.'],
  ['{"a": }', 'A value is missing before "}".'],
  ['{"a": 1 // why\n}', 'JSON does not allow comments.'],
  ['["a\nb"]', 'This text has no closing quote on its line. Add one, or write a line break as \\n.'],
  ['["C:\\dir"]', 'This text has a backslash that starts no escape. Write a backslash itself as \\\\.'],
  ['["say "hi""]', 'A comma or a closing ] belongs here, not "hi". Write a quote inside text as \\".'],
  ['[007]', 'A number cannot start with 0. Remove the zero, or put the value in quotes.'],
  ['[1}', 'A comma or a closing ] belongs here, not "}".'],
  ['{} {}', 'The document has ended, but "{" follows it.'],
  ['version: 1\n', 'This looks like YAML or Markdown, but the file is named as JSON.'],
])('explains %j', (text, message) => {
  expect(snapshotOf(text).error.message).toBe(message);
});

test.each([
  ['[1, 2,\n]', '[1, 2\n]'],
  ['[1\n 2]', '[1,\n 2]'],
])('fixes %j', (text, fixed) => {
  expect(edited(text, ...snapshotOf(text).error.fixes[0].changes)).toBe(fixed);
});
