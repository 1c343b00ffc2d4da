import type { Check } from '../../../core/contract/contract.ts';
import { blankNames, unsoundIds } from './names.ts';
import { mostlyCritical, repeatedRules, unsoundReferences } from './rules.ts';
import { blockedToolsInUse, toolSpellings } from './tools.ts';
import { unknownVersion } from './version.ts';

export const checks: readonly Check[] = [
  unknownVersion,
  unsoundIds,
  blankNames,
  blockedToolsInUse,
  toolSpellings,
  unsoundReferences,
  repeatedRules,
  mostlyCritical,
];
