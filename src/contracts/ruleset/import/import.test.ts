import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { diagnose } from '../../../testing/documents.ts';
import { oddRuleFile } from '../../../testing/odd-rule-files.ts';
import { ruleset } from '../index.ts';
import { importRuleFile, NothingToImport } from './import.ts';

const imported = (text, name = 'AGENTS.md') => importRuleFile(text, name).ruleset;
const outlineOfStep = ({ title, rules, subSteps = [] }) => [
  title,
  ...rules.map(({ summary }) => summary),
  ...subSteps.map(outlineOfStep),
];
const outline = (text) =>
  imported(text).phases.map(({ label, steps }) => [label, ...steps.map(outlineOfStep)]);

function textsIn(value, key = '') {
  if (typeof value === 'string')
    return ['id', 'severity', 'profile', 'version', 'contractVersion'].includes(key) ? [] : [value];
  return Object.entries(value).flatMap(([name, inner]) => textsIn(inner, name));
}
const wordsIn = (text) => text.match(/[a-z\d]+/gi) ?? [];

test('any rule file becomes a valid ruleset, with no sentence dropped or invented', async () => {
  await fc.assert(
    fc.asyncProperty(oddRuleFile, async ({ text, sentences }) => {
      const { ruleset: result, origins } = importRuleFile(text, 'AGENTS.md');
      const kept = textsIn(result).join('\n');
      expect(sentences.filter((sentence) => !kept.includes(sentence))).toEqual([]);
      // The one word of our own names a phase that the file has no name for.
      const known = new Set([...wordsIn(text), 'Guidelines']);
      expect(wordsIn(kept).filter((word) => !known.has(word))).toEqual([]);
      expect((await diagnose(ruleset, result)).filter(({ severity }) => severity === 'error')).toEqual([]);
      expect(origins.every(({ lines: [first, last] }) => first >= 1 && last <= text.split('\n').length)).toBe(
        true,
      );
    }),
    { seed: 71, numRuns: 400 },
  );
});

describe('the outline', () => {
  test.each([
    ['no headings', '- Wash up\n- Sweep\n', [['Guidelines', ['Guidelines', 'Wash up', 'Sweep']]]],
    [
      'a jump in levels',
      '# Bakery\n### Dough\n- Weigh\n### Oven\n- Heat\n',
      [['Guidelines', ['Dough', 'Weigh'], ['Oven', 'Heat']]],
    ],
    [
      'several titles',
      '# Dough\nAlways weigh.\n# Oven\n- Heat\n',
      [['Guidelines', ['Dough', 'Always weigh.'], ['Oven', 'Heat']]],
    ],
    [
      'numbered headings',
      '# B\n## Phase 1: Mix\n### Step 1.1 Flour\n- Sift\n## Phase 2: Bake\n- Wait\n',
      [
        ['Mix', ['Flour', 'Sift']],
        ['Bake', ['Bake', 'Wait']],
      ],
    ],
    [
      'a numbered workflow',
      '# B\n## Release\n**In this order:**\n1. **Tag**\n   - Sign it\n2. Push the tag.\n',
      [['Release', ['Tag', 'Sign it'], ['Push the tag', 'Push the tag.']]],
    ],
    [
      'bold lines',
      '# B\n## Shop\n**Till**\n- Count\n\n**Door**\n- Lock\n',
      [['Shop', ['Till', 'Count'], ['Door', 'Lock']]],
    ],
    [
      'a list that finishes its lead-in',
      '# B\n## Oven\n**Stop when:**\n- it smokes\n- it hums\n',
      [['Oven', ['Oven', '**Stop when:**']]],
    ],
    [
      'a heading in a fence',
      '# B\n## Oven\n- Heat\n  ```\n  # Not a step\n  ```\n',
      [['Oven', ['Oven', 'Heat']]],
    ],
    ['a file inside one bullet', '- # B\n  ## Oven\n  - Heat\n', [['Oven', ['Oven', 'Heat']]]],
  ])('%s', (_name, text, expected) => expect(outline(text)).toEqual(expected));
});

test('general sections become principles, and an overview stays description', () => {
  const { globalPrinciples, description } = imported(
    '# B\n## Overview\n- `ovens/`: the ovens\n## Core rules\n1. Hygiene\n   - Wash hands\n2. Safety\n   - Wear gloves\n## Never\n- Run indoors\n## Oven\n- Heat\n',
  );
  expect(globalPrinciples.map(({ summary, appliesDuring }) => [summary, ...appliesDuring])).toEqual([
    ['Wash hands', 'Hygiene'],
    ['Wear gloves', 'Safety'],
    ['Never: Run indoors', 'Never'],
  ]);
  expect(description).toContain('- `ovens/`: the ovens');
});

test('words suggest the severity, and each guess is listed with its line', () => {
  const { ruleset: result, origins } = importRuleFile(
    '- NEVER burn it\n- You MUST wait\n- Prefer rye\n- Run `NEVER`\n- 絶対に焦がさない\n',
    'CLAUDE.md',
  );
  expect(result.phases[0].steps[0].rules.map(({ severity }) => severity)).toEqual([
    'critical',
    'required',
    'recommended',
    'required',
    'critical',
  ]);
  expect(origins).toContainEqual({
    path: ['phases', 0, 'steps', 0, 'rules', 2],
    lines: [3, 3],
    guesses: ['“Prefer” suggests recommended'],
  });
});

test('a header that is not YAML and a licence comment are kept outside the rules', () => {
  const result = imported(
    '---\ndescription: Rye: how to\nglobs: *.rye,*.mix\nalwaysApply: false\n---\n<!-- Licensed to all -->\n- Sift\n',
    'rye.mdc',
  );
  expect(result).toMatchObject({
    profile: 'rye',
    description: 'Rye: how to',
    metadata: { globs: '*.rye,*.mix', alwaysApply: false, comments: ['Licensed to all'] },
  });
});

test('a file without words is refused', () => {
  expect(() => imported('\n<!-- nothing -->\n')).toThrow(NothingToImport);
});

test('principles keep their order, and a hedge in a later sentence softens nothing', () => {
  const { globalPrinciples } = imported(
    '## General rules\n\n1. Tools\n   - Use uv\n2. Tests\n   - Run them. You may prefer one file.\n\nNever push.\n\n## Work\n\n- Do it\n',
  );
  expect(globalPrinciples.map(({ summary, severity }) => [summary, severity])).toEqual([
    ['Use uv', 'required'],
    ['Run them. You may prefer one file.', 'required'],
    ['Never push.', 'required'],
  ]);
});
