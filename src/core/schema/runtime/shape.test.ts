import { describe, expect, test } from 'vitest';
import { fits, labelOf, locationAt, pageOf, rootLocation } from '../location.ts';
import { anything, compileShape } from '../shape.ts';
import { starterOf } from '../starter.ts';
import { runtimeShape } from './shape.ts';

const at = (schema, value, ...path) => locationAt(rootLocation(runtimeShape(schema), value), path);
const fields = (location) => [...location.shape.properties.keys()];
const [text, number] = [{ type: 'string' }, { type: 'number' }];
// oxlint-disable-next-line unicorn/no-thenable -- a keyword of JSON Schema
const conditional = (condition, yes, no) => ({ if: condition, then: yes, else: no });

describe('references', () => {
  test.each([
    ['definitions', { definitions: { n: number } }, '#/definitions/n'],
    ['an escaped pointer', { $defs: { 'a/b c': number } }, '#/$defs/a~1b%20c'],
    ['a pointer into a list', { other: [text, number] }, '#/other/1'],
    ['$anchor', { $defs: { n: { $anchor: 'it', ...number } } }, '#it'],
    ['a draft 7 anchor', { definitions: { n: { $id: '#it', ...number } } }, '#it'],
    ['$id', { $id: 'https://example.com/a.json', $defs: { n: { $id: 'n.json', ...number } } }, 'n.json'],
    ['$dynamicAnchor', { $defs: { n: { $dynamicAnchor: 'it', ...number } } }, '#it'],
  ])('by %s', (_name, rest, $ref) => {
    expect(at({ ...rest, properties: { a: { $ref } } }, {}, 'a').shape.kind).toBe('number');
  });

  test('recursion has no depth limit, and a value that requires itself can be started', () => {
    const schema = { type: 'object', required: ['next'], properties: { next: { $ref: '#' }, size: number } };
    expect(at(schema, {}, ...Array(50).fill('next'), 'size').shape.kind).toBe('number');
    expect(JSON.stringify(starterOf(runtimeShape(schema))).length).toBeLessThan(40);
  });
});

test('allOf joins fields and narrows each', () => {
  const schema = {
    allOf: [
      { properties: { a: { enum: [1, 2, 3] } }, required: ['a'] },
      { properties: { a: { enum: [2, 3, 4] }, b: text }, required: ['b'] },
    ],
  };
  expect(fields(at(schema, {}))).toEqual(['a', 'b']);
  expect(at(schema, {}, 'a').shape.choices).toEqual([2, 3]);
  expect(starterOf(runtimeShape(schema))).toEqual({ a: 2, b: '' });
});

describe('unions', () => {
  const shapes = {
    oneOf: [
      {
        type: 'object',
        properties: { kind: { const: 'circle' }, radius: number },
        required: ['kind', 'radius'],
      },
      {
        type: 'object',
        properties: { kind: { const: 'box' }, width: number, height: number },
        required: ['kind'],
      },
      text,
    ],
  };

  test('the tag decides, even against the other members', () => {
    expect(fields(at(shapes, { kind: 'circle', width: 1, height: 1 }))).toEqual(['kind', 'radius']);
    expect(at(shapes, 'dot').shape.kind).toBe('string');
    expect(fits(at(shapes, 1))).toBe(false);
  });

  test('without a tag, the members decide, even if one is wrong', () => {
    expect(fields(at(shapes, { width: 'wide' }))).toEqual(['kind', 'width', 'height']);
  });

  test('branches are named by what tells them apart', () => {
    expect(runtimeShape(shapes).variants.map(({ hint }) => hint.action)).toEqual([
      'Change to kind: circle',
      'Change to kind: box',
      'Change to text',
    ]);
  });

  test('constants with titles are one choice', () => {
    const { shape, declared } = at(
      {
        oneOf: [
          { const: 1, title: 'Low' },
          { const: 'max', title: 'High' },
        ],
      },
      'max',
    );
    expect([shape.choices, shape.hint.words, declared.variants]).toEqual([
      [1, 'max'],
      { 1: 'Low', max: 'High' },
      [],
    ]);
  });

  test('a list of words or any text is one box with suggestions', () => {
    const declared = runtimeShape({ anyOf: [{ enum: ['a', 'b'] }, text] });
    expect(declared.resolve('a')).toBe(declared.resolve('ab'));
    expect([declared.resolve('a').choices, declared.schema.examples]).toEqual([[], ['a', 'b']]);
  });

  test('an anyOf of optional fields offers them all', () => {
    expect(fields(at({ anyOf: [{ properties: { a: text } }, { properties: { b: text } }] }, {}))).toEqual([
      'a',
      'b',
    ]);
  });

  test('a list of types keeps the keywords of each', () => {
    const schema = { type: ['null', 'array', 'object'], items: number, properties: { a: text } };
    expect(at(schema, [1], 0).shape.kind).toBe('number');
    expect(fields(at(schema, {}))).toEqual(['a']);
    expect(starterOf(runtimeShape(schema))).toEqual([]);
  });
});

