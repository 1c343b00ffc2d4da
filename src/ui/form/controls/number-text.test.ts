import { expect, test } from 'vitest';
import { spellNumber, spellWholeNumber } from './number-text.ts';

test.each([
  ['0.05', '0.05'],
  ['0,5', '0.5'],
  ['.5', '0.5'],
  ['+007', '7'],
  ['1.0', '1.0'],
  ['１２', '12'],
  ['-2e3', '-2e3'],
  ['9007199254740993', '9007199254740993'],
  ['−.5', '-0.5'],
  ['0,125', '0.125'],
  ['1,000', undefined],
  ['10²', undefined],
  ['0.', undefined],
  ['-', undefined],
  ['', undefined],
  ['1e999', undefined],
])('%j is spelt %j', (typed, spelling) => {
  expect(spellNumber(typed)).toBe(spelling);
});

test('in a whole number, a comma only groups thousands', () => {
  expect(['8,000', '8,0', '12'].map(spellWholeNumber)).toEqual(['8000', undefined, '12']);
});
