import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalog } from '../../../contracts/catalog/index.ts';
import { diagnose, edited, misplacedNodes, snapshotOf } from '../../../testing/documents.ts';
import { oddJson, seeded } from '../../../testing/odd-json.ts';
import { Refusal } from '../../document/edit.ts';
import { completionsAt } from '../../schema/completion.ts';
import { applyChanges } from '../../document/apply-changes.ts';
import { createSnapshot } from '../../document/snapshot.ts';
import { splice } from '../../document/splice.ts';
import { yaml } from './syntax.ts';

const open = (text) => createSnapshot(yaml, text);
const plain = (value) => JSON.parse(JSON.stringify(value));

test('any JSON is printed as YAML that reads the same, with every node in its place', () => {
  fc.assert(
    fc.property(oddJson, (text) => {
      const printed = yaml.print(snapshotOf(text).parsed.node);
      expect(plain(parse(printed))).toEqual(plain(JSON.parse(text)));
      expect(misplacedNodes(open(printed).parsed)).toEqual([]);
    }),
    seeded(),
  );
});

describe('in a file written by hand', () => {
  const text = [
    '# About the file',
    'risk:',
    '    floor: 0.7   # tuned in May',
    '    params: { tier: "pro", n: 1 }',
    '    levels:',
    '    - low # rare',
    '    # Pages someone.',
    '    - high',
    '    note: >',
    '        Folded over',
    '        two lines.',
    '    empty: {} # later',
    '',
  ].join('\n');
  const at = (...path) => ['risk', ...path];

  test.each([
    [{ op: 'set', path: at('floor'), value: 0.05 }, '0.7', '0.05'],
    [
      { op: 'set', path: at('floor'), value: 'a\nb' },
      '0.7   # tuned in May',
      '|-   # tuned in May\n        a\n        b',
    ],
    [{ op: 'set', path: at('params', 'tier'), value: 'free' }, '"pro"', '"free"'],
    [{ op: 'set', path: at('params', 'n'), value: '${params.x}' }, 'n: 1', 'n: "${params.x}"'],
    [{ op: 'set', path: at('note'), value: 'Folded over three lines.\n' }, 'two', 'three'],
    [
      { op: 'set', path: at('note'), value: 'Folded over two lines.\nMore.\n' },
      'lines.',
      'lines.\n\n        More.',
    ],
    [{ op: 'rename', path: at('floor'), name: '404' }, 'floor', '"404"'],
    [{ op: 'insert', path: at('levels', 2), value: 'true' }, '- high', '- high\n    - "true"'],
    [
      { op: 'insert', path: at('empty', 'a'), value: { b: null } },
      '{} # later',
      '# later\n        a:\n            b: null',
    ],
    [
      { op: 'move', from: at('levels', 1), path: at('levels', 0) },
      '- low # rare\n    # Pages someone.\n    - high',
      '# Pages someone.\n    - high\n    - low # rare',
    ],
    [{ op: 'remove', path: at('levels', 1) }, '\n    # Pages someone.\n    - high', ''],
    [{ op: 'remove', path: at('params', 'n') }, ', n: 1', ''],
  ])('%j changes only its own text', (edit, before, after) => {
    expect(edited(open(text), edit)).toBe(text.replace(before, () => after));
  });
});

test('an alias is read, follows its anchor, and is not edited through', () => {
  const shared = open('a: &base\n  x: 1\nb: *base\n');
  expect(parse(edited(shared, { op: 'set', path: ['a', 'x'], value: 2 }))).toEqual({
    a: { x: 2 },
    b: { x: 2 },
  });
  expect(() => edited(shared, { op: 'set', path: ['b', 'x'], value: 2 })).toThrow('at "&base", on line 1');
  expect(() => edited(shared, { op: 'remove', path: ['a'] })).toThrow(Refusal);
  expect(edited(shared, { op: 'remove', path: ['b'] })).toBe('a: &base\n  x: 1\n');
  expect(yaml.besidesValue(open('a: &b "#" # one\nc: *b\n').parsed)).toEqual([
    '1 comment, on line 1.',
    expect.stringContaining('Line 2: the alias *b'),
  ]);
});

test('yes and no are text, true is a key, and << does not merge', () => {
  expect(open('yes: no\ntrue: on\n<<: { a: 1 }\n').parsed.node.value).toEqual({
    yes: 'no',
    true: 'on',
    '<<': { a: 1 },
  });
});

