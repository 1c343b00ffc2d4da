import type { CheckSet } from '../../../core/contract/contract.ts';
import { adviceCodes, suspiciousDecisions, unknownMakers, heldAsJson, unresolvableSchema } from './advice.ts';
import { answerCodes, invalidAnswers } from './answers.ts';
import { parameterCodes, invalidParameters } from './parameters.ts';
import { templateCodes, droppedCallerText, invalidReferences } from './templates.ts';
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
    invalidAnswers,
    invalidParameters,
    invalidReferences,
    droppedCallerText,
    suspiciousDecisions,
    unknownMakers,
    heldAsJson,
    unresolvableSchema,
  ],
  reword: rewordUnsupported,
  crossFileCheck: repeatedDecisions,
};
