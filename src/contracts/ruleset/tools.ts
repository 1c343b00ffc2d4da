import type { Edit } from '../../core/edit.ts';
import type { Path } from '../../core/path.ts';
import { childPlace, placeAt, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { isList, listOf, textsOf, type Value } from '../../core/value.ts';
import { toolsInForce, type ToolsInForce } from './inheritance.ts';
import { partsUnder, type RulesetPart } from './structure.ts';

export interface ToolMention {
  readonly tool: string;
  readonly path: Path;
}

export type ToolState = 'allowed' | 'blocked' | 'unset';

/** How a tool stands at a step, and the step whose list says so. */
export interface Standing {
  readonly state: ToolState;
  readonly from: RulesetPart | undefined;
}

export function mentionsIn({ path, value }: RulesetPart, list: string): ToolMention[] {
  return listOf(value, list).flatMap((tool, index) =>
    typeof tool === 'string' ? { tool, path: [...path, list, index] } : [],
  );
}

/** Every place that names a tool, in the order of the document. */
export function toolMentions(root: Value | undefined): ToolMention[] {
  const lists = { phase: [], step: ['allowedTools', 'blockedTools'], rule: ['toolHints'] };
  return partsUnder(root).flatMap((part) => lists[part.kind].flatMap((list) => mentionsIn(part, list)));
}

export function toolNames(root: Value | undefined): string[] {
  return [...new Set(toolMentions(root).map(({ tool }) => tool))];
}

export function standingOf(tool: string, { allowed, blocked }: ToolsInForce): Standing {
  if (blocked.has(tool)) return { state: 'blocked', from: blocked.get(tool) };
  return { state: allowed?.tools.includes(tool) ? 'allowed' : 'unset', from: allowed?.from };
}

/** The edits that make a step's own lists say this of one tool, and leave the other tools as they stand. */
export function setTool(root: Place, step: RulesetPart, tool: string, state: ToolState): Edit[] {
  const place = placeAt(root, step.path);
  const toggled = (tools: readonly string[], wanted: boolean): readonly string[] =>
    wanted ? [...new Set([...tools, tool])] : tools.filter((other) => other !== tool);

  // A list of its own replaces the inherited one, so it begins as a copy, and goes when it is only a copy.
  const own = textsOf(step.value, 'allowedTools');
  const inherited = textsOf(toolsInForce(step.parent).allowed?.from.value, 'allowedTools');
  const allowed = toggled(own.length === 0 && state === 'allowed' ? inherited : own, state === 'allowed');
  const onlyACopy = allowed.length < own.length && allowed.join('\n') === inherited.join('\n');
  const blocked = toggled(textsOf(step.value, 'blockedTools'), state === 'blocked');
  // A new member is placed in front of a later one, which must therefore still be there.
  return [
    ...relist(childPlace(place, 'allowedTools'), onlyACopy ? [] : allowed),
    ...relist(childPlace(place, 'blockedTools'), blocked),
  ];
}

/** Changes a list of words item by item, so that the items that stay keep their text. */
function relist(list: Place, wanted: readonly string[]): Edit[] {
  const { path, value } = list;
  if (!isList(value))
    return wanted.length > 0 ? [put(list, typeof value === 'string' ? [value, ...wanted] : wanted)] : [];
  const gone = [...value.keys()].filter(
    (index) => typeof value[index] === 'string' && !wanted.includes(value[index]),
  );
  const added = wanted.filter((word) => !value.includes(word));
  if (gone.length > 0 && gone.length === value.length && added.length === 0) return [{ op: 'remove', path }];
  return [
    ...added.map((word, at): Edit => ({ op: 'insert', path: [...path, value.length + at], value: word })),
    ...gone.toReversed().map((index): Edit => ({ op: 'remove', path: [...path, index] })),
  ];
}
