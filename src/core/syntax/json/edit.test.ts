import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { edited, snapshotOf } from '../../../testing/documents.ts';
import { editsFor, pathsIn } from '../../../testing/edits.ts';
import { oddJson, seeded } from '../../../testing/odd-json.ts';
import { destinationOf, Refusal } from '../../document/edit.ts';
import { decodeFile, encodeFile } from '../../file/codec.ts';
import { applyChanges } from '../../document/apply-changes.ts';
import { applySplice } from '../../document/splice.ts';
import { endOf, indexOfEntry, locate, nodeAt } from '../../document/tree.ts';

const at = (value, path) => path.reduce((inner, segment) => inner[segment], value);
const define = (object, name, value) =>
  Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true });

/** The plain model: the edit, made on a parsed value. */
function expected(text, edit) {
  const holder = { root: JSON.parse(text) };
  const spot = (path) => [at(holder, ['root', ...path].slice(0, -1)), ['root', ...path].at(-1)];
  const add = (path, value) => {
    const [parent, last] = spot(path);
    if (Array.isArray(parent)) parent.splice(last, 0, value);
    else define(parent, last, value);
  };
  const take = (path) => {
    const [parent, last] = spot(path);
    const value = parent[last];
    if (Array.isArray(parent)) parent.splice(last, 1);
    else delete parent[last];
    return value;
  };
  if (edit.op === 'set') define(...spot(edit.path), edit.value);
  if (edit.op === 'insert') add(edit.path, edit.value);
  if (edit.op === 'remove') take(edit.path);
  if (edit.op === 'rename') add([...edit.path.slice(0, -1), edit.name], take(edit.path));
  if (edit.op === 'copy') add(edit.path, at(JSON.parse(text), edit.from));
  if (edit.op === 'move') add(destinationOf(edit), take(edit.from));
  return holder.root;
}

const cases = oddJson.chain((text) => fc.tuple(fc.constant(text), editsFor(snapshotOf(text).parsed.node)));

/** The text that an edit at `path` may touch: the entry and the gaps on either side of it. */
function reachOf(parsed, path, { before, adding }) {
  if (path.length === 0) return [parsed.start, parsed.start + parsed.node.length];
  const { node, start } = locate(parsed, path.slice(0, -1));
  const named = adding && node.kind === 'object' ? before : path.at(-1);
  const index =
    named === undefined ? node.entries.length : typeof named === 'number' ? named : indexOfEntry(node, named);
  const [previous, next] = [node.entries[index - 1], node.entries[adding ? index : index + 1]];
  return [start + (previous ? endOf(previous) : 1), start + (next ? next.start : node.length - 1)];
}

describe('the edit law', () => {
  test('the edited text parses to the edited value, and so does the tree', () => {
    fc.assert(
      fc.property(cases, ([text, edit]) => {
        const { snapshot } = applyChanges(snapshotOf(text), [edit]);
        // Through JSON text, so that -0 and 0 are one number.
        const plain = (value) => JSON.parse(JSON.stringify(value));
        expect(plain(JSON.parse(snapshot.text))).toEqual(plain(expected(text, edit)));
        expect(snapshot.parsed.node.value).toEqual(JSON.parse(snapshot.text));
      }),
      seeded(1500),
    );
  });

  test('no text outside the edited entry and its separators changes', () => {
    fc.assert(
      fc.property(cases, ([text, edit]) => {
        const start = snapshotOf(text);
        const adding = ['insert', 'move', 'copy'].includes(edit.op);
        const reaches = [reachOf(start.parsed, edit.path, { ...edit, adding })];
        if (edit.op === 'move') reaches.push(reachOf(start.parsed, edit.from, {}));
        for (const { from, to } of applyChanges(start, [edit]).splices) {
          expect(reaches.some(([low, high]) => low <= from && to <= high)).toBe(true);
        }
      }),
      seeded(800),
    );
  });

  test('the inverse gives back the first text', () => {
    fc.assert(
      fc.property(cases, ([text, edit]) => {
        const { snapshot, inverse } = applyChanges(snapshotOf(text), [edit]);
        expect(inverse.reduce(applySplice, snapshot.text)).toBe(text);
      }),
      seeded(),
    );
  });

  test('a CRLF file with a byte order mark takes the same edit, and keeps both', async () => {
    const stored = (text) => new TextEncoder().encode(`\ufeff${text.replaceAll('\n', '\r\n')}`);
    await fc.assert(
      fc.asyncProperty(cases, async ([text, edit]) => {
        const file = await decodeFile(stored(`\n${text}`));
        expect(await encodeFile({ ...file, text: edited(file.text, edit) })).toEqual(
          stored(edited(`\n${text}`, edit)),
        );
      }),
      seeded(),
    );
  });

  test('a moved node keeps its key and its spelling', () => {
    fc.assert(
      fc.property(
        cases.filter(([, edit]) => edit.op === 'move'),
        ([text, edit]) => {
          const start = snapshotOf(text);
          const { snapshot } = applyChanges(start, [edit]);
          const [before, after] = [
            locate(start.parsed, edit.from),
            locate(snapshot.parsed, destinationOf(edit)),
          ];
          const source = (whole, { node, start: from }) =>
            whole.slice(from, from + node.length).replace(/\n[ \t]*/g, '\n');
          expect(after.node.key).toBe(before.node.key);
          expect(source(snapshot.text, after)).toBe(source(text, before));
        },
      ),
      seeded(),
    );
  });

  test('nodes off the edited path are the same objects afterwards', () => {
    const start = snapshotOf({ a: [{ x: 'one' }, { x: 'two' }], b: { y: 1 } });
    const { node } = applyChanges(start, [{ op: 'set', path: ['a', 1, 'x'], value: 'three' }]).snapshot
      .parsed;
    const shared = pathsIn(node).filter((path) => nodeAt(node, path) === nodeAt(start.parsed.node, path));
    expect(shared).toEqual([['a', 0], ['a', 0, 'x'], ['b'], ['b', 'y']]);
    expect(
      pathsIn(node).filter((path) => nodeAt(node, path).key !== nodeAt(start.parsed.node, path).key),
    ).toEqual([]);
  });
});

