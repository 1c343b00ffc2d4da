import type { Delta } from '../../core/diff/compare.ts';
import {
  changedLocation,
  within,
  type ChangeClassifier,
  type ChangeClassification,
} from '../../core/diff/describe.ts';
import { lineage, type SchemaLocation } from '../../core/schema/location.ts';
import { isList, textOf, textsOf } from '../../core/document/value.ts';
import { shorten } from '../../core/text/format.ts';
import { ruleSeverities } from './structure.ts';

const restrictingLists = [
  'rules',
  'globalPrinciples',
  'steps',
  'subSteps',
  'phases',
  'entryCriteria',
  'exitCriteria',
];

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

function classifyToolChange(delta: Delta, list: unknown): ChangeClassification {
  const { value, parent } = changedLocation(delta);
  const say = (words: string): string =>
    within(parent, `${typeof value === 'string' ? shorten(value, 60) : 'a tool'} ${words}`);
  const added = delta.kind === 'added';
  if (list === 'blockedTools')
    return { message: say(added ? 'is now blocked' : 'is no longer blocked'), loosens: !added };
  // Adding the first tool creates a restriction, and removing the last one lifts it.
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
  const { path, parent } = changedLocation(delta);
  const [list, last] = [isList(parent?.value) ? path.at(-2) : undefined, path.at(-1)];
  if (path.includes('metadata')) return undefined;
  if ((list === 'allowedTools' || list === 'blockedTools') && (kind === 'added' || kind === 'removed'))
    return classifyToolChange(delta, list);
  if (last === 'severity' && typeof before.value === 'string' && typeof after.value === 'string') {
    return {
      message: within(parent, `${shorten(before.value, 20)} to ${shorten(after.value, 20)}`),
      loosens: rankOf(after) > rankOf(before),
    };
  }
  if (kind === 'removed')
    return { loosens: last === 'evidenceRequired' || restrictingLists.includes(String(list)) };
  if (kind !== 'moved') return undefined;
  // A move loosens if a rule no longer applies at its old step, or a step leaves an enclosing step's rules.
  const [was, is] = [stepIdsAbove(before), stepIdsAbove(after)];
  const isRule = after.shape.properties.has('severity');
  return { loosens: isRule ? is.some((id) => !was.includes(id)) : was.some((id) => !is.includes(id)) };
};
