import type { Check } from '../../../core/contract/contract.ts';
import { doubtfulDecisions, unknownMakers, unloadableFile } from './advice.ts';
import { answersFit } from './answers.ts';
import { unsoundParameters } from './parameters.ts';
import { droppedCallerText, unsoundReferences } from './templates.ts';
import { loadsAsYaml } from './yaml-loading.ts';

export const checks: readonly Check[] = [
  loadsAsYaml,
  answersFit,
  unsoundParameters,
  unsoundReferences,
  droppedCallerText,
  doubtfulDecisions,
  unknownMakers,
  unloadableFile,
];
