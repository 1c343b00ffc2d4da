import { expect, test } from 'vitest';
import { migrated, readRecord } from './records.ts';

test('a record goes through each migration from its own format on', () => {
  const steps = { 1: ({ title, ...rest }) => ({ ...rest, name: title }), 2: (old) => ({ ...old, tags: [] }) };
  expect(migrated({ format: 1, title: 'a' }, steps, 3)).toEqual({ format: 3, name: 'a', tags: [] });
  expect(migrated({ format: 2, name: 'b' }, steps, 3)).toEqual({ format: 3, name: 'b', tags: [] });
});

test.each([
  [{ format: 2, uid: 'a' }, 'newer'],
  [{ format: 0, uid: 'a' }, 'damaged'],
  [{ format: 1, uid: 'a', text: 5 }, 'damaged'],
  ['text', 'damaged'],
])('%j is %s', (raw, verdict) => {
  expect(readRecord(raw)).toBe(verdict);
});
