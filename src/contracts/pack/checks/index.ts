import type { CheckSet } from '../../../core/contract/contract.ts';
import { blankCodes, blankTexts } from './blanks.ts';
import { budgetCodes, overBudget } from './budget.ts';
import { pathCodes, repeatedFiles, unsoundPaths } from './paths.ts';
import { secretCodes, redactedFiles, secrets, secretsInDroppedText } from './secrets.ts';
import { snippetCodes, spareTestCommands, unlistedSnippets, unsoundRanges } from './snippets.ts';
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
    unsoundPaths,
    repeatedFiles,
    unsoundRanges,
    unlistedSnippets,
    spareTestCommands,
    overBudget,
  ],
  reword: rewordNoFiles,
};
