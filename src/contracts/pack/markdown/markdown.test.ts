import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyEdit } from '../../../core/document/apply-edit.ts';
import { differences } from '../../../core/document/differences.ts';
import { UnsupportedBySyntax } from '../../../core/document/edit.ts';
import { isWithin } from '../../../core/document/path.ts';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { nodeAt } from '../../../core/document/tree.ts';
import { diagnose, edited, example, misplacedNodes, snapshotOf } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { oddMarkdown } from '../../../testing/odd-markdown.ts';
import { pack } from '../index.ts';
import { emptyItemComment } from './empty-item-comment.ts';
import { printPack } from './print.ts';
import { markdown } from './syntax.ts';

const open = (text) => createSnapshot(markdown, text);
const read = (text) => open(text).parsed.node.value;
const brief = (more = '', constraints = '- Be brief.') =>
  `# Context Pack\n## task\nBake\n## goal\nBread\n## constraints\n${constraints}\n## relevant_files\n* oven.ts:3 -- heat\n## expected_output\nA loaf\n${more}`;

test.each([
  ['constraints', '- a\n  - b\n1. lost\n* c\nlost too', ['a b', 'c']],
  [
    'relevant_files',
    '- `a b.ts` (line 3): (NEW) - why\n- c.ts:1-2 so\n- `d:7` (lines 1-2)',
    [
      { path: 'a b.ts', lines: '3-3', create: true, reason: 'why' },
      { path: 'c.ts', lines: '1-2', reason: 'so' },
      { path: 'd', lines: '1-2' },
    ],
  ],
  [
    'relevant_snippets',
    '### a.py\nplain\n### `b.md`\n~~~~md\n## kept\n~~~~\nlost',
    [
      { path: 'a.py', content: 'plain' },
      { path: 'b.md', language: 'md', content: '## kept' },
    ],
  ],
  [
    'relevant_snippets',
    '### `a.md`\n```\nx\n### y\n```',
    [
      { path: 'a.md', content: '```\nx' },
      { path: 'y', content: '```' },
    ],
  ],
  ['observed_errors', '- lost\n```\none\n```\n```\ntwo\n\n```', ['one', 'two']],
  ['test_commands', '- `make`\n- make all', ['make', 'make all']],
  [
    'previous_attempts',
    '- Waited -- Outcome: nothing\n- Asked',
    [{ summary: 'Waited', outcome: 'nothing' }, { summary: 'Asked' }],
  ],
  ['discovery', 'PARTIAL: half\nof it', { status: 'partial', note: 'half\nof it' }],
  ['task', '\n  one\n# lost\ntwo \n', 'one\ntwo'],
])('%s reads %j as ludi-agent-kit does', (name, body, value) => {
  expect(read(`ignored\n## ${name}\n${body}\n`)).toEqual({ version: 1, [name]: value });
});

test('a snippet that holds a code fence gets a longer one', () => {
  const relevant_snippets = [{ path: 'README.md', language: 'md', content: '```sh\nmake\n```' }];
  const text = printPack({ relevant_snippets });
  expect(text).toContain('````md\n```sh\nmake\n```\n````\n');
  expect(read(text).relevant_snippets).toEqual(relevant_snippets);
});

