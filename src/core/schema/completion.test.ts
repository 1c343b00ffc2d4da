import { expect, test } from 'vitest';
import { catalog } from '../../contracts/catalog/index.ts';
import { ruleset } from '../../contracts/ruleset/index.ts';
import { snapshotOf } from '../../testing/documents.ts';
import { applyChanges } from '../document/apply-changes.ts';
import { splice } from '../document/splice.ts';
import { completionsAt } from './completion.ts';

/** Types at the | of a sound text, and gives what each completion would leave. */
function offers(contract, marked, typed = '') {
  const at = marked.indexOf('|');
  const { snapshot } = applyChanges(snapshotOf(marked.replace('|', '')), [splice(at, at, typed)]);
  const results = completionsAt(snapshot, contract.shape, at + typed.length).map(({ label, text, range }) => [
    label,
    snapshot.text.slice(0, range.from) + text + snapshot.text.slice(range.to),
  ]);
  return Object.fromEntries(results);
}

test('offers the keys that an object lacks, while its text is broken', () => {
  const found = offers(ruleset, '{"phases": [{"id": "a"|}]}', ', tr');
  expect(Object.keys(found)).toEqual(['label', 'description', 'trigger', 'steps', 'metadata']);
  expect(found.trigger).toBe('{"phases": [{"id": "a", "trigger": ""}]}');
});

test('adds the comma that a following key needs', () => {
  expect(offers(ruleset, '{"phases": [{ | "id": "a"}]}').steps).toBe(
    '{"phases": [{ "steps": [], "id": "a"}]}',
  );
});

test('replaces only the name of a member that has its value', () => {
  expect(offers(ruleset, '{"lab|": "x"}').label).toBe('{"label": "x"}');
});

test('offers the values of a choice, also through a union', () => {
  expect(offers(ruleset, '{"globalPrinciples": [{"severity": "r|"}]}').critical).toBe(
    '{"globalPrinciples": [{"severity": "critical"}]}',
  );
  expect(Object.keys(offers(catalog, '{"decisions": {"d": {"parameters": {"p": "|"}}}}'))).toEqual([
    'string',
    'number',
    'boolean',
    'enum',
    'json',
  ]);
});

test('offers nothing in prose or after a value', () => {
  expect(offers(ruleset, '{"label": "a|"}')).toEqual({});
  expect(offers(ruleset, '{"label": "a" |}')).toEqual({});
});
