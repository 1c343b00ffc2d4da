// Catalogs are read by ai-decision, a TypeScript library that puts their questions to a model. "The loader" in
// this folder is its catalog loader.

import { childLocation, type SchemaLocation } from '../../core/schema/location.ts';
import { childOf, type TreeNode } from '../../core/document/tree.ts';
import {
  isList,
  isObject,
  memberOf,
  textOf,
  type Value,
  type ValueObject,
} from '../../core/document/value.ts';

export const decisionTypes = ['choice', 'score', 'noul'] as const;
export type DecisionType = (typeof decisionTypes)[number];

/** A label, the number of a level, or yes or no. */
export type Answer = string | number | boolean;

/** Returns the catalog's decisions by id, or an empty object if the document has another shape. */
export function decisionsOf(root: Value | undefined): ValueObject {
  const decisions = memberOf(root, 'decisions');
  return isObject(decisions) ? decisions : {};
}

export function decisionLocations(root: SchemaLocation): SchemaLocation[] {
  const decisions = childLocation(root, 'decisions');
  return Object.keys(decisionsOf(root.value)).map((id) => childLocation(decisions, id));
}

export function typeOf(decision: Value | undefined): DecisionType | undefined {
  return decisionTypes.find((type) => type === textOf(decision, 'type'));
}

/** Returns a decision's possible answers, or undefined if its criteria do not fit its type. */
export function answersOf(decision: Value | undefined): readonly Answer[] | undefined {
  const [type, criteria] = [typeOf(decision), memberOf(decision, 'criteria')];
  const labels = isObject(criteria) ? Object.keys(criteria) : undefined;
  if (type === 'choice') return labels;
  if (type === 'score') return isList(criteria) ? [...criteria.keys()] : undefined;
  const isValid = criteria === undefined || labels?.every((label) => label === 'true' || label === 'false');
  return type && isValid ? [true, false] : undefined;
}

/** Like `answersOf`, in the order of the file. A JavaScript object lists keys such as "5" first, in ascending order. */
export function answersInFileOrder(decision: TreeNode | undefined): readonly Answer[] | undefined {
  const answers = answersOf(decision?.value);
  if (!answers || typeOf(decision?.value) !== 'choice') return answers;
  return [...new Set(childOf(decision, 'criteria')?.entries.map(({ segment }) => segment))];
}

/** Formats an answer or a setting for display. A boolean reads as "yes" or "no". */
export function wordFor(answer: Value | undefined): string {
  if (typeof answer === 'boolean') return answer ? 'yes' : 'no';
  return typeof answer === 'string' ? answer : (JSON.stringify(answer) ?? '');
}

export type SettingName = 'maker' | 'model' | 'minConfidence';

export interface Setting {
  readonly value: Value | undefined;
  readonly origin: 'decision' | 'defaults' | 'built in';
}

const builtIn: Readonly<Record<SettingName, Value | undefined>> = {
  maker: 'typesafe',
  model: undefined,
  minConfidence: 0.7,
};

/** Returns the decision's setting, else the catalog's default, else the loader's default. */
export function settingOf(root: Value | undefined, decision: Value | undefined, name: SettingName): Setting {
  const [local, shared] = [memberOf(decision, name), memberOf(memberOf(root, 'defaults'), name)];
  if (local !== undefined) return { value: local, origin: 'decision' };
  return shared === undefined
    ? { value: builtIn[name], origin: 'built in' }
    : { value: shared, origin: 'defaults' };
}

/** Returns the effective setting as text, with a number formatted as in the file. */
export function settingText(
  root: TreeNode | undefined,
  decision: TreeNode | undefined,
  name: SettingName,
): string {
  const node = childOf(decision, name) ?? childOf(childOf(root, 'defaults'), name);
  return node?.spelling ?? wordFor(settingOf(root?.value, decision?.value, name).value);
}