const laughs = [
  'a0: &a0 [x, x, x, x, x, x, x, x, x]',
  ...Array.from({ length: 9 }, (_level, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`),
].join('\n');

test.each([
  ['a:\n\tb: 1\n', /has a tab/, { a: { b: 1 } }],
  ['a: Note: this # why\n', /colon and a space/, { a: 'Note: this' }],
  ['```yaml\na: 1\n```\n', /code fence/, { a: 1 }],
  ['a: { b: ${params.x} }\n', /put it in quotes/],
  ['a: 1\n---\nb: 2\n', /second document/],
  ['a: &x [*x]', /inside the value that it refers to/],
  ['# nothing\n', /empty/],
  ['['.repeat(100_000), /200 levels/],
  ['{a: '.repeat(20_000), /200 levels/],
  [laughs, /Aliases expand/],
])('a broken text is explained, and fixed where the fix is clear (%#)', async (text, message, fixed) => {
  const [{ message: said, fixes }] = await diagnose(undefined, open(text));
  expect(said).toMatch(message);
  expect(fixes[0] && parse(edited(open(text), ...fixes[0].changes))).toEqual(fixed);
});

test.each([
  ['decisions:\n  a:\n    type: ‸', ['choice', 'score', 'noul']],
  ['defaults:\n  # note\n  maker: x\n  m‸', ['model: ', 'minConfidence: 0']],
  [
    'decisions:\n  a:\n    parameters:\n      p: { type: enum, v‸ }',
    ['values: ', 'default: ', 'description: '],
  ],
])('%j is completed', (marked, offered) => {
  const caret = marked.indexOf('‸');
  const text = marked.replace('‸', '');
  const typed = /\w*$/.exec(text.slice(0, caret))[0];
  const { snapshot } = applyChanges(open(text.slice(0, caret - typed.length) + text.slice(caret)), [
    splice(caret - typed.length, caret - typed.length, typed),
  ]);
  expect(completionsAt(snapshot, catalog.shape, caret).map((completion) => completion.text)).toEqual(offered);
});

test('a copy has no anchors, so the aliases below it stay with the original', () => {
  const entry = (name, [whole, list, word, item]) =>
    `${name}:${whole}\n  list:${list} # R&D\n  - ${word}low & slow\n  row: [${item}x, "&y"]\n`;
  const [original, uses] = [entry('a', [' &a', ' &l', '&w ', '&i ']), 'z: [*a, *l, *w, *i]\n'];
  expect(edited(open(original + uses), { op: 'copy', from: ['a'], path: ['b'], before: 'z' })).toBe(
    original + entry('b', ['', '', '', '']) + uses,
  );
});

test.each([
  ['a:\n  x: 1\nb:\n  x: 1\nc: { x: 1 }\n', 'd:\n  x: 2\n'],
  ['a:\n  x: 1\nc: { x: 1 }\n', 'd:\n  x: 2\n'],
  ['a: { x: 1 }\nb: { x: 1 }\nc:\n  x: 1\n', 'd: { x: 2 }\n'],
])('a new entry in %j has the style of most of its siblings', (text, added) => {
  expect(edited(open(text), { op: 'insert', path: ['d'], value: { x: 2 } })).toBe(text + added);
});

test('a line that begins with a colon is read again with the block that takes it in', () => {
  const { snapshot } = applyChanges(open('a:\n  t:\n    one\n    : \n  n: 1\n'), [splice(7, 7, ' |')]);
  expect(snapshot.parsed.node.value).toEqual({ a: { t: 'one\n: \n', n: 1 } });
});

test.each(['', '# About the file\n', '---\n'])(
  'after %j, a fence inside a text hides no error',
  async (head) => {
    const text = `${head}a: 1\nb: |\n  \`\`\`js\n  run()\n  \`\`\`\nc: Note: this\n`;
    expect(await diagnose(undefined, open(text))).toMatchObject([
      { message: expect.stringContaining('colon and a space') },
    ]);
  },
);

test.each(['omap', 'pairs'])('!!%s is a plain list, even in YAML 1.1', (tag) => {
  expect(open(`%YAML 1.1\n---\na: !!${tag}\n  - b: 1\n`).parsed.node.value).toEqual({ a: [{ b: 1 }] });
});

test.each([1023, 1024, 1025])('a key of %i characters is printed as YAML that reads the same', (length) => {
  const key = 'k'.repeat(length);
  const value = { [key]: [{ [key]: 'a\nb', c: { [key]: 1 } }] };
  expect(open(yaml.print(snapshotOf(value).parsed.node)).parsed?.node.value).toEqual(value);
});

test('any text is written, as a key and as a value, so that YAML 1.1 and 1.2 both read it as that text', () => {
  const pieces = ['0', '1', '7', '30', '59', ':', '_', '.', '-', '+', 'e', 'x', 'b', 'o', 'E'];
  const numberLike = fc.array(fc.constantFrom(...pieces), { maxLength: 5 }).map((parts) => parts.join(''));
  const known = ['yes', 'No', 'ON', 'off', 'y', 'N', '12:30:00', '1_000', '0b11', '017', '<<', '2024-1-5'];
  const dates = ['2024-01-05T10:00:00Z', '2024-01-05 10:00:00.5 +2'];
  for (const word of [...known, ...dates, ...fc.sample(numberLike, seeded(1000))]) {
    const printed = yaml.print(snapshotOf({ [word]: [word] }).parsed.node);
    for (const version of ['1.1', '1.2'])
      expect([...parse(printed, { version, mapAsMap: true })]).toEqual([[word, [word]]]);
  }
});

test('an edit quotes what it writes for YAML 1.1, and leaves the rest as it is', () => {
  const text = 'yes: no\nat: noon\nlist: [on]\n';
  expect(
    edited(
      open(text),
      { op: 'set', path: ['at'], value: '12:30:00' },
      { op: 'rename', path: ['at'], name: 'off' },
      { op: 'insert', path: ['list', 1], value: 'no' },
      { op: 'move', from: ['yes'], path: ['yes'] },
    ),
  ).toBe('"off": "12:30:00"\nlist: [on, "no"]\nyes: no\n');
});

test('removing an anchor that is in use is refused, with the place to go to', () => {
  const text = 'first: 1\nshared: &list [a]\nuser: *list\n';
  const from = text.indexOf('[a]');
  expect(() => yaml.splices(createSnapshot(yaml, text).parsed, { op: 'remove', path: ['shared'] })).toThrow(
    expect.objectContaining({ source: { from, to: from } }),
  );
});
