import type { Finding } from '../../../core/contract/diagnostic.ts';
import { setTo } from '../../../core/schema/fixes.ts';
import { childPlace, type Place } from '../../../core/schema/location.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { quote } from '../../../core/text/format.ts';

export function unknownVersion(root: Place): Finding[] {
  const place = childPlace(root, 'contractVersion');
  if (typeof place.value !== 'string' || /^1(\.|$)/.test(place.value)) return [];
  const sentence = `the contract version is ${quote(place.value)}, but only 1.x is known. Your own version goes in "version".`;
  return [findingAt(place, 'warning', 'ruleset/contract-version', sentence, [setTo(place, '1.0.0')])];
}
