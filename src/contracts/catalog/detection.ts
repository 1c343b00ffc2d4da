import type { Detection } from '../../core/contract/contract.ts';

export const detection: Detection = {
  yamlKeys: ['version', 'decisions'],
  mainKey: 'decisions',
  signature: ({ countKeys, mentions }) =>
    countKeys('decisions') === 1 &&
    (mentions('type', 'noul') ||
      mentions('\\$schema', '\\S*decision-catalog') ||
      [
        mentions('type', 'choice|score|bool(?:ean)?|yes.?no'),
        mentions('instructions|question'),
        mentions('criteria'),
        mentions('fallback|minConfidence'),
      ].filter(Boolean).length >= 2),
};
