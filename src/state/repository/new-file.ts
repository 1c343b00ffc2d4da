import { baseName, isRelativePath, syntaxByName } from '../../core/syntax/file-names.ts';
import { syntaxKinds } from '../../core/syntax/syntax.ts';
import type { FileKindId } from '../../repository/agents/agent.ts';
import { parentOf } from '../../repository/paths.ts';
import { ruleFileKind } from '../../repository/rule-files.ts';
import type { OpenDocument } from '../document.ts';

/** Returns why a new file cannot have this path, or undefined if it can. Without `open`, the file is a rule file. */
export function newPathError(
  path: string,
  taken: readonly string[],
  open?: OpenDocument,
): string | undefined {
  if (path === '') return 'A path is needed.';
  if (!isRelativePath(path)) return 'Write the path from the top of the repository, with forward slashes.';
  if (path.toLowerCase().split('/').includes('.git')) return 'Nothing can be written in .git.';
  if (taken.includes(path)) return 'A file with this path exists already.';
  const syntax = open?.snapshot.syntax;
  if (syntax && syntax.owner !== 'rule-file') {
    const { title, extensions } = syntaxKinds[syntax.id];
    return syntaxByName(path) === syntax.id
      ? undefined
      : `This document is ${title}, so end its name in .${extensions[0]}.`;
  }
  const kind = ruleFileKind(path);
  if (kind === 'plain') return 'Cursor reads only .mdc files in this folder.';
  return kind === undefined
    ? 'No agent reads a file with this path. Try AGENTS.md or .claude/rules/testing.md.'
    : undefined;
}

/** The text of a new rule file: a title, and the header without which its agent would not load it. */
export function starterText(path: string): string {
  const kind = ruleFileKind(path);
  const stem = baseName(path).replace(/\..*/, '');
  const name = JSON.stringify(kind === 'skill' ? baseName(parentOf(path)) : stem).replace(
    /^"([a-z][\w-]*)"$/i,
    '$1',
  );
  const onDemand = `name: ${name}\ndescription: Say what this does, and when to use it.`;
  const headers: Partial<Record<FileKindId, string>> = {
    skill: onDemand,
    subagent: onDemand,
    'cursor-rule': 'alwaysApply: true',
    'copilot-scoped': "applyTo: '**'",
    'windsurf-rule': 'trigger: always_on',
  };
  const header = kind && headers[kind];
  return `${header === undefined ? '' : `---\n${header}\n---\n\n`}# Instructions\n`;
}
