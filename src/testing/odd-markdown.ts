import * as fc from 'fast-check';

const sections = [
  'task',
  'constraints',
  'discovery',
  'relevant_files',
  'relevant_snippets',
  'observed_errors',
  'test_commands',
  'previous_attempts',
];
const starts = [
  '',
  '',
  '',
  '- ',
  '- ',
  '* ',
  '  - ',
  '-',
  '1. ',
  '# ',
  '### ',
  ' ',
  '\t',
  '```',
  '```',
  '````',
  '~~~',
  '  ```',
  '- `a.ts`',
];
const pieces = [
  '',
  'a',
  '日本',
  ' ',
  '`',
  '`b`',
  '```',
  ':3',
  ':3-4',
  ' (lines 1-2)',
  '(line 7)',
  ' — ',
  '--',
  ': ',
  '(new)',
  'outcome:',
  'None',
  'C:',
];

const line = fc
  .tuple(fc.constantFrom(...starts), fc.array(fc.constantFrom(...pieces), { maxLength: 4 }))
  .map(([start, rest]) => start + rest.join(''));

/** Text made of the pieces that a pack's grammar gives a meaning to, in any order. */
export const oddMarkdown = fc
  .uniqueArray(fc.tuple(fc.constantFrom(...sections), fc.array(line, { maxLength: 7 })), {
    selector: ([name]) => name,
    maxLength: 3,
  })
  .map((parts) => parts.flatMap(([name, lines]) => [`## ${name}`, ...lines]).join('\n'));
