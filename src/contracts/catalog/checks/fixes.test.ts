import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { applySafeFixes } from '../../../core/contract/fixes/apply.ts';
import { createSnapshot } from '../../../core/document/snapshot.ts';
import { yaml } from '../../../core/syntax/yaml/syntax.ts';
import { diagnose, edited, problems } from '../../../testing/documents.ts';
import { catalog } from '../index.ts';

const catalogOf = (members) => `version: 1\ndecisions:\n  tide: { ${members} }\n`;
const noul = (members) => catalogOf(`type: noul, fallback: false, ${members}`);
const parameter = (declared) => noul(`parameters: { depth: { ${declared} } }`);
const choice = (labels, fallback) =>
  catalogOf(`type: choice, criteria: { ${labels} }, fallback: ${fallback}`);
const asking = (text) =>
  noul(`parameters: { depth: number }, instructions: "${text} \${params.instructions}"`);
const read = (text) => createSnapshot(yaml, text);
const fixed = async (text) => (await applySafeFixes(read(text), catalog)).snapshot.text;

test.each([
  [parameter('type: number, default: "1.10"'), parameter('type: number, default: 1.10')],
  [parameter('type: string, default: 1.10'), parameter('type: string, default: "1.10"')],
  [choice('"1.1": a, "1.10": b', '1.10'), choice('"1.1": a, "1.10": b', '"1.10"')],
  [asking('${ params.depth } ${depth}'), asking('${params.depth} ${params.depth}')],
])('a safe fix keeps every word and number as written (%#)', async (text, wanted) => {
  expect(await fixed(text)).toBe(wanted);
  expect(await problems(catalog, read(wanted))).toEqual([]);
});

test.each([
  parameter('type: enum, values: [level10, level20], default: level30'),
  parameter('type: number, default: "9007199254740993"'),
  choice('high: a, HIGH: b', 'High'),
  asking('${parms.depth}'),
  noul('maker: typesafe.'),
  noul('maker: fm-locale'),
  noul('parameters: { a: { type: number, default: &d "3" }, b: { type: string, default: *d } }'),
])('a guess is offered, and never made automatically (%#)', async (text) => {
  expect((await diagnose(catalog, read(text)))[0].fixes).not.toEqual([]);
  expect(await fixed(text)).toBe(text);
});

test('a maker with a stray full stop is corrected to the built-in one', async () => {
  const snapshot = read(noul('maker: laya-local.'));
  const [{ fixes }] = await diagnose(catalog, snapshot);
  expect(edited(snapshot, ...fixes[0].changes)).toBe(noul('maker: laya-local'));
});

test('adding the caller’s text overwrites no member of the instructions', async () => {
  const snapshot = read(noul('instructions: { input: A tide table }'));
  const [{ fixes }] = await diagnose(catalog, snapshot);
  expect(parse(edited(snapshot, ...fixes[0].changes)).decisions.tide.instructions).toEqual({
    input: 'A tide table',
    input_2: '${params.instructions}',
  });
});

test('thousands of bad references in one text carry a bounded number of copies of it', async () => {
  const references = Array.from(
    { length: 2000 },
    (_item, index) => `\${params.p${index}} \${${' '.repeat(index % 60)}depth}`,
  );
  const found = await diagnose(catalog, read(asking(references.join(' '))));
  expect(found).toHaveLength(2060);
  expect(new Set(found.flatMap(({ fixes }) => fixes.map(({ changes }) => changes))).size).toBeLessThan(160);
});

test.each([
  ['catalog.schema.json', 'error', './catalog.schema.json'],
  ['.config/catalog.json', 'error', './.config/catalog.json'],
  [String.raw`..\catalog.json`, 'error', '../catalog.json'],
  ['@harbour/schemas', 'error', undefined],
  ['schemas/catalog.json', 'info', './schemas/catalog.json'],
])('the schema link %s is an %s', async (link, severity, corrected) => {
  const snapshot = read(`$schema: '${link}'\n${noul('')}`);
  const [found, ...others] = await diagnose(catalog, snapshot);
  expect([found.code, found.severity, others]).toEqual(['catalog/schema-path', severity, []]);
  const text = edited(snapshot, ...found.fixes[0].changes);
  expect([parse(text).$schema, await problems(catalog, read(text))]).toEqual([corrected, []]);
});

test.each(['@harbour/schemas/catalog.json', '/etc/catalog.json', 'C:\\catalog.json'])(
  'the schema link %s can resolve',
  async (link) => {
    expect(await problems(catalog, read(`$schema: '${link}'\n${noul('')}`))).toEqual([]);
  },
);
