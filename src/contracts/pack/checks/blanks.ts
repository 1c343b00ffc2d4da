import type { Source } from '../../../core/contract/contract.ts';
import type { Finding } from '../../../core/contract/diagnostic.ts';
import { removal } from '../../../core/schema/fixes.ts';
import { childPlace, itemPlaces, type Place } from '../../../core/schema/location.ts';
import { findingAt, termFor } from '../../../core/schema/subject.ts';
import { withArticle } from '../../../core/text/format.ts';

/** The schema lets a text of spaces through. The consumer trims it, and then refuses it as empty. */
export function blankTexts(root: Place, { syntax }: Source): Finding[] {
  const items = (name: string): Place[] => itemPlaces(childPlace(root, name));
  const required = [
    ...['task', 'goal', 'expected_output'].map((name) => childPlace(root, name)),
    ...['constraints', 'repo_rules', 'observed_errors', 'test_commands'].flatMap(items),
    ...['relevant_files', 'relevant_snippets'].flatMap(items).map((entry) => childPlace(entry, 'path')),
    ...items('previous_attempts').map((attempt) => childPlace(attempt, 'summary')),
  ];
  return required
    .filter(({ value }) => typeof value === 'string' && value.trim() === '')
    .map((place) =>
      typeof place.path.at(-1) === 'number'
        ? findingAt(
            place,
            'error',
            'pack/blank',
            `${withArticle(place.declared.title.toLowerCase())} is only white space. Fill it in or remove it.`,
            // In Markdown, the lines that wrap from an item would go with it.
            [{ ...removal(place), safe: syntax !== 'markdown' }],
          )
        : findingAt(place, 'error', 'pack/blank', `${termFor(place)} is only white space. Fill it in.`),
    );
}
