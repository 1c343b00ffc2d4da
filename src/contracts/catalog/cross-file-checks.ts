import { warningCode } from '../../core/contract/codes.ts';
import type { Check } from '../../core/contract/contract.ts';
import { findingAt } from '../../core/schema/subject.ts';
import { decisionLocations } from './decisions.ts';

export const crossFileCodes = {
  repeatedDecision: warningCode(
    'catalog/repeated-decision',
    'Command line only: two catalogs without errors have the same decision id.',
  ),
};

/** Remembers the decision ids of the files that it has checked, and reports one that comes again. */
export function repeatedDecisions(): (file: string) => Check {
  const homes = new Map<unknown, string>();
  return (file) => (root) =>
    decisionLocations(root).flatMap((decision) => {
      const home = homes.get(decision.path[1]) ?? file;
      homes.set(decision.path[1], home);
      const sentence = `${home} has a decision with this id too, and one hub cannot load both.`;
      return home === file
        ? []
        : { ...findingAt(decision, crossFileCodes.repeatedDecision, sentence), inName: true };
    });
}
