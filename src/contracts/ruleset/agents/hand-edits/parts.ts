import { isObject, listOf, textOf, type Value, type ValueObject } from '../../../../core/document/value.ts';
import { layoutOf } from '../../layout.ts';
import { unassignedId } from '../../starters.ts';
import { nameMembers, type PartKind } from '../../structure.ts';

/** The ruleset, or a phase, step or rule of it, in a form that can be changed and moved in place. */
export interface Part {
  readonly kind: PartKind | 'ruleset';
  readonly fields: Record<string, Value>;
  readonly rules: Part[];
  /** Its phases, steps or sub-steps. */
  readonly groups: Part[];
  parent: Part | undefined;
}

const listNames: Readonly<Record<Part['kind'], { readonly rules?: string; readonly groups?: string }>> = {
  ruleset: { rules: 'globalPrinciples', groups: 'phases' },
  phase: { groups: 'steps' },
  step: { rules: 'rules', groups: 'subSteps' },
  rule: {},
};

export function partOf(kind: Part['kind'], value: Value, parent?: Part): Part {
  const part: Part = { kind, fields: isObject(value) ? { ...value } : {}, rules: [], groups: [], parent };
  const { rules, groups } = listNames[kind];
  for (const rule of rules ? listOf(value, rules) : []) part.rules.push(partOf('rule', rule, part));
  for (const group of groups ? listOf(value, groups) : [])
    part.groups.push(partOf(kind === 'ruleset' ? 'phase' : 'step', group, part));
  return part;
}

export function valueOf(part: Part): ValueObject {
  const value = { ...part.fields };
  for (const list of ['rules', 'groups'] as const) {
    const name = listNames[part.kind][list];
    if (name === undefined) continue;
    if (part[list].length > 0) value[name] = part[list].map(valueOf);
    else if (listOf(value, name).length > 0) delete value[name];
  }
  return value;
}

/** A part and all that is in it, in the order of a file. */
export function subtreeOf(part: Part): Part[] {
  return [part, ...part.rules, ...part.groups.flatMap(subtreeOf)];
}

export function nameMemberOf({ kind }: Part): string {
  return kind === 'ruleset' ? 'label' : nameMembers[kind];
}

export function titleOf(part: Part): string {
  return textOf(part.fields, nameMemberOf(part));
}

/** Sets a member, or removes it if the value is empty. */
export function setField({ fields }: Part, name: string, value: Value | undefined): void {
  if (value === undefined || value === '' || (Array.isArray(value) && value.length === 0))
    delete fields[name];
  else fields[name] = value;
}

/** True for the rule that a step has only because it needs one. */
export function isStandIn(part: Part): boolean {
  const { kind, parent, fields } = part;
  return (
    kind === 'rule' &&
    parent !== undefined &&
    titleOf(part) === titleOf(parent) &&
    fields.detail === undefined
  );
}

/** The layout of a part that has no heading or item of its own repeats its name, and so changes with it. */
export function rename(part: Part, name: string): void {
  const title = titleOf(part);
  const { metadata } = part.fields;
  const repeats = Object.entries(layoutOf(part.fields)).filter(([, value]) => value === title);
  setField(part, nameMemberOf(part), name);
  if (repeats.length === 0 || !isObject(metadata)) return;
  const layout = {
    ...layoutOf(part.fields),
    ...Object.fromEntries(repeats.map(([member]) => [member, name])),
  };
  part.fields.metadata = { ...metadata, layout };
}

export function detach(part: Part): void {
  const siblings = part.parent?.[part.kind === 'rule' ? 'rules' : 'groups'];
  siblings?.splice(siblings.indexOf(part), 1);
  part.parent = undefined;
}

/** Puts a part into `parent`, directly after `previous`, or else first. */
export function attach(part: Part, parent: Part, previous?: Part): void {
  detach(part);
  const siblings = parent[part.kind === 'rule' ? 'rules' : 'groups'];
  siblings.splice(previous ? siblings.indexOf(previous) + 1 : 0, 0, part);
  part.parent = parent;
}

/** Adds a step without a heading of its own, which has the title of the part that it is in. */
export function addContinuation(parent: Part, previous?: Part): Part {
  const step = partOf('step', {
    id: unassignedId,
    title: titleOf(parent),
    rules: [],
    metadata: { layout: { untitled: titleOf(parent) } },
  });
  attach(step, parent, previous);
  return step;
}
