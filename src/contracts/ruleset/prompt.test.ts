import { expect, test } from 'vitest';
import { phase, rule, rulesetOf, step } from '../../testing/rulesets.ts';
import { printMermaid } from './mermaid.ts';
import { printPrompt } from './prompt.ts';

test('the prompt has every printed field, and none of the others', () => {
  const unprinted = {
    toolHints: ['hint'],
    appliesDuring: ['never'],
    references: [{ label: 'ref' }],
    metadata: { a: 1 },
  };
  const inner = step('c', {
    description: 'Alone',
    rules: [rule('r', { detail: 'One\ntwo\n  three', ...unprinted })],
  });
  const outer = step('a', {
    intent: 'Why',
    description: 'How ',
    entryCriteria: ['e', 'f'],
    exitCriteria: ['x'],
    allowedTools: ['p', 'q'],
    blockedTools: ['b'],
    notes: ['N.', 'M.'],
    subSteps: [step('b', { intent: 'Same', description: 'Same', notes: [], subSteps: [inner] })],
  });
  const document = rulesetOf([], {
    description: '  Bakes.\n',
    globalPrinciples: [rule('g', { severity: 'critical', detail: 'D.', evidenceRequired: 'E.' })],
    phases: [phase('p', [outer], { description: 'Done', trigger: 'Dawn' })],
  });
  expect(printPrompt(document).split('\n')).toEqual([
    'baker — rulebook version 3 (contract 1.0.0).',
    'Bakes.',
    '',
    'GLOBAL PRINCIPLES:',
    '  [CRITICAL] (g) Keep to g. — D. Evidence: E.',
    '',
    'PHASE p: In p – Done',
    '  Trigger: Dawn',
    '  STEP a: Do a (Why — How )',
    '    Entry: e; f',
    '    Exit: x',
    '    Allowed tools: p, q',
    '    Blocked tools: b',
    '    Notes: N. M.',
    '    - [REQUIRED] (rule.a) Keep to rule.a.',
    '    Sub-steps:',
    '      STEP b: Do b (Same)',
    '        - [REQUIRED] (rule.b) Keep to rule.b.',
    '        Sub-steps:',
    '          STEP c: Do c (Alone)',
    '            - [REQUIRED] (r) Keep to r. — One',
    'two',
    '          three',
    '',
  ]);
});

test('a Mermaid chart nests steps, labels arrows, and keeps titles from being read as syntax', () => {
  const steps = [
    step('a', { title: '"]\nclick x <b>`', exitCriteria: ['a|b'] }),
    step('b', { subSteps: [step('c')] }),
  ];
  expect(printMermaid(rulesetOf(steps)).split('\n')).toEqual([
    'flowchart LR',
    '  subgraph p1["In phase.one"]',
    '    direction TB',
    '    p1s1["#34;#93; click x #60;b#62;#96;"]',
    '    subgraph p1s2["Do b"]',
    '      direction TB',
    '      p1s2s1["Do c"]',
    '    end',
    '    p1s1 -->|"a#124;b"| p1s2',
    '  end',
    '',
  ]);
});

test('a Mermaid chart has every trigger, and no label that reads as a direction statement', () => {
  const phases = [
    phase('p', [step('a', { title: 'Turn in direction\u00a0LR' })], { trigger: 'The shop opens' }),
    phase('q', [step('b')], { trigger: 'redirection TBD' }),
  ];
  const lines = printMermaid(rulesetOf([], { phases })).split('\n');
  expect(lines.filter((line) => line.includes('"'))).toEqual([
    '  subgraph p1["In p"]',
    '    p1s1["Turn in direction#32;LR"]',
    '  subgraph p2["In q"]',
    '    p2s1["Do b"]',
    '  start(["Start"])',
    '  start -->|"The shop opens"| p1',
    '  p1 -->|"redirection#32;TBD"| p2',
  ]);
});
