import { applyEdit } from '../../document/apply-edit.ts';
import type { Edit } from '../../document/edit.ts';
import type { Segment } from '../../document/path.ts';
import { isList, isObject, memberOf, type Value } from '../../document/value.ts';
import { childLocation, fits, rootLocation, type SchemaLocation } from '../location.ts';
import { put } from '../put.ts';
import { anything, type BranchSwitch, type Shape } from '../shape.ts';
import { convert, starterOf } from '../starter.ts';

/** The fewest edits that take a list or an object to another branch of the same kind. Paths start at the value. */
export function switchBranch(union: Shape, value: Value, target: Shape): BranchSwitch {
  const before = rootLocation(union, value);
  const edits: Edit[] = [];
  const lost: Segment[] = [];
  let after: SchemaLocation = { ...before, shape: target };
  const make = (edit: Edit): void => {
    edits.push(edit);
    after = { ...after, value: applyEdit(after.value ?? null, edit) };
  };
  const add = (segment: Segment): void => {
    const location = childLocation(after, segment);
    if (location.value === undefined) make(put(location, starterOf(location.declared)));
  };

  // Additions come first, so that the container is never empty and keeps its layout.
  const required = target.schema.required ?? [];
  for (const [name, field] of target.properties) {
    const isTag = field.choices.length === 1 && field !== before.shape.properties.get(name);
    if (isTag || required.includes(name)) add(name);
  }

  const segments = isList(value) ? [...value.keys()] : Object.keys(isObject(value) ? value : {});
  for (const segment of segments.toReversed()) {
    const [old, next] = [childLocation(before, segment), childLocation(after, segment)];
    const belongs = typeof segment === 'number' || staysIn(target, before.shape, segment);
    if (belongs && (isAccepted(next) || old.declared === next.declared)) continue;
    const converted = belongs ? convert(next.value ?? null, next.shape) : undefined;
    const isTag = belongs && next.shape.choices.length === 1;
    const isNeeded = isTag || (typeof segment === 'string' && required.includes(segment));
    if (converted !== undefined || isNeeded) make(put(next, converted ?? starterOf(next.declared)));
    else make({ op: 'remove', path: [segment] });
    if (converted === undefined && !(isTag && old.shape.choices.length > 0) && old.value !== '')
      lost.unshift(segment);
  }

  // The value alone decides the branch, so it needs an item or a member that the old branch lacks.
  const reached = union.resolve?.(after.value);
  if ((reached?.variant ?? reached) !== target) {
    const own = [...target.properties.keys()].find((name) => !before.shape.properties.has(name));
    if (own !== undefined) add(own);
    else if (target.kind === 'array' && memberOf(after.value, 0) === undefined) add(0);
  }
  return { edits, lost };
}

function isAccepted(location: SchemaLocation): boolean {
  const { choices } = location.shape;
  return fits(location) && (choices.length === 0 || choices.includes(location.value ?? null));
}

/** False for a member that belongs to the old branch, or that the new one forbids. */
function staysIn(target: Shape, old: Shape, name: string): boolean {
  if (!target.properties.has(name))
    return target.rest !== undefined && (target.rest !== anything || !old.properties.has(name));
  // Where branches differ only in which shared field they require, that field is what chooses the branch.
  const branch = old.variant ?? old;
  const isRequiredBy = ({ schema }: Shape): boolean => schema.required?.includes(name) ?? false;
  const differs = [...branch.properties].some(
    ([other, { choices }]) =>
      JSON.stringify(target.properties.get(other)?.choices) !== JSON.stringify(choices),
  );
  return differs || !isRequiredBy(branch) || isRequiredBy(target);
}
