import * as fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Parser } from 'yaml';
import { exampleText } from '../../../testing/documents.ts';
import { seeded } from '../../../testing/odd-json.ts';
import { oddYaml } from '../../../testing/odd-yaml.ts';
import { applyChanges } from '../../document/apply-changes.ts';
import { createSnapshot } from '../../document/snapshot.ts';
import { splice } from '../../document/splice.ts';
import { yaml } from './syntax.ts';

const open = (text) => createSnapshot(yaml, text);
const bare = ({ key: _key, entries, ...rest }) => ({
  ...rest,
  entries: entries.map((entry) => ({ ...entry, node: bare(entry.node) })),
});
const outcome = ({ error, parsed }) => error ?? { start: parsed.start, node: bare(parsed.node) };
const keysIn = ({ key, entries }) => [key, ...entries.flatMap(({ node }) => keysIn(node))];

const linked = `%YAML 1.1
---
a:
  p: &one { x: yes }
  q: 2
  r: &two word
  s:
    - 1
    - 1
    - 1
b:
  ? t
  : 3
  u: |+
    kept

  v: *one
  w: !!str 4
  *two : 5
c: [1,
  2]
...
`;

test('parsing around a change gives the tree or the error of a fresh parse, and no key twice', () => {
  const typed = ['', 'x', ' ', '\n', '\n  ', ': ', '- ', '"', "'", '#', '|', '[', '&a ', '*a', '\t', '? '];
  const typing = fc.array(
    fc.tuple(fc.nat(), fc.nat(3), fc.constantFrom(...typed, '\nk:', '\n  k: v', '\n- 1', '<<: *one\n  ')),
    { maxLength: 4 },
  );
  const texts = fc.oneof(oddYaml, fc.constantFrom(exampleText('forum.catalog.yaml'), linked));
  fc.assert(
    fc.property(texts, typing, (text, keys) => {
      let snapshot = open(text);
      for (const [at, length, insert] of keys) {
        const from = at % (snapshot.text.length + 1);
        ({ snapshot } = applyChanges(snapshot, [
          splice(from, Math.min(from + length, snapshot.text.length), insert),
        ]));
        expect(outcome(snapshot)).toEqual(outcome(open(snapshot.text)));
        expect(snapshot.error?.range.to ?? 0).toBeLessThanOrEqual(snapshot.text.length);
        const nodeKeys = keysIn(snapshot.parsed.node);
        expect(new Set(nodeKeys).size).toBe(nodeKeys.length);
      }
    }),
    seeded(700),
  );
});

const decision = (index) => `  d${index}:\n    type: noul\n    instructions: "Is it?"\n    fallback: false\n`;
const decisions = Array.from({ length: 500 }, (_item, index) => decision(index)).join('');

test.each([
  ['a member', '\n    model: "small"'],
  ['a decision', '\n  fresh:\n    type: noul'],
  ['a top-level key', '\ndefaults:'],
])('typing Enter and %s parses only a few lines, at the end and in the middle', (_title, keys) => {
  for (const head of ['version: 1\n', 'version: &v 1\nagain: *v\nnote: x\n']) {
    const text = `${head}decisions:\n${decisions}`;
    for (const start of [text.length - 1, text.indexOf('\n  d250:')]) {
      let snapshot = open(text);
      const untouched = snapshot.parsed.node.entries.at(-1).node.entries[0].node;
      const parse = vi.spyOn(Parser.prototype, 'parse');
      for (const [index, key] of keys.split('').entries())
        ({ snapshot } = applyChanges(snapshot, [splice(start + index, start + index, key)]));
      const lengths = parse.mock.calls.map(([source]) => source.length);
      parse.mockRestore();
      expect(lengths.length).toBeGreaterThanOrEqual(keys.length);
      expect(Math.max(...lengths)).toBeLessThan(400);
      expect(snapshot.parsed.node.value).toEqual(open(snapshot.text).parsed.node.value);
      expect(keysIn(snapshot.parsed.node)).toContain(untouched.key);
    }
  }
});
