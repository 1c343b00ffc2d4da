import type { CheckSet } from '../../../core/contract/contract.ts';
import { blankCodes, blankTexts } from './blanks.ts';
import { budgetCodes, overBudget } from './budget.ts';
import { pathCodes, repeatedFiles, invalidPaths } from './paths.ts';
import { secretCodes, redactedFiles, secrets, secretsInDroppedText } from './secrets.ts';
import { snippetCodes, spareTestCommands, unlistedSnippets, invalidRanges } from './snippets.ts';
import { noFilesCodes, rewordNoFiles } from '../no-files.ts';

export const checkSet: CheckSet = {
  codes: Object.values({
    ...noFilesCodes,
    ...blankCodes,
    ...pathCodes,
    ...snippetCodes,
    ...budgetCodes,
    ...secretCodes,
  }),
  checks: [
    secrets,
    secretsInDroppedText,
    redactedFiles,
    blankTexts,
    invalidPaths,
    repeatedFiles,
    invalidRanges,
    unlistedSnippets,
    spareTestCommands,
    overBudget,
  ],
  reword: rewordNoFiles,
};
