import { expect, test } from 'vitest';
import { formatDecimal } from '../format-decimal.ts';
import { floorAfterKey, floorSteps, nearestFloor } from './floor-steps.ts';

test('arrows visit every hundredth, each written with two decimals at most', () => {
  for (const [step, floor] of floorSteps.entries()) {
    expect(String(floor)).toMatch(/^(0|1|0\.\d\d?)$/);
    expect(floorAfterKey(floor, 'ArrowRight')).toBe(floorSteps[step + 1] ?? 1);
    expect(floorAfterKey(floor, 'ArrowLeft')).toBe(floorSteps[step - 1] ?? 0);
  }
});

test.each([
  [0.755, 'ArrowUp', 0.76],
  [0.755, 'ArrowDown', 0.75],
  [0.95, 'PageUp', 1],
  [0.57, 'PageDown', 0.47],
  [0.3, 'Home', 0],
  [0.3, 'End', 1],
  [0.3, 'Tab', undefined],
])('from %d, %s gives %d', (floor, key, next) => expect(floorAfterKey(floor, key)).toBe(next));

test('a pointer beyond the plot stops at its end', () => {
  expect([-0.4, 0.5649, 1.7].map(nearestFloor)).toEqual([0, 0.56, 1]);
});

test('a floor between two steps is shown unrounded', () => {
  expect([0.7, 0.755, 1].map(formatDecimal)).toEqual(['0.70', '0.755', '1.00']);
});
