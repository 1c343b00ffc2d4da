import { errorCode } from '../../../core/contract/codes.ts';
import type { Source } from '../../../core/contract/contract.ts';
import type { Finding } from '../../../core/contract/diagnostic.ts';
import { removal } from '../../../core/schema/fixes.ts';
import { childLocation, itemLocations, type SchemaLocation } from '../../../core/schema/location.ts';
import { findingAt, termFor } from '../../../core/schema/subject.ts';
import { withArticle } from '../../../core/text/format.ts';

export const blankCodes = {
  blank: errorCode('pack/blank', 'A required text or a list item is only white space.'),
};

/** The schema lets a text of spaces through. ludi-agent-kit trims it, and then refuses it as empty. */
export function blankTexts(root: SchemaLocation, { syntax }: Source): Finding[] {
  const items = (name: string): SchemaLocation[] => itemLocations(childLocation(root, name));
  const required = [
    ...['task', 'goal', 'expected_output'].map((name) => childLocation(root, name)),
    ...['constraints', 'repo_rules', 'observed_errors', 'test_commands'].flatMap(items),
    ...['relevant_files', 'relevant_snippets'].flatMap(items).map((entry) => childLocation(entry, 'path')),
    ...items('previous_attempts').map((attempt) => childLocation(attempt, 'summary')),
  ];
  return required
    .filter(({ value }) => typeof value === 'string' && value.trim() === '')
    .map((location) =>
      typeof location.path.at(-1) === 'number'
        ? findingAt(
            location,
            blankCodes.blank,
            `${withArticle(location.declared.title.toLowerCase())} is only white space. Fill it in or remove it.`,
            // In Markdown, the lines that wrap from an item would go with it.
            [{ ...removal(location), safe: syntax !== 'markdown' }],
          )
        : findingAt(location, blankCodes.blank, `${termFor(location)} is only white space. Fill it in.`),
    );
}
