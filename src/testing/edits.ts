import * as fc from 'fast-check';
import { isWithin } from '../core/document/path.ts';
import { indexOfEntry, nodeAt } from '../core/document/tree.ts';
import { names, values, words } from './odd-json.ts';

export const pathsIn = (node, path = []) => [
  path,
  ...node.entries.flatMap((entry) => pathsIn(entry.node, [...path, entry.segment])),
];

/** Edits that the document allows, so that a refusal is a failure. */
export function editsFor(root) {
  const paths = pathsIn(root);
  const entries = paths.slice(1);
  const members = entries.filter((path) => typeof path.at(-1) === 'string');
  const freeName = (path) => names.filter((name) => indexOfEntry(nodeAt(root, path), name) < 0);
  const slots = fc.constantFrom(...paths.filter((path) => nodeAt(root, path).height > 0)).chain((path) => {
    const { kind, entries: held } = nodeAt(root, path);
    if (kind === 'array') return fc.nat(held.length).map((index) => ({ path: [...path, index] }));
    const before = fc.constantFrom(undefined, ...held.map(({ segment }) => segment));
    return fc.record({ path: freeName(path).map((name) => [...path, name]), before });
  });
  const options = [
    fc.record({ op: fc.constant('set'), path: fc.constantFrom(...paths), value: fc.oneof(words, values) }),
    fc.tuple(slots, values).map(([slot, value]) => ({ op: 'insert', ...slot, value })),
  ];
  if (entries.length > 0) {
    options.push(
      fc.constantFrom(...entries).map((path) => ({ op: 'remove', path })),
      fc
        .tuple(fc.constantFrom('move', 'move', 'copy'), fc.constantFrom(...entries), slots)
        .map(([op, from, slot]) => ({ op, from, ...slot }))
        .filter(({ from, path }) => !isWithin(path.slice(0, -1), from)),
    );
  }
  if (members.length > 0) {
    options.push(
      fc
        .constantFrom(...members)
        .chain((path) => freeName(path.slice(0, -1)).map((name) => ({ op: 'rename', path, name }))),
    );
  }
  return fc.oneof(...options);
}
