import schema from '../../../schemas/pack.schema.json';
import { defineContract, type Contract } from '../../core/contract/contract.ts';
import { listOf } from '../../core/document/value.ts';
import { count } from '../../core/text/format.ts';
import { hints } from './hints.ts';
import { packOutline } from './outline.ts';
import { detection, markdown } from './detection.ts';

export const pack: Contract = defineContract({
  id: 'pack',
  schema,
  loadValidators: async () => (await import('../../../schemas/pack.schema.json?validators')).default,
  hints,
  templates: [
    { title: 'Minimal context pack', file: 'new.pack.json' },
    { title: 'Example context pack', file: 'csv-export.pack.json' },
  ],
  syntaxes: ['json', 'markdown', 'yaml'],
  ownSyntaxes: { markdown },
  detection,
  loadChangeClassifier: async () => (await import('./change-classifier.ts')).classifyChange,
  loadChecks: async () => (await import('./checks/index.ts')).checkSet,
  preview: async (root) => (await import('./markdown/print.ts')).printPack(root),
  outline: packOutline,
  summary: (root) => count(listOf(root, 'relevant_files').length, 'file'),
});
