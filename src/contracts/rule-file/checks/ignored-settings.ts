import { createFinding, infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import type { Edit } from '../../../core/document/edit.ts';
import { isList, type Value, type ValueObject } from '../../../core/document/value.ts';
import { quote } from '../../../core/text/format.ts';
import { isClearTypo } from '../../../core/text/near-miss.ts';
import type { FileKindId } from '../../../repository/agents/agent.ts';
import { scopeKeys } from '../../../repository/agents/index.ts';
import { kindTitles } from '../kinds.ts';
import { headerPath, type Subject } from './subject.ts';

export const settingCodes = {
  ignored: warningCode(
    'rule-file/ignored-setting',
    'The agent ignores what the header restricts: `globs` in `.claude/rules`, a `!` pattern there, or `allowed-tools` in a subagent.',
  ),
  idle: infoCode(
    'rule-file/idle-setting',
    'A setting has no effect, which may be intended: `globs` beside `alwaysApply: true` or in AGENTS.md, or `disallowedTools` in Copilot CLI.',
  ),
};

/** The entries of a list or of a comma-separated string. A comma in braces separates nothing. */
function entriesOf(value: Value | undefined): string[] {
  return (isList(value) ? value : [value])
    .flatMap((entry) => (typeof entry === 'string' ? entry.split(/,(?![^{},]*(?:,[^{},]*){0,50}\})/) : []))
    .map((entry) => entry.trim())
    .filter((entry) => entry !== '');
}

/** Whether the globs leave any file out. */
function narrows(globs: Value | undefined): boolean {
  const entries = entriesOf(globs);
  return entries.length > 0 && !entries.some((glob) => ['*', '*.*', '**', '**/*', '**/*.*'].includes(glob));
}

/** The key that says which files the rules are for, in any agent's spelling or with a typo. */
function scopeKeyIn(header: ValueObject): string | undefined {
  return Object.keys(header).find(
    (key) => scopeKeys.some((known) => isClearTypo(key, known)) && narrows(header[key]),
  );
}

function renameFix(key: string, name: string): Fix {
  return { title: `Rename it to ${quote(name)}`, changes: [{ op: 'rename', path: headerPath(key), name }] };
}

/** Also rewrites the globs where the agent needs it: Cline reads a list, and Cursor and Windsurf one line without quotes. */
function renameScopeFix(kind: FileKindId, header: ValueObject, key: string, name: string): Fix {
  const { title, changes } = renameFix(key, name);
  const [path, globs] = [headerPath(name), entriesOf(header[key])];
  if (kind === 'cline-rule' && !isList(header[key]))
    return { title, changes: [...changes, { op: 'set', path, value: globs }] };
  if (name !== 'globs') return { title, changes };
  // Emptying the value drops its quotes.
  const values = ['', globs.join(',')];
  return { title, changes: [...changes, ...values.map((value): Edit => ({ op: 'set', path, value }))] };
}

function onKey(key: string, message: string, fixes: Fix[] = []): Omit<Finding, 'code' | 'severity'> {
  return { message, path: headerPath(key), inName: true, fixes };
}

export function ignoredScope({ kind, header, readers }: Subject): Finding[] {
  const key = header && scopeKeyIn(header);
  if (!header || key === undefined || ['plain', 'skill', 'subagent'].includes(kind)) return [];
  const { agent, scopeKey } = readers.find((reader) => reader.scopeKey !== undefined) ?? {};
  const isMeantForAll = header.alwaysApply === true;
  if (isMeantForAll && kind === 'cursor-rule') {
    const message = `With "alwaysApply: true", Cursor loads this rule for every file, whatever ${quote(key)} says.`;
    return [createFinding(settingCodes.idle, onKey(key, message))];
  }
  if (isMeantForAll) return [];
  if (!agent || scopeKey === undefined) {
    const message = `Agents read no header in ${kindTitles[kind]}, so ${quote(key)} does not limit where it applies.`;
    return [createFinding(settingCodes.idle, onKey(key, message))];
  }
  // A file that is shared between agents has a key for each.
  if (entriesOf(header[scopeKey]).length > 0) return [];
  const effect =
    kind === 'cursor-rule' || kind === 'windsurf-rule'
      ? 'the rule does not load for those files'
      : 'the rule loads for every file';
  const message = `${agent.name} ignores ${quote(key)}, so ${effect}. It reads ${quote(scopeKey)}.`;
  const fixes = Object.hasOwn(header, scopeKey) ? [] : [renameScopeFix(kind, header, key, scopeKey)];
  return [createFinding(settingCodes.ignored, onKey(key, message, fixes))];
}

export function ignoredExclusions({ header, readers }: Subject): Finding[] {
  const { agent, scopeKey } = readers.find(({ ignoresExclusions }) => ignoresExclusions) ?? {};
  if (!header || !agent || scopeKey === undefined) return [];
  return entriesOf(header[scopeKey])
    .filter((glob) => glob.startsWith('!'))
    .map((glob) =>
      createFinding(settingCodes.ignored, {
        message: `In ${agent.name}, ${quote(glob)} excludes nothing: the rule loads for any file that another pattern matches.`,
        path: headerPath(scopeKey),
        excerpt: glob,
      }),
    );
}

/** A subagent's keys for tools, each with the name that a skill has for it. */
const toolKeys = [
  { name: 'tools', inSkill: 'allowed-tools', effect: 'can use every tool' },
  { name: 'disallowedTools', inSkill: 'disallowed-tools', effect: 'is not denied these tools' },
];

export function ignoredToolLimits({ kind, header, readers }: Subject): Finding[] {
  if (kind !== 'subagent' || !header) return [];
  const misnamed = toolKeys.flatMap(({ name, inSkill, effect }) => {
    const key = Object.keys(header).find((found) => isClearTypo(found, name) || isClearTypo(found, inSkill));
    if (key === undefined || Object.hasOwn(header, name)) return [];
    const message = `Claude Code ignores ${quote(key)} in a subagent, so it ${effect}. It reads ${quote(name)}.`;
    return createFinding(settingCodes.ignored, onKey(key, message, [renameFix(key, name)]));
  });
  // With a list of tools, the others are denied anyway.
  if (Object.hasOwn(header, 'tools')) return misnamed;
  const idle = readers.flatMap(({ agent, ignoredKeys = [] }) =>
    ignoredKeys
      .filter((key) => entriesOf(header[key]).length > 0)
      .map((key) => {
        const message = `${agent.name} loads this subagent too, and ignores ${quote(key)}. It obeys a list of "tools".`;
        return createFinding(settingCodes.idle, onKey(key, message));
      }),
  );
  return [...misnamed, ...idle];
}