test('printing and then reading gives the same pack, or the difference was listed with its cause', () => {
  const words = fc
    .array(
      fc.constantFrom(
        'a',
        '日本語',
        ' ',
        '\n',
        '`',
        '```',
        '## goal',
        '# t',
        '### s',
        '- ',
        ':12',
        '(new)',
        ' — outcome: ',
        '\r',
      ),
      { minLength: 1, maxLength: 4 },
    )
    .map((parts) => parts.join(''));
  const list = (item) => fc.array(item, { maxLength: 2 });
  const lines = fc.constant('3-9');
  const packs = fc.record(
    {
      task: words,
      goal: words,
      constraints: list(words),
      relevant_files: list(
        fc.record({ path: words, lines, reason: words, create: fc.boolean() }, { requiredKeys: ['path'] }),
      ),
      expected_output: words,
      budget: fc.constant({ max_tokens: 9 }),
      discovery: fc.record({ status: fc.constant('none'), note: words }, { requiredKeys: ['status'] }),
      relevant_snippets: list(
        fc.record(
          { path: words, content: words, lines, language: fc.constant('ts') },
          { requiredKeys: ['path', 'content'] },
        ),
      ),
      observed_errors: list(words),
      test_commands: list(words),
      previous_attempts: list(fc.record({ summary: words, outcome: words }, { requiredKeys: ['summary'] })),
    },
    { requiredKeys: ['task', 'goal', 'constraints', 'relevant_files', 'expected_output'] },
  );
  fc.assert(
    fc.property(packs, (value) => {
      const { node } = snapshotOf(value).parsed;
      const [back, listed] = [read(markdown.print(node)), markdown.unrepresentable(node)];
      expect(
        differences({ version: 1, ...value }, back).filter(
          ({ path }) => !listed.some((loss) => isWithin(path, loss.path)),
        ),
      ).toEqual([]);
      // Whatever a field holds, it stays within its own section.
      expect(Object.keys(back)).toEqual(
        expect.arrayContaining(['task', 'goal', 'constraints', 'relevant_files', 'expected_output']),
      );
      expect(back.goal.replace(/[\s`]/g, '')).toBe(value.goal.replace(/[\s`]/g, ''));
    }),
    seeded(500),
  );
});

test('any text is read without a throw, with every node and finding inside it', () => {
  fc.assert(
    fc.property(oddMarkdown, (text) => {
      const { parsed } = open(text);
      expect(misplacedNodes(parsed)).toEqual([]);
      expect(
        markdown.findings(parsed).filter(({ range }) => range.from > range.to || range.to > text.length),
      ).toEqual([]);
    }),
    seeded(1000),
  );
});

