import type { CheckSet } from '../../../core/contract/contract.ts';
import { adviceCodes, doubtfulDecisions, unknownMakers, unloadableFile } from './advice.ts';
import { answerCodes, answersFit } from './answers.ts';
import { parameterCodes, unsoundParameters } from './parameters.ts';
import { templateCodes, droppedCallerText, unsoundReferences } from './templates.ts';
import { loadingCodes, loadsAsYaml } from './yaml-loading.ts';
import { unsupportedCodes, rewordUnsupported } from '../reword.ts';
import { crossFileCodes, repeatedDecisions } from '../cross-file-checks.ts';

export const checkSet: CheckSet = {
  codes: Object.values({
    ...answerCodes,
    ...parameterCodes,
    ...templateCodes,
    ...unsupportedCodes,
    ...loadingCodes,
    ...adviceCodes,
    ...crossFileCodes,
  }),
  checks: [
    loadsAsYaml,
    answersFit,
    unsoundParameters,
    unsoundReferences,
    droppedCallerText,
    doubtfulDecisions,
    unknownMakers,
    unloadableFile,
  ],
  reword: rewordUnsupported,
  crossFileCheck: repeatedDecisions,
};
