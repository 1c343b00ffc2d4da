import { textOf, type Value, type ValueObject } from '../../../../core/document/value.ts';
import { allOf, count, either, formatInteger, quote } from '../../../../core/text/format.ts';
import { readersOf } from '../../../../repository/agents/index.ts';
import { maxDescriptionLength } from '../../../../repository/agents/skill-format.ts';
import { descriptionOf, titleAsDescription } from '../description.ts';
import { markdownFile } from '../file.ts';
import { keysOf, sourceOfKind } from '../header.ts';
import { scopeOf } from '../scope.ts';
import { fileNameOf, limitOf, type ExportOptions, type Target } from '../target.ts';
import { toolNamesOf } from '../tool-names.ts';

const readers = readersOf('skill');
const folders = [...new Set(readers.flatMap((reader) => reader.folders ?? []))];

function agentsThat(test: (reader: (typeof readers)[number]) => unknown): string {
  return allOf(readers.filter(test).map(({ agent }) => agent.name));
}

const places = either(
  folders.map((folder) => `${folder} (${agentsThat((reader) => reader.folders?.includes(folder))})`),
);
const toolsWarning =
  `A skill cannot restrict tools step by step, so the steps’ lists of tools are only advice. ` +
  `In ${agentsThat(({ blockingKey }) => blockingKey)}, "disallowed-tools" in its header blocks tools for the whole skill.`;
const manualWarning =
  `The ruleset applies only when you ask for it. ` +
  `Only ${agentsThat(({ manualKey }) => manualKey)} is known to obey "disable-model-invocation", so other agents may load the skill unasked.`;

function placementWarnings(name: string, { folder = '' }: ExportOptions): string[] {
  const path = `/${folder.replaceAll('\\', '/').replace(/\/+$/, '')}`;
  return folders.some((known) => path.endsWith(`/${known}`))
    ? []
    : [`Agents load the skill only if its folder, ${quote(name)}, is in ${places}.`];
}

function headerOf(
  root: Value,
  name: string,
  { style }: ExportOptions,
): { readonly header: ValueObject; readonly warnings: readonly string[] } {
  const source = sourceOfKind(root, 'skill');
  const kept = keysOf(source);
  const keptName = textOf(kept, 'name');
  const hasDescription = textOf(kept, 'description').trim() !== '';
  const { text, warnings: cut } = descriptionOf(root);
  const { length } = Array.from(text.trim());
  const isMadeManual = !source && ['manually', 'never'].includes(scopeOf(root).loading);
  const header = {
    // Never `allowed-tools` for a step's list: that approves tools in advance, and restricts none.
    ...(keptName === '' ? { name, ...kept } : kept),
    name: keptName !== '' && keptName === textOf(root, 'profile') ? keptName : name,
    description: text || titleAsDescription(root, style),
    ...(isMadeManual && { 'disable-model-invocation': true }),
  };
  const warnings = [...cut];
  if (text === '')
    warnings.push(
      `A skill needs a description that says when to use it, and the ruleset has none. ${quote(header.description)} stands in for it.`,
    );
  else if (source && !hasDescription)
    warnings.push('The imported header has no description, so the ruleset’s own is written there.');
  if (length > maxDescriptionLength)
    warnings.push(
      `The description has ${count(length, 'character')}, and a skill’s may have ${formatInteger(maxDescriptionLength)}. ` +
        `Some agents cut it short or do not load the skill.`,
    );
  if (header.name !== name)
    warnings.push(
      `The name ${quote(header.name)} differs from the folder ${quote(name)}. Some agents load a skill only if they are the same.`,
    );
  if (isMadeManual) warnings.push(manualWarning);
  return { header, warnings };
}

export const skill: Target = {
  id: 'skill',
  title: 'Skill',
  summary: 'A folder with a SKILL.md, which an agent loads when its description fits the task.',
  limit: limitOf('skill'),
  write: (root, options) => {
    const name = fileNameOf(textOf(root, 'profile'), 'rules');
    const kept = sourceOfKind(root, 'skill')?.header;
    const { header, warnings } =
      typeof kept === 'string' ? { header: kept, warnings: [] } : headerOf(root, name, options);
    return markdownFile(root, options.style, {
      kind: 'skill',
      path: `${name}/SKILL.md`,
      header,
      warnings: [
        ...(toolNamesOf(root).size > 0 ? [toolsWarning] : []),
        ...warnings,
        ...placementWarnings(name, options),
      ],
    });
  },
};
