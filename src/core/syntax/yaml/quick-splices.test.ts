import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { editsFor } from '../../../testing/edits.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { oddYaml } from '../../../testing/odd-yaml.ts';
import { createSnapshot } from '../../document/snapshot.ts';
import { applySplice } from '../../document/splice.ts';
import { yaml } from './syntax.ts';

const read = (text) => createSnapshot(yaml, text).parsed;

/** Applies splices that all refer to one text. Those at one offset are written in order. */
const together = (text, splices) =>
  splices
    .toSorted((a, b) => a.from - b.from)
    .toReversed()
    .reduce(applySplice, text);

test('many edits have quick splices, and nearly all of those are the verified ones', () => {
  const samples = fc.sample(
    oddYaml.chain((text) => fc.tuple(fc.constant(text), editsFor(read(text).node))),
    seeded(600),
  );
  const agreements = samples.flatMap(([text, edit]) => {
    const quick = yaml.quickSplices(read(text), edit);
    return quick ? JSON.stringify(quick) === JSON.stringify(yaml.splices(read(text), edit)) : [];
  });
  expect(agreements.length).toBeGreaterThan(200);
  expect(agreements.filter((agrees) => !agrees).length).toBeLessThan(5);
});

test.each(['l:\n  - a # one\n  - b # two\n', 'l: [a, b]\n', 'l: [\n  a, # one\n  b, # two\n]\n'])(
  'several inserts at one index of %j are written in order',
  (text) => {
    for (const index of [0, 1, 2]) {
      const splices = ['p', 'q', 'r'].flatMap((value) =>
        yaml.quickSplices(read(text), { op: 'insert', path: ['l', index], value }),
      );
      expect(read(together(text, splices)).node.value.l).toEqual(
        ['a', 'b'].toSpliced(index, 0, 'p', 'q', 'r'),
      );
    }
  },
);

test('a quick edit reads no more entries of a long list than of a shorter one', () => {
  const entriesRead = (length) => {
    const parsed = read(`l:\n${'  - id: a\n'.repeat(length)}m:\n  - id: b\n`);
    const list = parsed.node.entries[0].node;
    let reads = 0;
    list.entries = new Proxy(list.entries, {
      get(target, name) {
        reads += 1;
        return target[name];
      },
    });
    const at = ['l', length - 2];
    for (const edit of [
      { op: 'set', path: [...at, 'id'], value: 'c' },
      { op: 'rename', path: [...at, 'id'], name: 'name' },
      { op: 'insert', path: at, value: { id: 'c' } },
      { op: 'remove', path: at },
      { op: 'move', from: at, path: ['m', 1] },
      { op: 'copy', from: at, path: ['m', 1] },
    ])
      expect(yaml.quickSplices(parsed, edit)).toBeDefined();
    return reads;
  };
  expect(entriesRead(2000)).toBe(entriesRead(500));
});

test.each([
  'l:\n  - a\n  - b\n  - c\n  - d\n',
  'l:\n  # 1\n  - a\n\n  - b # 2\n\n  - c\n\n  - d\n',
  'l: [a, b, c, d]\n',
])('neighbours in %j can be removed together', (text) => {
  const splices = [0, 1, 2].flatMap((index) =>
    yaml.quickSplices(read(text), { op: 'remove', path: ['l', index] }),
  );
  expect(splices.filter(({ from }, index) => from < splices[index - 1]?.to)).toEqual([]);
  expect(read(together(text, splices)).node.value.l).toEqual(['d']);
});