describe('conditions', () => {
  const schema = {
    properties: { name: text, tls: { type: 'boolean' } },
    ...conditional(
      { properties: { tls: { const: true } }, required: ['tls'] },
      { properties: { cert: text }, required: ['cert'] },
      { properties: { port: number } },
    ),
  };

  test('follow the value', () => {
    expect(fields(at(schema, { tls: true }))).toEqual(['name', 'tls', 'cert']);
    expect(fields(at(schema, { tls: false }))).toEqual(['name', 'tls', 'port']);
  });

  test('leave the shapes that they do not change identical', () => {
    const declared = runtimeShape(schema);
    const name = (value) => locationAt(rootLocation(declared, value), ['name']).shape;
    expect(declared.resolve({ name: 'a' })).toBe(declared.resolve({ name: 'ab' }));
    expect(name({ tls: true })).toBe(name({ tls: false }));
  });

  test.each([
    ['dependencies', ['b']],
    ['dependencies', { required: ['b'] }],
    ['dependentRequired', ['b']],
    ['dependentSchemas', { required: ['b'] }],
  ])('%s: %j', (keyword, dependent) => {
    const required = (value) =>
      at({ type: 'object', [keyword]: { 'a.x': dependent } }, value).shape.schema.required;
    expect([required({}), required({ 'a.x': false })]).toEqual([[], ['b']]);
  });
});

test.each([
  { items: [text, number], additionalItems: { type: 'boolean' } },
  { prefixItems: [text, number], items: { type: 'boolean' } },
])('a tuple: %j', (schema) => {
  expect([0, 1, 2].map((index) => at(schema, [], index).shape.kind)).toEqual(['string', 'number', 'boolean']);
  expect(starterOf(runtimeShape(schema))).toEqual(['', 0]);
});

test('patterns, additional members and boolean schemas', () => {
  const schema = {
    properties: { gone: false, free: true },
    patternProperties: { '^n_': number },
    additionalProperties: text,
  };
  expect(fields(at(schema, {}))).toEqual(['free']);
  expect(['n_1', 'other'].map((name) => at(schema, {}, name).shape.kind)).toEqual(['number', 'string']);
  expect(at(schema, { free: [] }, 'free').shape.kind).toBe('array');
  expect(
    at({ ...schema, patternProperties: {}, additionalProperties: false }, {}).shape.rest,
  ).toBeUndefined();
});

test('labels come from titles, or else from keys', () => {
  const list = { $ref: '#/$defs/list' };
  const schema = {
    $defs: { list: { title: 'List of words' } },
    properties: { 'runs-on': list, maxSize: list, id: { title: 'Name' } },
  };
  expect(['runs-on', 'maxSize', 'id'].map((name) => labelOf(at(schema, {}, name)))).toEqual([
    'Runs on',
    'Max size',
    'Name',
  ]);
});

