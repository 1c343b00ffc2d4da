import { expect, test } from 'vitest';
import { edgePath } from './edge-path.ts';
import { boxWithRowsOf, itemOf, neighbourOf, positionOfKey, positionOfPath } from './navigation.ts';
import { extentOf, viewportAfterResize, viewportShowing, wholeViewport } from './viewport.ts';

function card(key, x, y, rowKeys) {
  const rows = rowKeys.map((rowKey, index) => ({
    item: { kind: 'row', key: rowKey, path: [key, index] },
    x: 0,
    y: 30 + 24 * index,
    width: 200,
    height: 24,
  }));
  const face = { title: { y: 8, height: 20 }, rows, height: 30 + 24 * rows.length };
  return { item: { kind: 'card', key, path: [key] }, x, y, width: 200, height: face.height, face };
}

const scene = { cards: [card(10, 0, 0, [11, 12]), card(20, 0, 100, []), card(30, 250, 0, [31, 32])] };

test.each([
  [undefined, 'ArrowDown', 10],
  [10, 'ArrowDown', 11],
  [12, 'ArrowDown', 20],
  [20, 'ArrowUp', 12],
  [10, 'ArrowUp', undefined],
  [12, 'ArrowRight', 32],
  [30, 'ArrowLeft', 10],
  [32, 'ArrowRight', undefined],
  [11, 'PageDown', 20],
  [32, 'Escape', 30],
  [11, 'End', 30],
])('from item %s, %s leads to %s', (from, key, to) => {
  const next = neighbourOf(scene, positionOfKey(scene, from), key);
  expect(next && itemOf(next).key).toBe(to);
});

test('a path selects the innermost item that is drawn', () => {
  expect(itemOf(positionOfPath(scene, [30, 1, 'text'])).key).toBe(32);
  expect(itemOf(positionOfPath(scene, [30, 'title'])).key).toBe(30);
});

test('the box to reveal for a card has its header, and its rows up to a height', () => {
  const heightOf = (key, maxHeight) => boxWithRowsOf(positionOfKey(scene, key), maxHeight).height;
  expect([0, 60, 300].map((maxHeight) => heightOf(10, maxHeight))).toEqual([30, 60, 78]);
  expect(heightOf(11, 300)).toBe(24);
});

const pane = { width: 800, height: 600 };

test('showing a box scrolls no more than it must, and zooms in only if it could not be read', () => {
  const viewport = { x: 16, y: 16, zoom: 1 };
  const box = { x: 0, y: 100, width: 200, height: 24 };
  expect(viewportShowing(box, viewport, pane)).toEqual(viewport);
  expect(viewportShowing({ ...box, y: 1000 }, viewport, pane)).toEqual({ x: 16, y: -440, zoom: 1 });
  expect(viewportShowing(box, { ...viewport, zoom: 0.1 }, pane).zoom).toBe(1);
});

test('a scene that has become shorter is scrolled back into view', () => {
  const viewport = viewportAfterResize({ x: -300, y: -5000, zoom: 1 }, { width: 700, height: 1000 }, pane);
  expect(viewport).toEqual({ x: 16, y: -416, zoom: 1 });
});

test('fitting centres a tall scene, and enlarges a small one to a place that panning keeps', () => {
  expect(wholeViewport({ width: 400, height: 1136 }, pane)).toEqual({ x: 300, y: 16, zoom: 0.5 });
  const small = { width: 100, height: 100 };
  expect(wholeViewport(small, pane)).toEqual({ x: 300, y: 16, zoom: 2 });
  expect(extentOf(small, pane)[0][0]).toBeLessThanOrEqual(-300 / 2);
});

test('an edge has round corners and a head, even if its route repeats a point', () => {
  const route = [
    [0, 0],
    [0, 40],
    [0, 40],
    [50, 40],
  ].map(([x, y]) => ({ x, y }));
  expect(edgePath(route)).toEqual({ line: 'M0 0L0 32Q0 40 8 40L48 40', head: 'M44 36L48 40L44 44' });
});
