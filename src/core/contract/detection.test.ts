import { expect, test } from 'vitest';
import { registry, snapshotOf } from '../../testing/documents.ts';

test.each([
  [{ contractVersion: '1.0.0', profile: 'p', version: '1', owner: 'x' }, 'ruleset'],
  [{ phases: {} }, 'ruleset'],
  [{ task: 't', goal: 'g', constraints: [], extra: 1 }, 'pack'],
  [{ decisions: {} }, 'catalog'],
  ['{"version": 1, "decisions": {"a": {},},}', 'catalog'],
  [{ name: 'a-package', version: '1.0.0', description: 'd' }, undefined],
  [{ contractVersion: '1.0.0', version: '1', label: 'Agents', profiles: [] }, undefined],
  [{ version: 1, decisions: {}, task: 't', goal: 'g', constraints: [] }, undefined],
  [{}, undefined],
  [[1], undefined],
])('%j is %s', (document, id) => {
  expect(registry.detect(snapshotOf(document))?.id).toBe(id);
});
