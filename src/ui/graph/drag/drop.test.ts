import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWithin, parentOf } from '../../../core/document/path.ts';
import { planMoves } from '../../../core/document/plan-moves.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { smallGraph } from '../../../testing/small-graph.ts';
import { itemsOf } from '../selection/items.ts';
import { branchTargetAt, dropAt } from './drop.ts';

const graph = smallGraph();
const drop = (names, place, { model, scene, named, at } = graph) =>
  dropAt(model, scene, names.split(' ').map(named), at(...place));

test.each([
  ['a0', ['c1', 0.5, 0.2], 'Before c1', 'groups/1/cards/0/rows/1'],
  ['a0', ['c1', 0.5, 0.8], 'After c1', 'groups/1/cards/0/rows/2'],
  ['a0', ['C', 0.5, 0.02], 'Before c0', 'groups/1/cards/0/rows/0'],
  ['a0', ['Q', 0.5, 0.01], 'Before c0', 'groups/1/cards/0/rows/0'],
  ['a0', ['s2', 0.5, 0.9], 'After s2', 'groups/0/cards/0/cards/0/rows/3'],
  ['a0', ['g1', 0.1, 0.2], 'Before g1', 'banner/rows/1'],
  ['a0 a2', ['a0', 0.5, 0.9], 'After a0', 'groups/0/cards/0/rows/1'],
  ['B', ['C', 0.5, 0.1], 'Before C', 'groups/1/cards/0'],
  ['B', ['C', 0.5, 0.5], 'Into C', 'groups/1/cards/0/cards/0'],
  ['B', ['C', 0.5, 0.9], 'After C', 'groups/1/cards/1'],
  ['B', ['Q', 0.5, 0.99], 'After D', 'groups/1/cards/2'],
  ['B', ['T', 0.5, 0.1], 'Before T', 'groups/0/cards/0/cards/1'],
  ['B', ['Z'], 'Into Z', 'groups/3/cards/0'],
  ['S', ['B', 0.5, 0.1], 'Before B', 'groups/0/cards/1'],
  ['R', ['P', 0.2], 'Before P', 'groups/0'],
  ['P', ['c1', 0.8], 'After Q', 'groups/2'],
])('%s held at %j goes “%s”', (names, place, words, gap) => {
  const found = drop(names, place);
  expect([found?.label, found?.gap.join('/')]).toEqual([words, gap]);
});

test.each([
  ['a1', ['a0', 0.5, 0.9]],
  ['a0 a1', ['a2', 0.5, 0.1]],
  ['a0', ['Z']],
  ['A', ['S']],
  ['Q', ['P', 0.9]],
  ['B', ['Z', 0.5, 20]],
])('%s held at %j stays', (names, place) => expect(drop(names, place)).toBeUndefined());

test('groups in one column are passed from top to bottom', () => {
  const narrow = smallGraph({ pane: { width: 380, height: 800 } });
  expect([0.1, 0.9].map((down) => drop('Z', ['Q', 0.9, down], narrow).label)).toEqual([
    'Before Q',
    'After Q',
  ]);
});

test('a row goes to the end of a card that shows only its title', () => {
  expect(drop('a0', ['C'], smallGraph({ detail: 'titles' })).gap).toEqual(graph.named('C').rowGap);
});

test('any drop moves something, to a list of its kind that is outside it', () => {
  const { model, scene } = graph;
  const selections = fc.constantFrom('group', 'card', 'row').chain((kind) =>
    fc.subarray(
      itemsOf(model).filter((item) => item.kind === kind && !['G', 'S', 'T'].includes(item.text)),
      { minLength: 1, maxLength: 3 },
    ),
  );
  const points = fc.record({ x: fc.nat(Math.round(scene.width)), y: fc.nat(Math.round(scene.height)) });
  const property = fc.property(selections, points, (items, point) => {
    const gap = dropAt(model, scene, items, point)?.gap;
    fc.pre(gap !== undefined);
    const paths = items.map(({ path }) => path);
    expect(gap.at(-2)).toBe(`${items[0].kind}s`);
    expect(paths.filter((path) => isWithin(parentOf(gap), path))).toEqual([]);
    expect(planMoves(paths, gap).edits).not.toEqual([]);
  });
  fc.assert(property, seeded());
});

test('a branch leads to the innermost card or group, and not to its own card or the banner', () => {
  const { model, scene, named, at } = graph;
  const places = [['s1'], ['Q', 0.5, 0.01], ['b1'], ['G']];
  expect(places.map((place) => branchTargetAt(model, scene, named('B'), at(...place))?.item.text)).toEqual([
    'S',
    'Q',
    undefined,
    undefined,
  ]);
});
