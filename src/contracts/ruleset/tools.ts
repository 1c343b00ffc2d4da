import type { Path } from '../../core/document/path.ts';
import { listOf, type Value } from '../../core/document/value.ts';
import type { ToolsInForce } from './inheritance.ts';
import { partsUnder, type RulesetPart } from './structure.ts';

export interface ToolMention {
  readonly tool: string;
  readonly path: Path;
}

export type ToolState = 'allowed' | 'blocked' | 'unset';

/** A tool's state at a step, and the step whose list determines it. */
export interface ToolStatus {
  readonly state: ToolState;
  readonly from: RulesetPart | undefined;
}

export function mentionsIn({ path, value }: RulesetPart, list: string): ToolMention[] {
  return listOf(value, list).flatMap((tool, index) =>
    typeof tool === 'string' ? { tool, path: [...path, list, index] } : [],
  );
}

/** Every mention of a tool, in the order of the document. */
export function toolMentions(root: Value | undefined): ToolMention[] {
  const lists = { phase: [], step: ['allowedTools', 'blockedTools'], rule: ['toolHints'] };
  return partsUnder(root).flatMap((part) => lists[part.kind].flatMap((list) => mentionsIn(part, list)));
}

export function toolNames(root: Value | undefined): string[] {
  return [...new Set(toolMentions(root).map(({ tool }) => tool))];
}

export function toolStatusOf(tool: string, { allowed, blocked }: ToolsInForce): ToolStatus {
  if (blocked.has(tool)) return { state: 'blocked', from: blocked.get(tool) };
  return { state: allowed?.tools.includes(tool) ? 'allowed' : 'unset', from: allowed?.from };
}
