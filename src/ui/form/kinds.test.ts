import { expect, test } from 'vitest';
import { locationIn } from '../../state/document.ts';
import { activeDocument } from '../../state/store.ts';
import { notices, startYaml } from '../../testing/catalog-studio.ts';
import { currentText, start } from '../../testing/studio.ts';
import { kindCommands } from './kinds.ts';

function choose(path, label) {
  const document = activeDocument();
  kindCommands(locationIn(document, path))
    .find((command) => command.label === label)
    .effect({ document, path })();
}

test.each([
  ['a: 1.10 # pinned\n', 'text', 'a: "1.10" # pinned\n'],
  ['a: 0644\n', 'text', 'a: "0644"\n'],
  ['a: 12345678901234567890\n', 'text', 'a: "12345678901234567890"\n'],
  ['a: "1.10"\n', 'number', 'a: 1.10\n'],
  ['a: [1.0]\n', 'number', 'a: 1.0\n'],
  ['a: { b: 1.0 }\n', 'list', 'a: { b: [1.0] }\n', ['a', 'b']],
  ['a:\n  - |\n    one\n    two\n', 'list', 'a:\n  - - |\n      one\n      two\n', ['a', 0]],
  [
    'a:\n  # first\n  - b: 0x1F # mask\n    # second\n    c: 2.0 # last\nd: 1\n',
    'object',
    'a:\n  # first\n  b: 0x1F # mask\n  # second\n  c: 2.0 # last\nd: 1\n',
  ],
])('%j as %s keeps its spelling and its comments', (before, kind, after, path = ['a']) => {
  startYaml(before);
  choose(path, `Change to ${kind}`);
  expect(currentText()).toBe(after);
  expect(notices()).toEqual([]);
});

test.each([
  ['a: 1.0 # ratio\n', 'number', 'a: [1.0] # ratio\n'],
  ['a: 0x1F\n', 'number', 'a: [0x1F]\n'],
  ["a: 'two words'\n", 'text', "a:\n  - 'two words'\n"],
  ['a: > # why\n  one\n  two\nb: 1\n', 'text', 'a: # why\n  - >\n    one\n    two\nb: 1\n'],
])('%j goes into a list and comes back as it was written', (before, kind, wrapped) => {
  startYaml(before);
  choose(['a'], 'Change to list');
  expect(currentText()).toBe(wrapped);
  choose(['a'], `Change to ${kind}`);
  expect(currentText()).toBe(before);
});

test('numbers keep their spelling in JSON too', () => {
  start('{ "a": 1.0, "b": 2.50 }');
  choose(['a'], 'Change to list');
  choose(['b'], 'Change to text');
  expect(currentText()).toBe('{ "a": [1.0], "b": "2.50" }');
});

test.each([
  ['a: 0\n', 'Removed: 0.'],
  ['a: [x, z]\n', 'Removed: 2 items.'],
])('what %j loses is named, with Undo', (before, loss) => {
  startYaml(before);
  choose(['a'], 'Change to object');
  expect(notices()[0].message).toContain(loss);
  notices()[0].action.run();
  expect(currentText()).toBe(before);
});

test('a parameter that keeps only its type does not take its default for the type', () => {
  const catalog = 'version: 1\ndecisions:\n  export:\n    type: noul\n    fallback: false\n    parameters:\n';
  startYaml(`${catalog}      format: { default: json, type: string }\n`);
  choose(['decisions', 'export', 'parameters', 'format'], 'Keep only its type');
  expect(currentText()).toBe(`${catalog}      format: string\n`);
  expect(notices()[0].message).toMatch(/format.*Removed: "default"\.$/);
});
