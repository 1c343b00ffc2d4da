import schema from '../../../schemas/ruleset.schema.json';
import validators from '../../../schemas/ruleset.schema.json?validators';
import { defineContract, type Contract } from '../../core/contract.ts';
import { count } from '../../core/wording.ts';
import { blankNames, unsoundIds } from './checks/names.ts';
import { mostlyCritical, repeatedRules, unsoundReferences } from './checks/rules.ts';
import { blockedToolsInUse, toolSpellings } from './checks/tools.ts';
import { unknownVersion } from './checks/version.ts';
import { hints } from './hints.ts';
import { rulesetsInManifest } from './manifest.ts';
import { rulesetOutline } from './outline.ts';
import { printPrompt } from './prompt.ts';
import { relatedEdits } from './related.ts';
import { countRules } from './structure.ts';
import { wordsInUse } from './suggest.ts';

export const ruleset: Contract = defineContract({
  id: 'ruleset',
  schema,
  validators,
  hints,
  templates: [
    { title: 'Minimal ruleset', file: 'new.rules.json' },
    { title: 'Example ruleset', file: 'code-review.rules.json' },
  ],
  outline: rulesetOutline,
  summary: (root) => count(countRules(root), 'rule'),
  checks: [
    unknownVersion,
    unsoundIds,
    blankNames,
    blockedToolsInUse,
    toolSpellings,
    unsoundReferences,
    repeatedRules,
    mostlyCritical,
  ],
  suggest: wordsInUse,
  related: relatedEdits,
  preview: printPrompt,
  embedded: rulesetsInManifest,
});
