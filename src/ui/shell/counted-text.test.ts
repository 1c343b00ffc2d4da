import { expect, test } from 'vitest';
import { createSnapshot } from '../../core/document/snapshot.ts';
import { json } from '../../core/syntax/json/syntax.ts';
import { exampleText, registry } from '../../testing/documents.ts';
import { countedText } from './counted-text.ts';

test.each([
  ['ruleset', 'new.rules.json'],
  ['pack', 'new.pack.json'],
])('a %s has a text to count only once it has parsed', async (id, example) => {
  const textOf = (text) => countedText(registry.byId(id).preview, createSnapshot(json, text).parsed);
  expect(await textOf('{ "version": ')).toBeUndefined();
  expect(await textOf(exampleText(example))).toMatch(/\w/);
});
