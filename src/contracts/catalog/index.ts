import schema from '../../../schemas/catalog.schema.json';
import validators from '../../../schemas/catalog.schema.json?validators';
import { defineContract, type Contract } from '../../core/contract.ts';
import { count } from '../../core/wording.ts';
import { answersFit } from './answers.ts';
import { decisionsOf } from './decisions.ts';
import { hints } from './hints.ts';
import { catalogOutline } from './outline.ts';
import { followLabel } from './related.ts';

export const catalog: Contract = defineContract({
  id: 'catalog',
  schema,
  validators,
  hints,
  templates: [
    { title: 'Minimal decision catalog', file: 'new.catalog.json' },
    { title: 'Example decision catalog', file: 'forum.catalog.json' },
  ],
  loadChecks: () => Promise.resolve([answersFit]),
  outline: catalogOutline,
  summary: (root) => count(Object.keys(decisionsOf(root)).length, 'decision'),
  related: followLabel,
});
