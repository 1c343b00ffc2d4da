import { expect, test } from 'vitest';
import { notices, startYaml } from '../../testing/catalog-studio.ts';
import { currentText } from '../../testing/studio.ts';
import { setFloor } from './results.ts';

const fields = 'type: noul, instructions: Is it?, fallback: false';
const anchored = `  a: { ${fields}, minConfidence: &floor 0.7 }\n`;
const sharing = (id) => `  ${id}: { ${fields}, minConfidence: *floor }\n`;
const whole = `  a: &a { ${fields}, minConfidence: 0.7 }\n`;
const warning = (others) =>
  `The floor of "a" is shared through a YAML anchor, so this also changed ${others}.`;

test.each([
  ['its floor', anchored + sharing('b') + `  c: { ${fields} }\n`, '"b"'],
  ['the whole decision', `${whole}  b: *a\n`, '"b"'],
  ['a decision without a floor', `  a: &a { ${fields} }\n  b: *a\n`, '"b"'],
  [
    'the defaults',
    `${anchored}  b: { ${fields} }\ndefaults: { minConfidence: *floor }\n`,
    'the defaults and "b"',
  ],
  [
    'many decisions',
    anchored + ['b', 'c', 'd', 'e', 'f'].map(sharing).join(''),
    '"b", "c", "d" and 2 more decisions',
  ],
])('a drag says what else it changed through an alias, with Undo: %s', (_name, decisions, others) => {
  const text = `version: 1\ndecisions:\n${decisions}`;
  startYaml(text);
  setFloor('a', 0.4);
  expect(notices().map(({ message }) => message)).toEqual([warning(others)]);
  notices()[0].action.run();
  expect([currentText(), notices()]).toEqual([text, []]);
});

test('a run of keys has one warning, whose Undo takes back the whole run', () => {
  const text = `version: 1\ndecisions:\n${anchored}${sharing('b')}`;
  startYaml(text);
  for (const floor of [0.69, 0.68]) setFloor('a', floor, 'keys');
  expect(notices().map(({ message }) => message)).toEqual([warning('"b"')]);
  notices()[0].action.run();
  expect(currentText()).toBe(text);
});

test('an anchor that nothing uses gets no warning', () => {
  startYaml(`version: 1\ndecisions:\n${anchored}  b: { ${fields}, minConfidence: 0.7 }\n`);
  setFloor('a', 0.4);
  expect([currentText().includes('&floor 0.4'), notices()]).toEqual([true, []]);
});
