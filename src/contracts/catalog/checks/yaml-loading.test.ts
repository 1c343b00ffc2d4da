import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { yaml } from '../../../core/syntax/yaml/syntax.ts';
import { problems } from '../../../testing/documents.ts';
import { catalog } from '../index.ts';

const check = (text) => problems(catalog, createSnapshot(yaml, text));
const withDetail = (detail, more = '') =>
  `version: 1\ndecisions:\n  a:\n    type: noul\n    fallback: false\n    instructions:\n      ask: "\${params.instructions}"\n      detail: ${detail}\n${more}`;
const uses = (alias, times) => Array.from({ length: times }, () => alias).join(', ');

test.each([
  [`[&w word, ${uses('*w', 99)}]`, true],
  [`[&w word, ${uses('*w', 100)}]`, false],
  [`[&w word, &l [${uses('*w', 9)}], ${uses('*l', 9)}]`, true],
  [`[&w word, &l [${uses('*w', 9)}], ${uses('*l', 10)}]`, false],
])('aliases are limited as the loader limits them (%#)', async (detail, loads) => {
  const text = withDetail(detail);
  const load = await Promise.resolve(text)
    .then(parse)
    .then(
      () => true,
      () => false,
    );
  expect(load).toBe(loads);
  const refusal = [
    'catalog/unloadable-yaml',
    expect.stringContaining('/detail/'),
    expect.stringContaining('too often'),
  ];
  expect(await check(text)).toEqual(loads ? [] : [refusal]);
});

test.each([
  ['.inf', 'infinity'],
  ['-1e999', 'infinity'],
  ['.nan', 'not a number'],
  ['!!binary aGk=', 'binary data'],
  ['!!set { a, b }', 'a set'],
  ['!!omap [a: 1]', 'an ordered map'],
  ['!!timestamp 2024-03-01', 'a date'],
])('%s in instructions is refused', async (detail, words) => {
  expect(await check(withDetail(detail))).toEqual([
    ['catalog/unloadable-yaml', '/decisions/a/instructions/detail', expect.stringContaining(words)],
  ]);
});

test('a bare date is refused only in YAML 1.1, and a tag that does not fit is refused too', async () => {
  expect(await check(withDetail('2024-03-01'))).toEqual([]);
  expect((await check(`%YAML 1.1\n---\n${withDetail('2024-03-01')}`))[0][2]).toContain('a date');
  expect((await check(withDetail('!!timestamp soon')))[0][2]).toContain('cannot read');
});

test('what the loader accepts passes', async () => {
  const parameter = '    parameters:\n      p: { type: json, default: [.inf, !!binary aGk=] }\n';
  expect(await check(withDetail('[!!str 1, ".inf", "!!set"]', parameter))).toEqual([]);
  const merged = `version: 1\ndecisions:\n  a: &a\n    type: noul\n    fallback: false\n  b:\n    <<: *a\n    fallback: true\n`;
  expect(await check(`%YAML 1.1\n---\n${merged}`)).toEqual([]);
  expect(await check(merged.replace('<<', '!!merge <<'))).toEqual([]);
});