describe('new text follows its neighbours', () => {
  const insert = (path, value, before) => ({ op: 'insert', path, value, before });
  test.each([
    ['["a","b","c"]', { op: 'remove', path: [2] }, '["a","b"]'],
    ['[1,2,3]', { op: 'remove', path: [2] }, '[1,2]'],
    ['[\n  1\n]', { op: 'remove', path: [0] }, '[]'],
    ['{"a": 1, "b": 2,\n "c": 3}', { op: 'remove', path: ['b'] }, '{"a": 1,\n "c": 3}'],
    ['["a","b"]', insert([2], 'c'), '["a","b","c"]'],
    ['{ "a": 1 }', insert(['b'], { c: [1, 2] }), '{ "a": 1, "b": { "c": [1, 2] } }'],
    ['{"a":[]}', insert(['a', 0], { b: 1, c: 2 }), '{"a":[{"b":1,"c":2}]}'],
    ['{\n\t"a": 1\n}', insert(['b'], { c: 1 }), '{\n\t"a": 1,\n\t"b": {\n\t\t"c": 1\n\t}\n}'],
    ['{\n    "b": 1\n}', insert(['a'], 0, 'b'), '{\n    "a": 0,\n    "b": 1\n}'],
    ['{\n  "a": []\n}', insert(['a', 0], 'x'), '{\n  "a": [\n    "x"\n  ]\n}'],
    ['{\n  "a": [],\n  "b": [1]\n}', insert(['a', 0], 'x'), '{\n  "a": ["x"],\n  "b": [1]\n}'],
    ['[\n  { "a": 1 }\n]', insert([1], { a: 2 }), '[\n  { "a": 1 },\n  { "a": 2 }\n]'],
    ['["Caf\\u00e9"]', { op: 'set', path: [0], value: 'Café!' }, '["Caf\\u00e9!"]'],
    ['[1.0]', { op: 'set', path: [0], value: 1 }, '[1.0]'],
    ['[1]', { op: 'set', path: [0], value: 2 ** 53, spelling: '9007199254740993' }, '[9007199254740993]'],
    ['["a","b"]', { op: 'move', from: [0], path: [2] }, '["b","a"]'],
    ['{"2": 1, "1": 2}', { op: 'move', from: ['1'], path: ['1'], before: '2' }, '{"1": 2, "2": 1}'],
    ['{"a": 1, "b": 2}', { op: 'rename', path: ['a'], name: '__proto__' }, '{"__proto__": 1, "b": 2}'],
    [
      '[\n  {\n    "n": 1.0\n  },\n  [\n    0\n  ]\n]',
      { op: 'move', from: [0], path: [1, 1] },
      '[\n  [\n    0,\n    {\n      "n": 1.0\n    }\n  ]\n]',
    ],
  ])('%j with %j', (text, edit, result) => {
    expect(edited(text, edit)).toBe(result);
  });
});

test.each([
  ['{"a": 1, "b": 2}', { op: 'rename', path: ['a'], name: 'b' }, '"b" is already in use here.'],
  ['{"a": 1}', { op: 'insert', path: ['a'], value: 2 }, '"a" is already in use here.'],
  ['{"a": 1, "a": 2}', { op: 'remove', path: ['a'] }, 'The key "a" is there twice.'],
  ['[[1]]', { op: 'move', from: [0], path: [0, 0] }, 'Nothing can be moved into itself.'],
  ['[1]', { op: 'set', path: [3], value: 0 }, 'The document has nothing at "/3".'],
  ['[1', { op: 'set', path: [0], value: 0 }, 'The text has a syntax error.'],
])('%s refuses %j', (text, edit, reason) => {
  expect(() => edited(text, edit)).toThrow(Refusal);
  expect(() => edited(text, edit)).toThrow(reason);
});
