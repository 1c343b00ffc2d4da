import type { CheckSet } from '../../../core/contract/contract.ts';
import { nameCodes, blankNames, unsoundIds } from './names.ts';
import { ruleCodes, mostlyCritical, repeatedRules, unsoundReferences } from './rules.ts';
import { toolCodes, blockedToolsInUse, toolSpellings } from './tools.ts';
import { versionCodes, unknownVersion } from './version.ts';

export const checkSet: CheckSet = {
  codes: Object.values({ ...nameCodes, ...toolCodes, ...ruleCodes, ...versionCodes }),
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
};
