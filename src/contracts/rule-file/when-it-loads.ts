import { isList, memberOf, textOf, type Value } from '../../core/document/value.ts';
import type { FileKindId } from '../../repository/agents/agent.ts';
import { namesIn } from './header-lists.ts';

/** What makes an agent load a rule. */
export type LoadTrigger = 'always' | 'on-match' | 'by-description' | 'manually' | 'never';

/** When agents load a rule with this header. Undefined for a kind that has no scope, or a header that does not say. */
export function loadingOf(kind: FileKindId, header: Value | undefined): LoadTrigger | undefined {
  if (typeof header === 'string') return undefined;
  const listed = (key: string): string[] => namesIn(memberOf(header, key), key);
  switch (kind) {
    case 'claude-rule':
      return listed('paths').length > 0 ? 'on-match' : 'always';
    case 'cline-rule':
      if (listed('paths').length > 0) return 'on-match';
      return isList(memberOf(header, 'paths')) ? 'never' : 'always';
    case 'copilot-scoped':
      if (listed('applyTo').length === 0) return undefined;
      return listed('applyTo').includes('**') ? 'always' : 'on-match';
    case 'cursor-rule':
      if (memberOf(header, 'alwaysApply') === true) return 'always';
      if (listed('globs').length > 0) return 'on-match';
      return textOf(header, 'description').trim() === '' ? 'manually' : 'by-description';
    case 'windsurf-rule':
      return new Map<string, LoadTrigger>([
        ['always_on', 'always'],
        ['glob', listed('globs').length > 0 ? 'on-match' : 'never'],
        ['model_decision', 'by-description'],
        ['manual', 'manually'],
      ]).get(textOf(header, 'trigger'));
    default:
      return undefined;
  }
}

const sentences: Readonly<Record<LoadTrigger, string>> = {
  always: 'Always.',
  'on-match': 'When the agent works on a matching file.',
  'by-description': 'When the agent finds its description relevant.',
  manually: 'Only when you mention it.',
  never: 'Never, until it has a glob.',
};

/** Says when agents load a file with this header. Undefined for a kind whose header has no say in that. */
export function whenItLoads(kind: FileKindId, header: Value | undefined): string | undefined {
  if (typeof header === 'string') return undefined;
  const loading = loadingOf(kind, header);
  if (loading) return sentences[loading];
  switch (kind) {
    case 'copilot-scoped':
      return 'Always in Copilot CLI. In VS Code, not automatically.';
    case 'skill':
      return memberOf(header, 'disable-model-invocation') === true
        ? 'In Claude Code, only when you call it.'
        : 'When you call it, or the agent finds its description relevant.';
    case 'subagent':
      return 'When a task is delegated to it.';
    default:
      return undefined;
  }
}
