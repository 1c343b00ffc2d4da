import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdit } from '../../../core/document/apply-edit.ts';
import { Refusal } from '../../../core/document/edit.ts';
import { locationAt, rootLocation } from '../../../core/schema/location.ts';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { edited } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { looseMarkdown, oddMarkdown } from '../../../testing/odd-markdown.ts';
import { pack } from '../index.ts';
import { emptyItemComment } from './empty-item-comment.ts';
import { markdown } from './syntax.ts';

const open = (text) => createSnapshot(markdown, text);
const read = (text) => open(text).parsed.node.value;
const set = (path, value) => ({ op: 'set', path, value });
const insert = (path, value) => ({ op: 'insert', path, value });
const remove = (...path) => ({ op: 'remove', path });
const move = (name, from, to) => ({ op: 'move', from: [name, from], path: [name, to] });
const file = (index, name) => ['relevant_files', index, name];
const snippet = (name) => ['relevant_snippets', 0, name];

test.each([
  [set(['goal'], 'Bread\nfor ten'), 'for all', 'for ten'],
  [set(['goal'], 'Cake'), 'Bread\n# aside\nfor all', 'Cake\n# aside'],
  [set(['constraints', 0], 'Use rye dark sifted twice'), 'sifted', 'sifted twice'],
  [set(['constraints', 0], 'Use spelt dark sifted'), 'rye', 'spelt'],
  [set(['constraints', 0], 'Use rye  dark sifted'), 'rye\n    * dark', 'rye  dark'],
  [set(['observed_errors', 0], 'Burnt '), '', ''],
  [set(['test_commands', 0], 'make '), '', ''],
  [set(['discovery', 'status'], 'found'), 'PARTIAL', 'found'],
  [remove('discovery', 'note'), ': the pantry', ''],
  [insert(file(0, 'create'), true), '-- heat', '-- (new) heat'],
  [insert(file(3, 'create'), true), 'tin.ts', 'tin.ts -- (new)'],
  [insert(file(3, 'reason'), 'shape'), 'tin.ts', 'tin.ts -- shape'],
  [insert(file(3, 'lines'), '1-2'), 'tin.ts', 'tin.ts:1-2'],
  [insert(file(2, 'lines'), '1-2'), '`clock.ts`', '`clock.ts` (lines 1-2)'],
  [set(file(1, 'lines'), '4-6'), 'line 4', 'line 4-6'],
  [set(file(0, 'path'), 'my oven.ts'), 'oven.ts:3-9', '`my oven.ts:3-9`'],
  [set(file(2, 'create'), false), '(NEW) ', ''],
  [remove(...file(0, 'lines')), ':3-9', ''],
  [remove(...file(1, 'lines')), ' (line 4)', ''],
  [remove(...file(1, 'reason')), ': kneads\n  - slowly', ''],
  [remove(...file(2, 'reason')), ' ticks', ''],
  [remove(...snippet('language')), '~~~~ts', '~~~~'],
  [set(snippet('lines'), '5-5'), ':3-3', ':5-5'],
  [set(snippet('content'), '~~~~'), '~~~~ts\nheat()\n~~~~', '```ts\n~~~~\n```'],
  [set(['previous_attempts', 0, 'summary'], ''), 'Waited ', ''],
  [insert(['previous_attempts', 1, 'outcome'], 'no'), 'Asked', 'Asked -- outcome: no'],
  [remove('constraints', 1), '* No salt\n  at all\n', ''],
  [remove('constraints', 2), '\n\n* Be quick', ''],
  [move('constraints', 1, 3), /(\* No salt\n {2}at all)\n([^]*Be quick)/, '$2\n$1'],
  [move('constraints', 1, 0), /(\* Use rye[^]*sifted)\n(\* No salt\n {2}at all)/, '$2\n$1'],
  [remove('relevant_snippets', 0), /\n### [^]*Hot\./, ''],
])('%j respells nothing else', (edit, before, after) => {
  expect(edited(open(looseMarkdown), edit)).toBe(looseMarkdown.replace(before, after));
});

test('prose that follows a removed item does not come to wrap from the item above', () => {
  expect(edited(open('## constraints\n- a\n- b\n\nProse\n'), remove('constraints', 1))).toBe(
    '## constraints\n- a\n\nProse\n',
  );
});

test.each([
  ['constraints', '', []],
  ['repo_rules', '', []],
  ['previous_attempts', { summary: '' }, ['summary']],
])(
  '%s can begin with one empty item, which leaves no trace once it is filled in or removed',
  (name, item, inner) => {
    for (const [before, after] of [
      ['## task\nT\n', ''],
      ['## task\nT\n', '## expected_output\nE\n'],
    ]) {
      const begun = open(edited(open(before + after), insert([name], [item])));
      expect(read(begun.text)[name]).toEqual([item]);
      expect(begun.text.match(/^[-*]/gm)).toHaveLength(1);
      expect(markdown.findings(begun.parsed).map(({ code }) => code)).toEqual(['pack/no-title']);
      expect(edited(begun, set([name, 0, ...inner], 'x'))).toBe(
        begun.text.replace(`\n${emptyItemComment}`, 'x'),
      );
      expect(read(edited(begun, insert([name, 1], item)))[name]).toEqual([item, item]);
      expect(read(edited(begun, insert(['test_commands'], ['make'])))[name]).toEqual([item]);
      expect(edited(begun, remove(name, 0))).not.toContain(emptyItemComment);
    }
  },
);

test('the version cannot be removed, and the refusal says why', () => {
  expect(() => edited(open(looseMarkdown), remove('version'))).toThrow('Markdown always means version 1.');
});

const textsIn = (node, path = []) =>
  node.kind === 'string' && !['lines', 'status'].includes(path.at(-1))
    ? [[path, node.value]]
    : node.entries.flatMap((entry) => textsIn(entry.node, [...path, entry.segment]));

test('a letter typed anywhere in any text adds that letter and nothing else', () => {
  for (const [path, words] of textsIn(open(looseMarkdown).parsed.node)) {
    for (let at = 0; at <= words.length; at += 1) {
      const edit = set(path, `${words.slice(0, at)}語${words.slice(at)}`);
      const after = edited(open(looseMarkdown), edit);
      expect(read(after)).toEqual(applyEdit(read(looseMarkdown), edit));
      expect(after.replace('語', '')).toBe(looseMarkdown);
    }
  }
});

const valueAt = (root, path) => path.reduce((value, segment) => value?.[segment], root);

function readUnlessRefused(text, edit) {
  try {
    return read(edited(open(text), edit));
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

test('in any text, an edit reads as it should, and few are refused', () => {
  const [tried, refused] = [{}, {}];
  fc.assert(
    fc.property(oddMarkdown, fc.nat(), (text, choice) => {
      const texts = textsIn(open(text).parsed.node);
      const [path, words] = texts[choice % texts.length] ?? [];
      if (!path) return;
      const item = path.slice(0, 2);
      const fresh = {
        relevant_files: { path: 'x' },
        relevant_snippets: { path: 'x', content: 'x' },
        previous_attempts: { summary: 'x' },
      };
      const edits = [
        set(path, `${words}x`.trim()),
        ...(typeof item[1] === 'number' ? [remove(...item), insert(item, fresh[path[0]] ?? 'x')] : []),
      ];
      for (const edit of edits) {
        tried[edit.op] = (tried[edit.op] ?? 0) + 1;
        const after = readUnlessRefused(text, edit);
        if (!after) {
          refused[edit.op] = (refused[edit.op] ?? 0) + 1;
          continue;
        }
        const [got, wanted] =
          edit.op === 'remove'
            ? [after[path[0]].length, read(text)[path[0]].length - 1]
            : [valueAt(after, edit.path), edit.value];
        expect(got).toEqual(wanted);
      }
    }),
    seeded(800),
  );
  // These texts are full of open fences and stray headings. In a valid pack no such edit is refused.
  for (const [op, limit] of Object.entries({ set: 0.02, insert: 0.02, remove: 0.1 })) {
    expect(tried[op]).toBeGreaterThan(200);
    expect((refused[op] ?? 0) / tried[op]).toBeLessThan(limit);
  }
});

test('emptying a text keeps its box: the value stays, or the form removes it only when the box is left', () => {
  const { node } = open(looseMarkdown).parsed;
  const paths = textsIn(node)
    .map(([path]) => path)
    .filter((path) => !locationAt(rootLocation(pack.shape, node.value), path).shape.hint.goesWhenEmpty);
  const notKept = paths.filter(
    (path) => valueAt(readUnlessRefused(looseMarkdown, set(path, '')), path) !== '',
  );
  // A refusal leaves the box as it is too.
  expect(notKept).toEqual([file(1, 'path')]);
  expect(() => edited(open(looseMarkdown), set(file(1, 'path'), ''))).toThrow('lines without a path');
});