describe('edits', () => {
  const loose = brief(
    '## relevant_snippets\n- `oven.ts:3`\n  ```ts\n  heat()\n  ```\n',
    '* one\n\n* two\n  - more',
  );
  test.each([
    [{ op: 'set', path: ['task'], value: 'Bake it ' }, 'Bake\n', 'Bake it\n'],
    [{ op: 'set', path: ['relevant_files', 0, 'reason'], value: 'warmth' }, 'heat\n', 'warmth\n'],
    [
      { op: 'insert', path: ['relevant_files', 0, 'create'], value: true },
      '* oven.ts:3 -- heat',
      '* oven.ts:3 -- (new) heat',
    ],
    [{ op: 'insert', path: ['constraints', 1], value: 'mid' }, '* two', '* mid\n* two'],
    [
      { op: 'insert', path: ['constraints', 2], value: '' },
      '  - more\n',
      `  - more\n* \n${emptyItemComment}\n`,
    ],
    [{ op: 'remove', path: ['relevant_files', 0] }, '* oven.ts:3 -- heat', '(none)'],
    [
      { op: 'move', from: ['constraints', 1], path: ['constraints', 0] },
      '* one\n\n* two\n  - more',
      '* two\n  - more\n* one',
    ],
    [
      { op: 'insert', path: ['discovery'], value: { status: 'found' } },
      '## relevant_files',
      '## discovery\nfound\n## relevant_files',
    ],
    [{ op: 'remove', path: ['goal'] }, '## goal\nBread\n', ''],
  ])('%j touches only its own text', (edit, before, after) => {
    expect(edited(open(loose), edit)).toBe(loose.replace(before, after));
  });

  test.each([
    [{ op: 'insert', path: ['budget'], value: { max_tokens: 5 } }, /budget/],
    [{ op: 'set', path: ['constraints', 0], value: 'two\nlines' }, /line break in a list item/],
    [{ op: 'set', path: ['task'], value: 'a\n## b' }, /is a heading/],
    [{ op: 'set', path: ['relevant_snippets', 0, 'content'], value: 'a\n### b' }, /another snippet/],
    [{ op: 'set', path: ['relevant_files', 0], value: { path: 'a:12' } }, /colon and a number/],
  ])('%j is refused with the reason', (edit, reason) => {
    expect(() => edited(open(loose), edit)).toThrow(UnsupportedBySyntax);
    expect(() => edited(open(loose), edit)).toThrow(reason);
  });

  test('obey the edit law, and leave the other sections alone', () => {
    const paths = (node, path = []) =>
      node.entries.flatMap((entry) => [
        [...path, entry.segment],
        ...paths(entry.node, [...path, entry.segment]),
      ]);
    const texts = [
      loose,
      printPack(example('csv-export.pack.json')),
      brief('## observed_errors\n- E1\n- E2\nprose\n', '- a\nwrapped\n1. n\n- b'),
    ];
    const editsOf = (text) => {
      const { node } = open(text).parsed;
      const all = paths(node).slice(1);
      const items = fc.constantFrom(...all.filter((path) => typeof path.at(-1) === 'number'));
      const words = fc.constantFrom(
        ...all.filter(
          (path) => nodeAt(node, path).kind === 'string' && !['lines', 'status'].includes(path.at(-1)),
        ),
      );
      const gap = (from) => fc.nat(nodeAt(node, [from[0]]).entries.length).map((index) => [from[0], index]);
      return fc.oneof(
        fc.record({ op: fc.constant('set'), path: words, value: fc.constantFrom('x', '日本語', 'a_b.c') }),
        items.map((path) => ({ op: 'remove', path })),
        items.chain((from) =>
          fc.record({ op: fc.constantFrom('move', 'copy'), from: fc.constant(from), path: gap(from) }),
        ),
        items.chain((from) =>
          gap(from).map((path) => ({ op: 'insert', path, value: nodeAt(node, from).value })),
        ),
      );
    };
    const others = (text, name) =>
      text.split(/^(?=## )/m).filter((section) => !section.startsWith(`## ${name}\n`));
    fc.assert(
      fc.property(
        fc.constantFrom(...texts).chain((text) => fc.tuple(fc.constant(text), editsOf(text))),
        ([text, edit]) => {
          const after = edited(open(text), edit);
          expect(read(after)).toEqual(applyEdit(read(text), edit));
          expect(others(after, edit.path[0])).toEqual(others(text, edit.path[0]));
          // A wrapped line goes when its item does, and nothing else that is unread ever goes.
          const wrapsFrom = { 'constraints,0': 'wrapped', 'observed_errors,1': 'prose' };
          const taken = edit.op === 'remove' ? [wrapsFrom[edit.path.join()]] : [];
          expect(
            ['wrapped', '1. n', 'prose'].filter((words) => text.includes(words) && !after.includes(words)),
          ).toEqual(text === texts[2] ? taken.filter(Boolean) : []);
        },
      ),
      seeded(600),
    );
  });
});

test.each([
  ['pack/dropped-text', 7, brief('', '1. Zebra\n- a')],
  ['pack/dropped-text', 8, brief('', '- a\n  Zebra wraps')],
  ['pack/dropped-text', 7, brief('', 'Zebra prose\n\n- a')],
  ['pack/dropped-text', 8, brief('', '- a\n```\nZebra\n\n```')],
  ['pack/dropped-text', 1, `Zebra first\n${brief()}`],
  ['pack/dropped-text', 1, brief().replace('Context Pack', 'Zebra')],
  ['pack/dropped-text', 12, brief('# Zebra\n')],
  ['pack/dropped-text', 13, brief('## discovery\nfound by Zebra\n')],
  ['pack/dropped-text', 13, brief('## observed_errors\n- Zebra\n```\nE\n```\n')],
  ['pack/dropped-text', 13, brief('## relevant_snippets\n### `oven.ts` Zebra\n```\nx\n```\n')],
  ['pack/dropped-text', 17, brief('## relevant_snippets\n### `oven.ts`\n```\nx\n```\nZebra\n')],
  ['pack/unknown-section', 12, brief('## Notes\nZebra\n')],
  ['pack/unknown-section', 4, brief().replace('## goal\nBread', '## Goal\nZebra')],
  ['pack/repeated-section', 12, brief('## constraints\n- Zebra\n')],
  ['pack/no-title', 1, brief('Zebra').replace('# Context Pack\n', '')],
  ['pack/open-fence', 12, brief('```\nZebra\n')],
  ['pack/bad-range', 9, brief('Zebra').replace(':3', ':9-3')],
])('%s is found on line %d, and its fix keeps the words (%#)', async (code, line, text) => {
  const found = await diagnose(pack, open(text));
  expect(found.map((one) => [one.code, one.line])).toEqual([[code, line]]);
  const corrected = open(edited(open(text), ...found[0].fixes[0].changes));
  expect(await diagnose(pack, corrected)).toEqual([]);
  expect(JSON.stringify(corrected.parsed.node.value)).toContain('Zebra');
});
