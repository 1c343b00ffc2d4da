import { createFinding, infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import { asText, memberOf, type Value, type ValueObject } from '../../../core/document/value.ts';
import { count, formatInteger, quote } from '../../../core/text/format.ts';
import { isClearTypo } from '../../../core/text/near-miss.ts';
import { maxDescriptionLength, maxNameLength } from '../../../repository/agents/skill-format.ts';
import { slashed } from '../kinds.ts';
import { headerSyntax } from './header-syntax.ts';
import { headerPath, type Subject } from './subject.ts';

export const nameCodes = {
  missing: warningCode('rule-file/missing-key', 'A skill or a subagent has no `name` or no `description`.'),
  skillName: warningCode(
    'rule-file/skill-name',
    'A skill’s name is not 1 to 64 lower-case letters, digits and single inner hyphens, or differs from its folder in `skills/`.',
  ),
  skillDescription: warningCode(
    'rule-file/skill-description',
    'A skill’s description is not text, or has more than 1,024 characters.',
  ),
  skillFolder: infoCode(
    'rule-file/skill-folder',
    'A skill outside `skills/` is in a folder of another name.',
  ),
};

function isSkillName(name: string): boolean {
  return name.length <= maxNameLength && /^[a-z\d]+(?:-[a-z\d]+)*$/.test(name);
}

function isBlank(value: Value | undefined): boolean {
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

/** The folder that holds the file, if the path has one, and whether it is where agents look for skills. */
function folderOf({ path }: Subject): { readonly folder: string | undefined; readonly isInstalled: boolean } {
  const [name, folder, above] = slashed(path).split('/').toReversed();
  // A copy under another name may be in any folder.
  if (name !== 'SKILL.md') return { folder: undefined, isInstalled: false };
  return { folder: folder && !/^\.\.?$/.test(folder) ? folder : undefined, isInstalled: above === 'skills' };
}

export function missingKeys(subject: Subject): Finding[] {
  const { kind, header, path, tree } = subject;
  if (kind !== 'skill' && kind !== 'subagent') return [];
  const effect =
    kind === 'skill' ? 'some agents do not load this skill' : 'Claude Code does not load this subagent';
  if (!header) {
    // People keep notes and shared text beside their subagents.
    const isNote = kind === 'subagent' && !/\/agents\/(?!readme\.md$)[^/_][^/]*$/i.test(slashed(path));
    if (isNote || headerSyntax(subject).length > 0) return [];
    const hasHeader = memberOf(tree.value, 'frontMatter') !== undefined;
    const message = `${hasHeader ? 'The header has no' : 'There is no header with a'} "name" and "description", so ${effect}.`;
    return [createFinding(nameCodes.missing, { message, path: [], range: { from: 0, to: 0 } })];
  }
  return ['name', 'description']
    .filter((key) => isBlank(header[key]))
    .map((key) =>
      createFinding(nameCodes.missing, {
        message: `The header has no ${quote(key)}, so ${effect}.`,
        path: headerPath(key),
        fixes: missingKeyFixes(subject, header, key),
      }),
    );
}

function missingKeyFixes(subject: Subject, header: ValueObject, key: string): Fix[] {
  const isPresent = Object.hasOwn(header, key);
  const typo = Object.keys(header).find((found) => isClearTypo(found, key));
  if (typo !== undefined && !isPresent) {
    const title = `Rename ${quote(typo)} to ${quote(key)}`;
    return [{ title, changes: [{ op: 'rename', path: headerPath(typo), name: key }] }];
  }
  const { folder, isInstalled } = folderOf(subject);
  if (key !== 'name' || subject.kind !== 'skill' || !isInstalled || !folder || !isSkillName(folder))
    return [];
  const path = headerPath(key);
  const change = isPresent
    ? ({ op: 'set', path, value: folder } as const)
    : ({ op: 'insert', path, value: folder, before: Object.keys(header)[0] } as const);
  return [{ title: `Name it ${quote(folder)}`, changes: [change] }];
}

export function skillName(subject: Subject): Finding[] {
  const value = subject.header?.name;
  if (subject.kind !== 'skill' || value === undefined || isBlank(value)) return [];
  const [name, path] = [asText(value), headerPath('name')];
  const { folder, isInstalled } = folderOf(subject);
  const nameFixes = (wanted: string): Fix[] =>
    isSkillName(wanted)
      ? [{ title: `Name it ${quote(wanted)}`, changes: [{ op: 'set', path, value: wanted }] }]
      : [];
  if (!isSkillName(name)) {
    const format = `up to ${maxNameLength} lower-case letters, digits and single inner hyphens`;
    const message = `A skill’s name has ${format}. Some agents do not load a skill named ${quote(name)}.`;
    const hyphenated = name
      .toLowerCase()
      .split(/[\s_:./-]+/)
      .filter(Boolean)
      .join('-');
    const fixes = nameFixes(isInstalled && folder ? folder : hyphenated);
    return [createFinding(nameCodes.skillName, { message, path, fixes })];
  }
  if (folder === undefined || folder === name) return [];
  return [
    isInstalled
      ? createFinding(nameCodes.skillName, {
          message: `The name ${quote(name)} differs from the folder ${quote(folder)}. Some agents load a skill only if they are the same.`,
          path,
          fixes: nameFixes(folder),
        })
      : createFinding(nameCodes.skillFolder, {
          message: `To install this skill, put it in a folder named ${quote(name)}, under .claude/skills or .agents/skills.`,
          path,
        }),
  ];
}

export function skillDescription({ kind, header }: Subject): Finding[] {
  const description = header?.description;
  if (kind !== 'skill' || isBlank(description)) return [];
  const report = (message: string): Finding[] => [
    createFinding(nameCodes.skillDescription, { message, path: headerPath('description') }),
  ];
  if (typeof description !== 'string') return report('The description must be text. Put it in quotes.');
  const { length } = Array.from(description.trim());
  if (length <= maxDescriptionLength) return [];
  const problem = `The description has ${count(length, 'character')}, and a skill’s may have ${formatInteger(maxDescriptionLength)}.`;
  return report(`${problem} Some agents cut it short or do not load the skill.`);
}
