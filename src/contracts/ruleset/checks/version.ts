import { warningCode } from '../../../core/contract/codes.ts';
import type { Finding } from '../../../core/contract/diagnostic.ts';
import { setTo } from '../../../core/schema/fixes.ts';
import { childLocation, type SchemaLocation } from '../../../core/schema/location.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { quote } from '../../../core/text/format.ts';

export const versionCodes = {
  contractVersion: warningCode('ruleset/contract-version', '`contractVersion` is not 1.x.'),
};

export function unknownVersion(root: SchemaLocation): Finding[] {
  const location = childLocation(root, 'contractVersion');
  if (typeof location.value !== 'string' || /^1(\.|$)/.test(location.value)) return [];
  const sentence = `the contract version is ${quote(location.value)}, but only 1.x is known. Your own version goes in "version".`;
  return [findingAt(location, versionCodes.contractVersion, sentence, [setTo(location, '1.0.0')])];
}
