import type { Path } from '../../core/document/path.ts';
import { listOf, textOf, textsOf, type Value } from '../../core/document/value.ts';
import { withPrefix } from '../../core/text/format.ts';

/** The whole lines of the prompt that one part of the document gives. */
export interface PromptBlock {
  readonly path: Path;
  readonly text: string;
}

const stepLists = [
  { member: 'entryCriteria', label: 'Entry', separator: '; ' },
  { member: 'exitCriteria', label: 'Exit', separator: '; ' },
  { member: 'allowedTools', label: 'Allowed tools', separator: ', ' },
  { member: 'blockedTools', label: 'Blocked tools', separator: ', ' },
  { member: 'notes', label: 'Notes', separator: ' ' },
] as const;

/** Returns the prompt as printed by code-cli, the coding agent that reads rulesets, with a final line break. */
export function printPrompt(root: Value): string {
  return promptBlocks(root)
    .map(({ text }) => text)
    .join('');
}

export function promptBlocks(root: Value): PromptBlock[] {
  const name = textOf(root, 'label') || textOf(root, 'profile');
  const header = `${name} — rulebook version ${textOf(root, 'version')} (contract ${textOf(root, 'contractVersion')}).`;
  const principles = listOf(root, 'globalPrinciples').map((rule) => `  ${ruleLine(rule)}`);
  return [
    block([], [header, textOf(root, 'description').trim()]),
    ...(principles.length > 0 ? [block(['globalPrinciples'], ['\nGLOBAL PRINCIPLES:', ...principles])] : []),
    ...listOf(root, 'phases').flatMap((phase, index) => phaseBlocks(phase, ['phases', index])),
  ];
}

function block(path: Path, lines: readonly string[]): PromptBlock {
  return { path, text: `${lines.filter((line) => line !== '').join('\n')}\n` };
}

function phaseBlocks(phase: Value, path: Path): PromptBlock[] {
  const id = textOf(phase, 'id');
  const heading = `\nPHASE ${id}: ${textOf(phase, 'label') || id}${withPrefix(' – ', textOf(phase, 'description'))}`;
  return [
    block(path, [heading, withPrefix('  Trigger: ', textOf(phase, 'trigger'))]),
    ...listOf(phase, 'steps').flatMap((step, index) => stepBlocks(step, [...path, 'steps', index], 0)),
  ];
}

function stepBlocks(step: Value, path: Path, depth: number): PromptBlock[] {
  const purpose = [...new Set([textOf(step, 'intent'), textOf(step, 'description')])]
    .filter(Boolean)
    .join(' — ');
  const subSteps = listOf(step, 'subSteps');
  const { text } = block(path, [
    `  STEP ${textOf(step, 'id')}: ${textOf(step, 'title')}${purpose && ` (${purpose})`}`,
    ...stepLists.map(({ member, label, separator }) =>
      listOf(step, member).length > 0 ? `    ${label}: ${textsOf(step, member).join(separator)}` : '',
    ),
    ...listOf(step, 'rules').map((rule) => `    - ${ruleLine(rule)}`),
    subSteps.length > 0 ? '    Sub-steps:' : '',
  ]);
  return [
    // code-cli indents by pattern, so a line inside a value moves too if it starts with two spaces.
    { path, text: depth === 0 ? text : text.replace(/^(?= {2})/gm, '    '.repeat(depth)) },
    ...subSteps.flatMap((inner, index) => stepBlocks(inner, [...path, 'subSteps', index], depth + 1)),
  ];
}

function ruleLine(rule: Value): string {
  const severity = textOf(rule, 'severity').toUpperCase() || 'INFO';
  const extras =
    withPrefix(' — ', textOf(rule, 'detail')) + withPrefix(' Evidence: ', textOf(rule, 'evidenceRequired'));
  return `[${severity}] (${textOf(rule, 'id')}) ${textOf(rule, 'summary')}${extras}`;
}
