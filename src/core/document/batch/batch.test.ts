import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { markdown } from '../../../contracts/pack/markdown/syntax.ts';
import { editsFor, pathsIn } from '../../../testing/edits.ts';
import { oddJson, seeded } from '../../../testing/odd-json.ts';
import { oddYaml } from '../../../testing/odd-yaml.ts';
import { Refusal } from '../edit.ts';
import { json } from '../../syntax/json/syntax.ts';
import { applyChanges } from '../apply-changes.ts';
import { createSnapshot } from '../snapshot.ts';
import { applySplice, splice } from '../splice.ts';
import { nodeAt } from '../tree.ts';
import { yaml } from '../../syntax/yaml/syntax.ts';
import { applyBatch } from './batch.ts';

const times = (length, make) => Array.from({ length }, (_item, index) => make(index));
const oneByOne = (start, edits) => edits.reduce((last, edit) => applyChanges(last, [edit]).snapshot, start);
const keysIn = ({ parsed: { node } }) => pathsIn(node).map((path) => nodeAt(node, path).key);

/** The generator needs a container, and a free key in every map. */
const hasRoom = (root) =>
  root.height > 0 &&
  pathsIn(root).length < 150 &&
  pathsIn(root).every((path) => nodeAt(root, path).entries.length < 9);

/** Random edits that can be made one after another, with the snapshot that they lead to. */
function randomEdits(start, seed, length) {
  const edits = [];
  let end = start;
  for (let step = 0; step < length && hasRoom(end.parsed.node); step += 1) {
    const [edit] = fc.sample(editsFor(end.parsed.node), { seed: seed + step, numRuns: 1 });
    if (edit.path.length === 0) continue;
    try {
      end = applyChanges(end, [edit]).snapshot;
      edits.push(edit);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  return { edits, end };
}

describe.each([
  ['JSON', json, oddJson],
  ['YAML', yaml, oddYaml],
])('in %s', (_name, syntax, texts) => {
  test('a batch gives the value that its edits give one by one, and can be undone', () => {
    let batched = 0;
    fc.assert(
      fc.property(texts, fc.nat(1e6), (text, seed) => {
        const start = createSnapshot(syntax, text);
        fc.pre(!start.error);
        const { edits, end } = randomEdits(start, seed, 24);
        const { snapshot, splices, inverse } = applyChanges(start, edits);
        expect(createSnapshot(syntax, snapshot.text).parsed.node.value).toEqual(end.parsed.node.value);
        expect(snapshot.parsed.node.value).toEqual(end.parsed.node.value);
        expect(splices.reduce(applySplice, text)).toBe(snapshot.text);
        expect(inverse.reduce(applySplice, snapshot.text)).toBe(text);
        expect(new Set(keysIn(snapshot)).size).toBe(keysIn(snapshot).length);
        if (applyBatch(syntax, start.parsed, edits).parsed) batched += 1;
      }),
      seeded(60),
    );
    expect(batched).toBeGreaterThan(10);
  });
});

const rule = (index) => ({ id: `r${index}`, summary: `Rule ${index}` });
const steps = (size) => ({
  steps: times(size / 4, (step) => ({ rules: times(4, (at) => rule(step * 4 + at)) })),
  all: [rule(-1)],
});
const rulePaths = (size) => times(size, (index) => ['steps', index >> 2, 'rules', index % 4]);

const bulkEdits = {
  append: (size) => times(size, (index) => ({ op: 'insert', path: ['all', index + 1], value: rule(index) })),
  'fill a new list': (size) => [
    { op: 'insert', path: ['more'], value: [] },
    ...times(size, (index) => ({ op: 'insert', path: ['more', index], value: rule(index) })),
  ],
  'append and name': (size) =>
    times(size, (index) => [
      { op: 'insert', path: ['all', index], value: rule(index) },
      { op: 'set', path: ['all', index, 'id'], value: `named${index}` },
    ]).flat(),
  set: (size) => rulePaths(size).map((path) => ({ op: 'set', path: [...path, 'summary'], value: 'Same' })),
  'add a key': (size) =>
    rulePaths(size).map((path) => ({ op: 'insert', path: [...path, 'level'], value: 1, before: 'summary' })),
  rename: (size) => rulePaths(size).map((path) => ({ op: 'rename', path: [...path, 'id'], name: 'name' })),
  'remove all': (size) =>
    rulePaths(size)
      .toReversed()
      .map((path) => ({ op: 'remove', path })),
  move: (size) =>
    rulePaths(size).map((path, index) => ({ op: 'move', from: path.with(3, 0), path: ['all', index + 1] })),
};

const pack = (size) =>
  `# Context Pack\n\n## task\nT\n\n## relevant_files\n${times(size, (index) => `- \`src\\f${index}.ts\` — why\n`).join('')}\n## expected_output\nE\n`;
