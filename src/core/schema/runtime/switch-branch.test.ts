import { expect, test } from 'vitest';
import { applyEdit } from '../../document/apply-edit.ts';
import { runtimeShape } from './shape.ts';

const [text, number] = [{ type: 'string' }, { type: 'number' }];

function switched(schema, value) {
  const union = runtimeShape(schema);
  const target = union.variants[1];
  expect(union.resolve(value)).not.toBe(target);
  const { edits, lost } = union.switchTo(value, target);
  const result = edits.reduce(applyEdit, value);
  expect(union.resolve(result)).toBe(target);
  return { result, lost, touched: edits.map(({ path }) => path[0]) };
}

test('changes the tag, keeps shared and unknown members, converts, and names what goes', () => {
  const schema = {
    properties: { name: text },
    oneOf: [
      { properties: { type: { const: 'file' }, path: text, port: text } },
      { properties: { type: { const: 'http' }, url: text, port: number }, required: ['url'] },
    ],
  };
  expect(switched(schema, { name: 'a', type: 'file', path: '/x', port: '80', note: 1 })).toEqual({
    result: { name: 'a', type: 'http', port: 80, note: 1, url: '' },
    lost: ['path'],
    touched: ['url', 'port', 'path', 'type'],
  });
});

test('branches that differ only in what they require swap those members', () => {
  const schema = {
    properties: { id: text, run: text, uses: text },
    oneOf: [{ required: ['run'] }, { required: ['uses'] }],
  };
  expect(switched(schema, { id: 'a', run: 'make' })).toMatchObject({
    result: { id: 'a', uses: '' },
    lost: ['run'],
  });
});

test('a branch that requires nothing gets one of its own members', () => {
  const closed = (properties) => ({ properties, additionalProperties: false });
  expect(switched({ oneOf: [closed({ a: text }), closed({ b: number })] }, { a: 'x' }).result).toEqual({
    b: 0,
  });
});

test('a list keeps the items that can be converted', () => {
  const schema = { oneOf: [{ items: text }, { items: number }] };
  expect(switched(schema, ['1', 'x', '3'])).toMatchObject({ result: [1, 3], lost: [1] });
  expect(switched(schema, []).result).toEqual([0]);
});