test('an item is labelled by its first text that is not a constant, and the document by its title', () => {
  const item = { properties: { type: { const: 'shell' }, emitBOM: text }, required: ['type'] };
  const value = { type: 'shell', emitBOM: 'yes' };
  expect(labelOf(at({ items: item }, [value], 0))).toBe('yes');
  expect(labelOf(at({ ...item, title: 'Task' }, value))).toBe('Task');
  expect(labelOf(at(item, value, 'emitBOM'))).toBe('Emit BOM');
});

test('a default is shown and is not part of a new value', () => {
  const schema = { properties: { port: { ...number, default: 80 } } };
  expect(at(schema, {}, 'port').shape.hint.placeholder).toBe('Default: 80');
  expect(starterOf(runtimeShape(schema))).toEqual({});
});

test('large and deep objects have forms of their own', () => {
  const large = { properties: Object.fromEntries('abcdefgh'.split('').map((name) => [name, text])) };
  const schema = { properties: { large, next: { $ref: '#' } } };
  const value = { large: {}, next: { next: { next: { next: {} } } } };
  expect(pageOf(at(schema, value, 'large', 'a')).path).toEqual(['large']);
  expect(pageOf(at(schema, value, 'next', 'next')).path).toEqual([]);
  expect(pageOf(at(schema, value, 'next', 'next', 'next', 'next')).path).toEqual(['next', 'next', 'next']);
});

describe('a schema that cannot be trusted', () => {
  const [slow, long] = ['^(a+)+$', `${'a'.repeat(100)}!`];

  test('a pattern that would never end is decided', () => {
    const schema = {
      properties: { name: text },
      patternProperties: { [slow]: number },
      ...conditional(
        { properties: { name: { pattern: slow } }, patternProperties: { [slow]: number } },
        { properties: { yes: text } },
        { properties: { no: text } },
      ),
    };
    expect(fields(at(schema, { name: long, [long]: 1 }))).toEqual(['name', 'no']);
    expect(at(schema, { [long]: 1 }, long).declared).toBe(anything);
  });

  test('a pattern that needs backtracking decides nothing', () => {
    const schema = {
      properties: { name: text },
      ...conditional(
        { properties: { name: { pattern: '^(?!x)' } } },
        { required: ['yes'] },
        { required: ['no'] },
      ),
    };
    expect(fields(at(schema, { name: 'a' }))).toEqual(['name']);
  });

  const doubling = (keyword) => ({
    $ref: '#/$defs/0',
    $defs: Object.fromEntries(
      Array.from({ length: 60 }, (_item, index) => {
        const next = () => ({ $ref: `#/$defs/${index + 1}` });
        return [index, { [keyword]: [next(), next()] }];
      }),
    ),
  });

  test.each([
    ['a loop', { $ref: '#' }],
    ['a loop through a union', { anyOf: [{ $ref: '#' }, { $ref: '#' }] }],
    ['a loop through a condition', conditional({ $ref: '#' }, { $ref: '#' })],
    ['an unresolved reference', { $ref: 'https://example.com/other.json' }],
    ['a malformed reference', { $ref: '#/%', $id: 'http://[' }],
    ['malformed keywords', { type: 7, properties: [], allOf: {}, enum: 'a', required: 1, title: {} }],
    ['doubling allOf', doubling('allOf')],
    ['doubling oneOf', doubling('oneOf')],
    ['false', false],
    ['a number', 3],
  ])('%s gives free data', (_name, schema) => {
    const location = at(schema, { a: [1] }, 'a', 0);
    expect([location.shape.kind, fits(location.parent.parent)]).toEqual(['number', true]);
  });
});

test('on top of a built-in shape, a schema gives fields to free objects and changes nothing else', () => {
  const base = compileShape({ type: 'object', properties: { id: text, metadata: { type: 'object' } } }, {});
  const shape = runtimeShape(
    { properties: { id: number, metadata: { properties: { size: number } } } },
    base,
  );
  const root = rootLocation(shape, { metadata: {} });
  expect(locationAt(root, ['id']).shape).toBe(base.properties.get('id'));
  expect(fields(locationAt(root, ['metadata']))).toEqual(['size']);
});
