import { expect, test } from 'vitest';
import { ruleset } from '../../contracts/ruleset/index.ts';
import { snapshotOf } from '../../testing/documents.ts';
import { rule, rulesetOf, step } from '../../testing/rulesets.ts';
import { toPointer } from '../document/path.ts';
import { rootLocation } from './location.ts';
import { findables, search } from './search.ts';

const document = rulesetOf(
  [
    step('ship', {
      exitCriteria: ['The build is green', 'The tag is pushed', 'The notes are pushed'],
      rules: [
        rule('rule.a', { summary: 'Don’t say “done” — check first' }),
        rule('rule.b', { summary: "Can't skip" }),
      ],
      metadata: { owner: { team: 'Payments' }, ticket: 4711 },
    }),
  ],
  { metadata: { reviewed_by: ['Legal'] } },
);
const { node } = snapshotOf(document).parsed;
const all = findables({ location: rootLocation(ruleset.shape, node.value), node });
const step0 = '/phases/0/steps/0';

test.each([
  ["don't", [`${step0}/rules/0`]],
  ['can’t', [`${step0}/rules/1`]],
  ['"done" - check', [`${step0}/rules/0`]],
  ['tag', [`${step0}/exitCriteria/1`]],
  ['pushed', [`${step0}/exitCriteria/1`, `${step0}/exitCriteria/2`]],
  ['green tag', [step0]],
  ['payments', [`${step0}/metadata/owner/team`]],
  ['4711', [`${step0}/metadata/ticket`]],
  ['legal', ['/metadata/reviewed_by/0']],
  ['reviewed_by', ['/metadata/reviewed_by']],
  ['exitCriteria', []],
])('searching for %s leads to %j', (query, pointers) => {
  expect(search(all, query, 10).map(({ path, passage }) => toPointer(passage?.path ?? path))).toEqual(
    pointers,
  );
});
