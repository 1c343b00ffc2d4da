import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { NeedsChoice } from '../../core/document/edit.ts';
import { rootLocation } from '../../core/schema/location.ts';
import { applyChanges } from '../../core/document/apply-changes.ts';
import { createSnapshot } from '../../core/document/snapshot.ts';
import { yaml } from '../../core/syntax/yaml/syntax.ts';
import { catalog } from './index.ts';

const related = (edit, before, after) =>
  catalog.related(edit, rootLocation(catalog.shape, before()), rootLocation(catalog.shape, after()));
const edited = (text, ...edits) => applyChanges(createSnapshot(yaml, text), edits, related).snapshot.text;
const decisionsAfter = (text, ...edits) => parse(edited(text, ...edits)).decisions;
const at = (...path) => ['decisions', 'heat', ...path];

function questionOf(text, edit) {
  try {
    return edited(text, edit);
  } catch (error) {
    if (error instanceof NeedsChoice) return error;
    throw error;
  }
}

const shared = `decisions:
  heat: &whole
    type: score
    parameters: &inputs
      room: { type: enum, values: [hall, attic], default: hall }
    criteria: &scale [cold, mild, hot]
    fallback: 1
  water:
    type: score
    instructions: In the \${params.room}
    parameters: *inputs
    criteria: *scale
    fallback: 0
  twin: *whole
  apart:
    type: score
    criteria: [cold, mild, hot]
    fallback: 0
`;

test('every decision that shares the levels keeps its fallback on its level', () => {
  const decisions = decisionsAfter(shared, { op: 'move', from: at('criteria', 0), path: at('criteria', 3) });
  expect(Object.values(decisions).map(({ criteria, fallback }) => criteria[fallback])).toEqual([
    'mild',
    'cold',
    'mild',
    'cold',
  ]);
});

test('removing the fallback of a decision that shares the levels asks, and names it', () => {
  const edit = { op: 'remove', path: at('criteria', 0) };
  const { message, options } = questionOf(shared, edit);
  expect(message).toContain('"cold" is the fallback of water');
  expect(decisionsAfter(shared, ...options[1].edits, edit).water).toMatchObject({
    criteria: ['mild', 'hot'],
    fallback: 1,
  });
});

test('renaming a shared parameter follows into the templates of all that share it', () => {
  const { water } = decisionsAfter(shared, { op: 'rename', path: at('parameters', 'room'), name: 'place' });
  expect(water.instructions).toBe('In the ${params.place}');
});

test('removing the default of an enum asks, and removing another value does not', () => {
  const removal = (index) => ({ op: 'remove', path: at('parameters', 'room', 'values', index) });
  const room = (...edits) => decisionsAfter(shared, ...edits).heat.parameters.room;
  expect(questionOf(shared, removal(0)).options.map(({ edits }) => room(...edits, removal(0)))).toEqual([
    { type: 'enum', values: ['attic'], default: 'attic' },
    { type: 'enum', values: ['attic'] },
  ]);
  expect(room(removal(1))).toEqual({ type: 'enum', values: ['hall'], default: 'hall' });
});
