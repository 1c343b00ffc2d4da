import type { ValueObject } from '../../../../core/document/value.ts';
import { allOf, quote } from '../../../../core/text/format.ts';
import { claudeCommandTools, claudeTools } from '../../../../repository/agents/claude.ts';
import { readersOf } from '../../../../repository/agents/index.ts';
import { toolsInForce } from '../../inheritance.ts';
import { nameOf, type RulesetPart } from '../../structure.ts';
import type { ToolNames } from '../target.ts';
import { withoutPattern } from '../tool-names.ts';

export interface Restriction {
  readonly header: ValueObject;
  /** The blocked tools that the header cannot name, to be said in the text. */
  readonly unenforced: readonly string[];
  readonly warnings: readonly string[];
  /** True if the header may grant a whole tool where the ruleset allows part of it. */
  readonly allowsMore: boolean;
  /** True if the header leaves a way to do what the ruleset blocks. */
  readonly blocksLess: boolean;
}

const ignoringAgents = allOf(
  readersOf('subagent')
    .filter(({ ignoredKeys }) => ignoredKeys?.includes('disallowedTools'))
    .map(({ agent }) => agent.name),
);

/** The names with a pattern whose whole tool is not in the list too. */
function partialTools(names: readonly string[]): string[] {
  return names.filter((name) => !names.includes(withoutPattern(name)));
}

/** The tools that still run commands although another such tool is denied. */
function openCommandTools(denied: readonly string[]): string[] {
  const open = claudeCommandTools.filter((name) => !denied.map(withoutPattern).includes(name));
  return open.length < claudeCommandTools.length ? open : [];
}

function isKnown(name: string): boolean {
  return [...claudeTools, ...claudeCommandTools].includes(withoutPattern(name)) || name.startsWith('mcp__');
}

function patternWarnings(granted: readonly string[], denied: readonly string[]): string[] {
  const remedy = 'Permissions in .claude/settings.json can limit part of a tool.';
  return [
    ...partialTools(granted).map(
      (name) =>
        `A subagent’s header allows whole tools, so "${name}" may allow all of ${withoutPattern(name)}, which is more than the ruleset allows. ${remedy}`,
    ),
    ...partialTools(denied).map(
      (name) =>
        `A subagent’s header blocks whole tools, so "${name}" blocks all of ${withoutPattern(name)}. ${remedy}`,
    ),
  ];
}

/** For a step without an allow list, whose subagent gets every tool that is not denied. */
function denyListWarnings(where: string, denied: readonly string[], unenforced: readonly string[]): string[] {
  const open = openCommandTools(denied);
  const warnings: string[] = [];
  if (unenforced.length > 0)
    warnings.push(
      `At ${where} nothing stops ${unenforced.map(quote).join(', ')}, which is more than the ruleset allows.`,
    );
  if (open.length > 0)
    warnings.push(
      `At ${where} ${allOf(open)} can still run commands. To stop that, map the blocked tool to "${claudeCommandTools.join(', ')}".`,
    );
  if (denied.length > 0)
    warnings.push(
      `${ignoringAgents} loads these subagents too and ignores "disallowedTools", so at ${where} it can still use ${allOf(denied)}. ` +
        `It obeys a list of allowed tools.`,
    );
  return warnings;
}

/** For a step with an allow list. `lost` are the allowed names that a blocked tool has too. */
function allowListWarnings(where: string, granted: readonly string[], lost: readonly string[]): string[] {
  const warnings: string[] = [];
  if (lost.length > 0)
    warnings.push(
      `At ${where} ${allOf(lost)} would serve both an allowed and a blocked tool. The block wins.`,
    );
  if (granted.length === 0)
    warnings.push(`At ${where} no allowed tool is left with a name, so the subagent gets no tools.`);
  else if (!granted.some(isKnown))
    warnings.push(
      `At ${where} none of the names is one of Claude Code’s main tools. With no real tool, a subagent usually fails to start.`,
    );
  return warnings;
}

/** The header keys for the tools in force at a step. Without `tools` a subagent has every tool, and with `[]` none. */
export function restrictionAt(step: RulesetPart, names: ToolNames): Restriction {
  const { allowed, blocked } = toolsInForce(step);
  const namesOf = (tools: Iterable<string>): string[] => [
    ...new Set([...tools].flatMap((tool) => names.get(tool) ?? [])),
  ];
  const [wanted, denied] = [namesOf(allowed?.tools ?? []), namesOf(blocked.keys())];
  // An agent that reads only `tools` must not get what is blocked.
  const lost = wanted.filter((name) => denied.map(withoutPattern).includes(withoutPattern(name)));
  const granted = wanted.filter((name) => !lost.includes(name));
  const unenforced = [...blocked.keys()].filter((tool) => !names.get(tool)?.length);
  const where = quote(nameOf(step));
  return {
    header: {
      ...(allowed && { tools: granted.length > 0 ? granted.join(', ') : [] }),
      ...(denied.length > 0 && { disallowedTools: denied.join(', ') }),
    },
    unenforced,
    allowsMore: partialTools(granted).length > 0,
    blocksLess: !allowed && unenforced.length + openCommandTools(denied).length > 0,
    warnings: [
      ...(allowed ? allowListWarnings(where, granted, lost) : denyListWarnings(where, denied, unenforced)),
      ...patternWarnings(granted, denied),
    ],
  };
}
