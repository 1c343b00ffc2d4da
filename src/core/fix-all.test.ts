import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { catalog } from '../contracts/catalog/index.ts';
import { ruleset } from '../contracts/ruleset/index.ts';
import { altered, diagnose, edited } from '../testing/documents.ts';
import { rule, rulesetOf, step } from '../testing/rulesets.ts';
import { inOneSplice, safeFixes } from './fix-all.ts';
import { json } from './json/syntax.ts';
import { createSnapshot } from './snapshot.ts';
import { yaml } from './yaml/syntax.ts';

const faulty = rulesetOf(
  Array.from({ length: 12 }, (_step, index) =>
    step(`s${index}`, {
      intnet: 'Why',
      rules: [rule('same', { severity: 'Critical', references: [{ label: 'A', file: 'a', line: '12' }] })],
    }),
  ),
);

test.each([
  ['JSON', json, JSON.stringify(faulty, undefined, '\t')],
  ['YAML', yaml, stringify(faulty)],
  ['quoted YAML', yaml, stringify(faulty, { defaultStringType: 'QUOTE_SINGLE' })],
])('in %s, many fixes at once give the text that they give one by one', async (_name, syntax, text) => {
  const snapshot = createSnapshot(syntax, text);
  const fixes = safeFixes(await diagnose(ruleset, snapshot));
  const { change, fixed } = inOneSplice(snapshot, fixes);
  expect(fixed).toBe(47);
  expect(edited(snapshot, change)).toBe(edited(snapshot, ...fixes.flatMap(({ changes }) => changes)));
});

test('two misspellings of one key do not become a repeated key', async () => {
  const snapshot = createSnapshot(json, JSON.stringify({ lable: 'One', labl: 'Two', ...faulty }));
  const { change } = inOneSplice(snapshot, safeFixes(await diagnose(ruleset, snapshot)));
  expect((await diagnose(ruleset, edited(snapshot, change))).map(({ code }) => code)).not.toContain(
    'syntax/repeated-key',
  );
});

test('of two fixes that each set the same text, one waits', async () => {
  const document = altered('forum.catalog.yaml', ({ decisions }) => {
    decisions.pick_board.instructions = '${standing} ${earlier_posts} ${params.instructions}';
  });
  const found = await diagnose(catalog, document);
  expect([found.length, safeFixes(found).length]).toEqual([2, 1]);
});
