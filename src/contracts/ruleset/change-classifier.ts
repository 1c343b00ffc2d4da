import type { Delta } from '../../core/diff/compare.ts';
import {
  thingOf,
  within,
  type ChangeClassifier,
  type ChangeClassification,
} from '../../core/diff/describe.ts';
import { lineage, type SchemaLocation } from '../../core/schema/location.ts';
import { isList, textOf, textsOf } from '../../core/document/value.ts';
import { shorten } from '../../core/text/format.ts';
import { ruleSeverities } from './structure.ts';

const heldBy = ['rules', 'globalPrinciples', 'steps', 'subSteps', 'phases', 'entryCriteria', 'exitCriteria'];

function rankOf({ value }: SchemaLocation): number {
  const rank = ruleSeverities.findIndex((severity) => severity === value);
  return rank < 0 ? ruleSeverities.length : rank;
}

function stepIdsAbove(location: SchemaLocation): string[] {
  return lineage(location)
    .slice(0, -1)
    .filter(({ shape }) => shape.properties.has('rules'))
    .map(({ value }) => textOf(value, 'id'));
}

function judgeTool(delta: Delta, list: unknown): ChangeClassification {
  const { value, parent } = thingOf(delta);
  const say = (words: string): string =>
    within(parent, `${typeof value === 'string' ? shorten(value, 60) : 'a tool'} ${words}`);
  const added = delta.kind === 'added';
  if (list === 'blockedTools')
    return { message: say(added ? 'is now blocked' : 'is no longer blocked'), loosens: !added };
  // A first list narrows what was open, and the last tool takes the list away with it.
  const [had, has] = [delta.before, delta.after].map(
    (side) => textsOf(side.parent?.parent?.value, 'allowedTools').length > 0,
  );
  if (added)
    return {
      message: say(had ? 'is now allowed' : 'is on a new list of allowed tools'),
      loosens: had || stepIdsAbove(delta.after).length > 1,
    };
  return {
    message: say(has ? 'is no longer allowed' : 'went with the list of allowed tools'),
    loosens: !has,
  };
}

export const classifyChange: ChangeClassifier = (delta) => {
  const { kind, before, after } = delta;
  const { path, parent } = thingOf(delta);
  const [list, last] = [isList(parent?.value) ? path.at(-2) : undefined, path.at(-1)];
  if (path.includes('metadata')) return undefined;
  if ((list === 'allowedTools' || list === 'blockedTools') && (kind === 'added' || kind === 'removed'))
    return judgeTool(delta, list);
  if (last === 'severity' && typeof before.value === 'string' && typeof after.value === 'string') {
    return {
      message: within(parent, `${shorten(before.value, 20)} to ${shorten(after.value, 20)}`),
      loosens: rankOf(after) > rankOf(before),
    };
  }
  if (kind === 'removed') return { loosens: last === 'evidenceRequired' || heldBy.includes(String(list)) };
  if (kind !== 'moved') return undefined;
  // A rule loosens when it no longer holds at its old step, and a step when it leaves the rules of one around it.
  const [was, is] = [stepIdsAbove(before), stepIdsAbove(after)];
  const isRule = after.shape.properties.has('severity');
  return { loosens: isRule ? is.some((id) => !was.includes(id)) : was.some((id) => !is.includes(id)) };
};
