import type { Detection } from '../../core/contract/contract.ts';

export const detection: Detection = {
  yamlKeys: ['contractVersion', 'phases', 'profiles'],
  mainKey: 'phases',
  signature: ({ countKeys, mentions }) =>
    countKeys('globalPrinciples', 'phases') === 2 ||
    countKeys('contractVersion', 'profile', 'globalPrinciples', 'phases') >= 3 ||
    (mentions('rules|globalPrinciples') &&
      mentions('summary') &&
      mentions('severity', 'critical|required|recommended') &&
      mentions('steps|contractVersion')),
};
