import { expect, test } from 'vitest';
import { fromText } from '../core/file/codec.ts';
import { openDocument } from './documents.ts';
import { showPane, studio } from './store.ts';

test.each(['{}', '{ broken'])('a narrow window opens %s on the form, not on the last tab', (text) => {
  openDocument('first.json', fromText('{}'));
  showPane('changes');
  openDocument('second.json', fromText(text));
  expect(studio.getState().front).toBe('form');
});
