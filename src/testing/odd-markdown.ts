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

/** A pack that spells nearly everything in another way than the consumer's writer would. */
export const looseMarkdown = `# Context Pack
## task
  Bake
## goal
Bread
# aside
for all
## constraints
* Use rye
    * dark
    * sifted
* No salt
  at all
1. numbered

Some prose.

* Be quick
## discovery
PARTIAL: the pantry
## relevant_files
* oven.ts:3-9 -- heat
* \`mixer.ts\` (line 4): kneads
  - slowly
* \`clock.ts\` - (NEW) ticks
* tin.ts
## relevant_snippets
### oven.ts:3-3
Look:
~~~~ts
heat()
~~~~
Hot.
## observed_errors
- Burnt
- Flat
## test_commands
* make
* \`make all\`
## previous_attempts
* Waited -- outcome: nothing
* Asked
## expected_output
A loaf
`;

const handWrittenLine = fc
  .tuple(
    fc.constantFrom(
      '- ',
      '- ',
      '- ',
      '* ',
      '  - ',
      '  ',
      '  ',
      '',
      '',
      '1. ',
      '2) ',
      '  1. ',
      '+ ',
      '• ',
      '-',
      '# ',
      '### ',
    ),
    fc.constantFrom(
      '',
      'use rye',
      'No salt.',
      'Never:',
      '*Important*: x',
      '**Note** y',
      '---',
      '5 degrees',
      '塩は不可',
      '`make`',
      '`a.ts`',
      'b.ts:9-3',
      '`c.ts` (lines 09-3)',
      'src\\d.ts — why',
      'src/\\_\\_init\\_\\_.py',
      '/srv/e.ts',
      'f.ts, g.ts',
      '(new) z',
      'found by hand',
      '— outcome: none',
    ),
  )
  .map((parts) => parts.join(''));

/** A pack with the slips that people and models really make. */
export const handWrittenPack = fc
  .tuple(
    fc.constantFrom('# Context Pack\n', '# Context Pack\n', ''),
    fc.uniqueArray(
      fc.tuple(
        fc.constantFrom(...sections, 'Goal', 'Constraints:', 'Files', 'relevant-files', 'Test Commands'),
        fc.oneof(fc.array(handWrittenLine, { minLength: 1, maxLength: 5 }), fc.constant(['found by hand'])),
      ),
      { selector: ([name]) => name, minLength: 1, maxLength: 4 },
    ),
  )
  .map(
    ([title, parts]) => `${title}${parts.flatMap(([name, lines]) => [`## ${name}`, ...lines]).join('\n')}\n`,
  );
