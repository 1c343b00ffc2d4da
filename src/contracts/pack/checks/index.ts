import type { Check } from '../../../core/contract/contract.ts';
import { blankTexts } from './blanks.ts';
import { overBudget } from './budget.ts';
import { repeatedFiles, unsoundPaths } from './paths.ts';
import { redactedFiles, secrets, secretsInDroppedText } from './secrets.ts';
import { spareTestCommands, unlistedSnippets, unsoundRanges } from './snippets.ts';

export const checks: readonly Check[] = [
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
];
