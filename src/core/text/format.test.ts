import { expect, test } from 'vitest';
import { withArticle } from './format.ts';

test.each([
  'a user',
  'a URL',
  'a UUID',
  'a unit',
  'a step',
  'an upstream',
  'an uninstaller',
  'an item',
  'an AWS key',
])('the article follows the sound: %s', (phrase) => {
  expect(withArticle(phrase.replace(/^an? /, ''))).toBe(phrase);
});
