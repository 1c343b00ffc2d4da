import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { applySplice } from '../../../core/document/splice.ts';
import { edited, example } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { looseMarkdown } from '../../../testing/odd-markdown.ts';
import { printPack } from './print.ts';
import { markdown } from './syntax.ts';

const open = (text) => createSnapshot(markdown, text);

/** The text after edits whose paths all refer to `text`. */
function batched(text, edits) {
  const { parsed } = open(text);
  const splices = edits.flatMap((edit) => markdown.quickSplices(parsed, edit));
  expect(splices).not.toContain(undefined);
  const sorted = splices.toSorted((a, b) => a.from - b.from);
  expect(sorted.filter(({ from }, index) => from < sorted[index - 1]?.to)).toEqual([]);
  return sorted.reduceRight(applySplice, text);
}

function editsOf(text) {
  const lists = Object.entries(open(text).parsed.node.value).filter(([, value]) => Array.isArray(value));
  return lists.flatMap(([name, items]) =>
    items.flatMap((item, index) => {
      const path = [name, index];
      const members = typeof item === 'string' ? [] : Object.keys(item);
      return [
        { op: 'insert', path, value: item },
        { op: 'insert', path: [name, index + 1], value: item },
        ...(index > 0 ? [{ op: 'remove', path }] : []),
        ...(typeof item === 'string' ? [{ op: 'set', path, value: `${item} 語` }] : []),
        ...members
          .filter((member) => !['lines', 'create'].includes(member))
          .map((member) => ({ op: 'set', path: [...path, member], value: 'a/b' })),
        ...(members.includes('lines') ? [{ op: 'remove', path: [...path, 'lines'] }] : []),
        ...(name === 'relevant_files' && !item.reason
          ? [{ op: 'insert', path: [...path, 'reason'], value: 'why' }]
          : []),
      ];
    }),
  );
}

test.each([looseMarkdown, printPack(example('csv-export.pack.json'))])(
  'a quick splice gives the same text as the verified one (%#)',
  (text) => {
    for (const edit of editsOf(text)) expect(batched(text, [edit])).toBe(edited(open(text), edit));
  },
);

test.each([1, 2])('several inserts at index %d are written in order', (index) => {
  const edits = ['x', 'y'].map((value) => ({ op: 'insert', path: ['constraints', index], value }));
  expect(batched('## constraints\n* a\n* b\n', edits)).toBe(
    index === 1 ? '## constraints\n* a\n* x\n* y\n* b\n' : '## constraints\n* a\n* b\n* x\n* y\n',
  );
});

test('removals of any items do not overlap, and give the same text as one at a time', () => {
  const item = fc.tuple(fc.constantFrom('\n', '\n\n'), fc.constantFrom('', '\n  wrapped'), fc.boolean());
  fc.assert(
    fc.property(fc.array(item, { maxLength: 6 }), (items) => {
      const text = `## constraints\n- first${items.map(([gap, tail], index) => `${gap}- n${index}${tail}`).join('')}\n\n## goal\nG`;
      const edits = items
        .flatMap(([, , goes], index) => (goes ? { op: 'remove', path: ['constraints', index + 1] } : []))
        .toReversed();
      expect(batched(text, edits)).toBe(edits.reduce((sofar, edit) => edited(open(sofar), edit), text));
    }),
    seeded(200),
  );
});

test.each([
  { op: 'insert', path: ['relevant_files', 0], value: { path: 'a.ts' } },
  { op: 'insert', path: ['constraints', 1], value: '' },
  { op: 'insert', path: ['constraints', 1], value: 'two\nlines' },
  { op: 'insert', path: ['constraints', 5], value: 'far' },
  { op: 'remove', path: ['constraints', 0] },
  { op: 'set', path: ['constraints', 0, 'name'], value: 'x' },
])('%j is left to the verified path', (edit) => {
  const { parsed } = open('## constraints\n- a\n## relevant_files\n(none)\n');
  expect(markdown.quickSplices(parsed, edit)).toBeUndefined();
});
