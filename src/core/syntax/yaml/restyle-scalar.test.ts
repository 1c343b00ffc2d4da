import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { seeded } from '../../../testing/odd-json.ts';
import { applyChanges } from '../../document/apply-changes.ts';
import { createSnapshot } from '../../document/snapshot.ts';
import { nodeAt } from '../../document/tree.ts';
import { yaml } from './syntax.ts';

const path = ['a', 'text'];
const around = (source) => `a:\n  text: ${source}\n\n  next: 1\n`;

/** Makes each change in turn, in the style that the text had at first, as a box of the form does. */
function typed(text, ...changes) {
  let snapshot = createSnapshot(yaml, text);
  const { style, value: first } = nodeAt(snapshot.parsed.node, path);
  for (const change of changes) {
    const value = change(nodeAt(snapshot.parsed.node, path).value, first);
    ({ snapshot } = applyChanges(snapshot, [{ op: 'set', path, value, style }]));
    expect(parse(snapshot.text).a).toEqual({ text: value, next: 1 });
  }
  return snapshot.text;
}

const sources = [
  '> # why\n     An old kettle sings\n     on the stove\n     all day.',
  '>-\n    An old kettle sings\n    on the stove.\n\n    It boils\n      and boils\n    all day.',
  '|\n     An old kettle sings\n\n       on the stove',
  'An old kettle sings\n     on the stove # why',
  "'An old kettle''s song\n    on the stove'",
  '"An old kettle \\u00e9 sings\n    on the \\x41 \\U0001F600 sto\\\n    ve"',
];

test.each(sources)('whatever is typed into %j and deleted again leaves it as it was', (source) => {
  const keys = fc.array(fc.constantFrom(' ', '\n', 'x', ':', '#', '"', "'", '\\', '\t'), { maxLength: 4 });
  fc.assert(
    fc.property(fc.constantFrom(0, 2, 5, Infinity), keys, (caret, pressed) => {
      const withKeys = (amount) => (_now, first) => {
        const at = Math.min(caret, first.trimEnd().length);
        return first.slice(0, at) + pressed.slice(0, amount).join('') + first.slice(at);
      };
      const amounts = [...pressed.keys()];
      const steps = [...amounts.map((index) => index + 1), ...amounts.toReversed()].map(withKeys);
      // A literal block has no wraps to keep, and may come back at the file's usual indentation.
      const level = (text) => (source.startsWith('|') ? text.replace(/^ +/gm, '') : text);
      expect(level(typed(around(source), ...steps))).toBe(level(around(source)));
    }),
    seeded(120),
  );
});

test.each(sources)('deleting the first word of %j key by key changes nothing else', (source) => {
  const key = (now) => now.slice(1);
  expect(typed(around(source), key, key, key)).toBe(around(source.replace('An ', '')));
});

test('a new paragraph leaves the lines above it', () => {
  const steps = ['\n\n', '\nM\n', '\nMore\n'].map((end) => (_now, first) => first.trimEnd() + end);
  expect(typed(around(sources[0]), ...steps)).toBe(around(`${sources[0]}\n\n     More`));
});

test('a word that is retyped at the start of a line does not join the lines', () => {
  const steps = ['n the', ' the', 'the'].map((rest) => (_now, first) => first.replace('on the', rest));
  expect(typed(around(sources[0]), ...steps)).toBe(around(sources[0].replace('on the', 'the')));
});

test.each([
  '"Caf\\u00e9: ${params.old} \\x41 and ${params.old}\\/"',
  '>\n    For ${params.old}\n    and again\n    ${params.old} too',
  "'Note: ${params.old}\n    ${params.old}'",
])('a change in several places of %j keeps what lies between', (source) => {
  const snapshot = createSnapshot(yaml, around(source));
  const value = nodeAt(snapshot.parsed.node, path).value.replaceAll('old', 'fresh');
  expect(applyChanges(snapshot, [{ op: 'set', path, value }]).snapshot.text).toBe(
    around(source.replaceAll('old', 'fresh')),
  );
});
