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

/** Remembers the decision ids of the files that it has checked, and reports a repeat. */
export function repeatedDecisions(): (file: string) => Check {
  const firstFiles = new Map<unknown, string>();
  return (file) => (root) =>
    decisionLocations(root).flatMap((decision) => {
      const firstFile = firstFiles.get(decision.path[1]) ?? file;
      firstFiles.set(decision.path[1], firstFile);
      const sentence = `${firstFile} has a decision with this id too, and the two cannot be loaded together.`;
      return firstFile === file
        ? []
        : { ...findingAt(decision, crossFileCodes.repeatedDecision, sentence), inName: true };
    });
}
