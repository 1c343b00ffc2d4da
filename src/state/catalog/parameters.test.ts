import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { answer, notices, question, startYaml } from '../../testing/catalog-studio.ts';
import { currentText } from '../../testing/studio.ts';
import { dispatch, propose } from '../dispatch.ts';
import { removeDefault, renameEnumValue } from './parameters.ts';
import { retypeParameter } from './change-type.ts';

const catalogWith = (parameter) => `version: 1
decisions:
  bake:
    type: noul
    parameters:
      oven:${parameter}
    instructions: Use \${params.oven} for \${params.instructions}
    fallback: false
`;
const oven = ['decisions', 'bake', 'parameters', 'oven'];
const bake = () => parse(currentText()).decisions.bake;

test('removing a default removes only its line, names it, and offers Undo', () => {
  const rest = '\n        # From the thermostat.\n        type: number # in Celsius';
  const text = catalogWith(`${rest}\n        default: 180`);
  startYaml(text);
  removeDefault(oven);
  expect(currentText()).toBe(catalogWith(rest));
  expect(notices()[0].message).toBe('Removed the default of oven (180). It is now required.');
  notices()[0].action.run();
  expect(currentText()).toBe(text);
});

test('a parameter on one line goes back to its short form, and keeps the comment after it', () => {
  startYaml(catalogWith(' { type: number, default: 180 } # in Celsius'));
  removeDefault(oven);
  expect(currentText()).toBe(catalogWith(' number # in Celsius'));
});

test.each([
  ['{ type: number, default: 1.10 }', 'string', '{ type: string, default: "1.10" }'],
  ['{ type: string, default: "1.10" }', 'number', '{ type: number, default: 1.10 }'],
  ['{ type: number, default: 9007199254740993 }', 'string', '{ type: string, default: "9007199254740993" }'],
])('the default of %s keeps its spelling as a %s', (declared, type, wanted) => {
  startYaml(catalogWith(` ${declared}`));
  retypeParameter(oven, type);
  expect(currentText()).toBe(catalogWith(` ${wanted}`));
});

test('a JSON default keeps the order of its keys as text', () => {
  startYaml(catalogWith(' { type: json, default: { top: 2.0, "1": 3 } }'));
  retypeParameter(oven, 'string');
  expect(bake().parameters.oven.default).toBe('{"top": 2.0,"1": 3}');
});

test.each([
  ['instructions', 'reserved'],
  ['a}b', 'not a parameter name'],
])('a parameter cannot be renamed to %s', (name, reason) => {
  startYaml(catalogWith(' number'));
  expect(propose({ changes: [{ op: 'rename', path: oven, name }] }).message).toContain(reason);
  expect(currentText()).toBe(catalogWith(' number'));
});

test.each([
  ['Remove the references', 'Use  for ${params.instructions}'],
  ['Replace them with its default', 'Use 1.5 for ${params.instructions}'],
])('removing a parameter that a text refers to asks: %s', (label, instructions) => {
  startYaml(catalogWith(' { type: number, default: 1.5 }'));
  dispatch({ changes: [{ op: 'remove', path: oven }] });
  expect(question().message).toContain('"oven"');
  answer(label);
  expect([bake().instructions, bake().parameters]).toEqual([instructions, {}]);
});

test('removing all the parameters at once asks too', () => {
  startYaml(catalogWith(' number'));
  dispatch({ changes: [{ op: 'remove', path: oven.slice(0, -1) }] });
  answer('Remove the references');
  expect(bake()).toEqual({ type: 'noul', instructions: 'Use  for ${params.instructions}', fallback: false });
});

test('an enum’s default follows its value through a rename, and a clash is refused', () => {
  startYaml(catalogWith(' { type: enum, values: [gas, fan], default: fan }'));
  expect(renameEnumValue(oven, 1, 'gas').message).toBe('"gas" is already a value.');
  dispatch({ changes: [renameEnumValue(oven, 1, 'convection')] });
  dispatch({ changes: [renameEnumValue(oven, 0, 'wood')] });
  expect(currentText()).toBe(catalogWith(' { type: enum, values: [wood, convection], default: convection }'));
});
