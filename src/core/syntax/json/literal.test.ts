import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exampleText, snapshotOf } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { applyChanges } from '../../document/apply-changes.ts';
import { currentTree } from '../../document/snapshot.ts';
import { applySplice, splice } from '../../document/splice.ts';

const layoutOf = (snapshot) =>
  JSON.stringify([currentTree(snapshot)?.start, currentTree(snapshot)?.node], (name, value) =>
    name === 'key' ? undefined : value,
  );

test('typing inside strings gives the tree of a fresh parse, and can be taken back', () => {
  const text = exampleText('new.rules.json');
  const key = fc.tuple(
    fc.integer({ min: -2, max: 3 }),
    fc.nat(1),
    fc.constantFrom('a', 'a', ' ', '', '"', '\\', '\\n', '日', '", "b": "'),
  );
  let shortcuts = 0;
  fc.assert(
    fc.property(fc.noBias(fc.nat(text.length)), fc.array(key), (start, keys) => {
      let [snapshot, caret] = [snapshotOf(text), start];
      for (const [step, length, insert] of keys) {
        caret = Math.max(0, Math.min(caret + step, snapshot.text.length - length));
        const { snapshot: next, inverse } = applyChanges(snapshot, [splice(caret, caret + length, insert)]);
        expect(layoutOf(next)).toBe(layoutOf(snapshotOf(next.text)));
        expect(inverse.reduce(applySplice, next.text)).toBe(snapshot.text);
        shortcuts += Number(next.around !== undefined);
        snapshot = next;
      }
    }),
    seeded(),
  );
  expect(shortcuts).toBeGreaterThan(50);
});