const packEdits = {
  append: (size) =>
    times(size, (index) => ({
      op: 'insert',
      path: ['relevant_files', size + index],
      value: { path: `n${index}.ts` },
    })),
  set: (size) =>
    times(size, (index) => ({
      op: 'set',
      path: ['relevant_files', index, 'path'],
      value: `src/f${index}.ts`,
    })),
  remove: (size) =>
    times(size - 1, (index) => ({ op: 'remove', path: ['relevant_files', size - 1 - index] })),
};

const printed = (syntax) => (size) =>
  syntax.print(createSnapshot(json, JSON.stringify(steps(size))).parsed.node);
const cases = [
  ['JSON', json, printed(json), bulkEdits],
  ['minified JSON', json, (size) => JSON.stringify(steps(size)), bulkEdits],
  ['YAML', yaml, printed(yaml), bulkEdits],
  ['Markdown', markdown, pack, packEdits],
].flatMap(([title, syntax, textOf, actions]) =>
  Object.entries(actions).map(([action, editsOf]) => ({ title, syntax, textOf, action, editsOf })),
);

describe.each(cases)('$action in $title', ({ syntax, textOf, editsOf }) => {
  test('gives the same text as one by one, and nodes keep their keys', () => {
    const start = createSnapshot(syntax, textOf(24));
    const [batch, single] = [applyChanges(start, editsOf(24)).snapshot, oneByOne(start, editsOf(24))];
    expect(batch.text).toBe(single.text);
    const known = new Set(keysIn(start));
    const kept = (snapshot) => keysIn(snapshot).map((key) => (known.has(key) ? key : 'new'));
    expect(kept(batch)).toEqual(kept(single));
  });

  test('reads the whole text no more often for 200 edits than for 40', () => {
    const readings = [40, 200].map((size) => {
      let calls = 0;
      const counting =
        (work) =>
        (...args) => ((calls += 1), work(...args));
      const counted = Object.assign({}, syntax, {
        parse: counting(syntax.parse),
        splices: counting(syntax.splices),
      });
      const { splices } = applyChanges(createSnapshot(counted, textOf(size)), editsOf(size));
      return calls + splices.length;
    });
    expect(readings[1]).toBeLessThanOrEqual(readings[0]);
  });
});

test('one refused edit among many refuses them all, with its own reason', () => {
  const start = createSnapshot(json, printed(json)(40));
  const edits = bulkEdits.set(40).with(17, { op: 'rename', path: ['all', 0, 'id'], name: 'summary' });
  expect(() => applyChanges(start, edits)).toThrow('"summary" is already in use here.');
});

test('related edits follow each edit of a batch', () => {
  const start = createSnapshot(json, '{"all": ["a"], "size": 1}');
  const edits = times(30, (index) => ({ op: 'insert', path: ['all', index], value: 'b' }));
  const { snapshot } = applyChanges(start, edits, (_edit, before) => [
    { op: 'set', path: ['size'], value: before().size + 1 },
  ]);
  expect(snapshot.parsed.node.value).toEqual({ all: [...times(30, () => 'b'), 'a'], size: 31 });
});

test('splices from the end backwards become one, and others stay in turn', () => {
  const start = createSnapshot(json, `[${times(30, () => '0').join(',')}]`);
  const backwards = times(30, (index) => splice(59 - 2 * index, 60 - 2 * index, String(index)));
  const merged = applyChanges(start, backwards);
  expect(merged.splices).toHaveLength(1);
  expect(merged.snapshot.parsed.node.value).toEqual(times(30, (index) => 29 - index));
  const typed = times(20, (index) => splice(1 + index, 1 + index, '1'));
  expect(applyChanges(start, typed).snapshot.text).toBe(typed.reduce(applySplice, start.text));
});

test('members that are moved in a batch end up in the order of the edits', () => {
  const start = createSnapshot(yaml, `top: 0\n${times(16, (index) => `k${index}: ${index}`).join('\n')}\n`);
  const edits = times(15, (index) => ({
    op: 'move',
    from: [`k${index}`],
    path: [`n${index}`],
    before: 'k15',
  }));
  expect(applyChanges(start, edits).snapshot.text).toBe(oneByOne(start, edits).text);
});
