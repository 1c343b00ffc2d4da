import { expect, test } from 'vitest';
import { createSnapshot } from '../../document/snapshot.ts';
import { json } from '../../syntax/json/syntax.ts';
import { completionsAt } from '../completion.ts';
import { rootLocation } from '../location.ts';
import { outlineFromSchema } from '../outline.ts';
import { runtimeShape } from './shape.ts';

const union = runtimeShape({
  oneOf: [
    { properties: { type: { const: 'file' }, path: { type: 'string' } } },
    { properties: { type: { const: 'http' }, method: { enum: ['GET', 'PUT'] } } },
  ],
});

test.each([
  ['{|}', ['type', 'path', 'method']],
  ['{ "type": "http", "|": 1 }', ['method']],
  ['{ "type": "|" }', ['file', 'http']],
  ['{ "type": "http", "method": "|" }', ['GET', 'PUT']],
])('completion in %s', (marked, expected) => {
  const snapshot = createSnapshot(json, marked.replace('|', ''));
  expect(completionsAt(snapshot, union, marked.indexOf('|')).map(({ label }) => label)).toEqual(expected);
});

const labels = (items) =>
  items.flatMap(({ label, children }) => (children.length > 0 ? [label, labels(children)] : [label]));

test('the outline lists pages at any depth, by their names', () => {
  const step = {
    properties: Object.fromEntries('abcdefgh'.split('').map((name) => [name, { type: 'string' }])),
  };
  const job = { properties: { steps: { items: step } } };
  const shape = runtimeShape({ properties: { jobs: { additionalProperties: job } } });
  const { node } = createSnapshot(json, '{ "jobs": { "build": { "steps": [{ "b": "make" }] } } }').parsed;
  expect(labels(outlineFromSchema(rootLocation(shape, node.value), node))).toEqual([
    'Document',
    'Jobs',
    ['build', ['make']],
  ]);
});
