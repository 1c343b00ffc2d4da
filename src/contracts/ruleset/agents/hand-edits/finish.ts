import { textOf, type Value } from '../../../../core/document/value.ts';
import { idSource } from '../../ids.ts';
import { unassignedId } from '../../starters.ts';
import { partsUnder } from '../../structure.ts';
import type { Block } from './blocks.ts';
import { addContinuation, attach, detach, partOf, subtreeOf, titleOf, valueOf, type Part } from './parts.ts';
import type { SourceMap } from './source-map.ts';
import { textsIn } from './texts.ts';

/** Makes a valid ruleset of the edited parts. Returns `original` if no phase is left. */
export function finishRuleset(map: SourceMap, edited: readonly Block[], original: Value): Value {
  complete(map, map.root);
  adoptIds(map, edited, original);
  if (map.root.groups.length === 0) return original;
  generateIds(map.root, original);
  return valueOf(map.root);
}

/** A phase needs a step, and a step a rule. One that is gone from the file is removed, and the others get their title. */
function complete(map: SourceMap, part: Part): void {
  for (const inner of part.groups.slice()) complete(map, inner);
  const isEmpty = part.rules.length + part.groups.length + textsIn(part).length === 0;
  if (isEmpty && part !== map.root && !map.headed.has(part)) detach(part);
  else if (part.kind === 'phase' && part.groups.length === 0) addStandIn(addContinuation(part));
  else if (part.kind === 'step' && part.rules.length === 0) addStandIn(part);
}

function addStandIn(step: Part): void {
  const title = titleOf(step);
  const rule = {
    id: unassignedId,
    summary: title,
    severity: 'required',
    metadata: { layout: { standIn: title } },
  };
  attach(partOf('rule', rule), step);
}

/** A new part takes the id that the file gives it, unless that was copied from another part. */
function adoptIds(map: SourceMap, edited: readonly Block[], original: Value): void {
  const taken = new Set(partsUnder(original).map(({ value }) => textOf(value, 'id')));
  for (const block of edited) {
    const fields = map.parts.get(block)?.fields;
    if (!block.id || taken.has(block.id) || fields?.id !== unassignedId) continue;
    fields.id = block.id;
    taken.add(block.id);
  }
}

function generateIds(root: Part, original: Value): void {
  const parts = partsUnder(valueOf(root));
  // A removed part's id is not given to a new one, which would show as an edit of it.
  const ids = idSource([...parts, ...partsUnder(original)]);
  for (const [index, { fields }] of subtreeOf(root).slice(1).entries()) {
    const part = parts[index];
    if (part && fields.id === unassignedId) fields.id = ids.forPart(part);
  }
}
