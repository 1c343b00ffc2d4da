import type { Detection } from '../../core/contract/contract.ts';

export const detection: Detection = {
  yamlKeys: ['version', 'decisions'],
  mainKey: 'decisions',
};
