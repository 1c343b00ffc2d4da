import { expect, test } from 'vitest';
import { sharedStart, visibleRows } from './rows.ts';

const sharedStarts = (...labels) =>
  visibleRows(
    labels.map((label, key) => ({ key, label, path: [key], children: [] })),
    new Set(),
  ).map(sharedStart);

test('labels are split where they start to differ from a neighbor', () => {
  expect(sharedStarts('Check the oven door on Monday', 'Check the oven door on Mars', 'Check it')).toEqual([
    'Check the oven door on ',
    'Check the oven door on ',
    '',
  ]);
  expect(sharedStarts('oven_door_temperature_min', 'oven_door_temperature_max')[0]).toBe(
    'oven_door_temperatu',
  );
});

test('equal labels stay whole', () => {
  expect(sharedStarts('Check the oven door on Monday', 'Check the oven door on Monday')).toEqual(['', '']);
});
