import type { Detection } from '../../core/contract/contract.ts';

export const detection: Detection = {
  yamlKeys: ['contractVersion', 'phases', 'profiles'],
  mainKey: 'phases',
};
