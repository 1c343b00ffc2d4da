import { within, type ChangeClassifier } from '../../core/diff/describe.ts';
import { sameValue } from '../../core/document/differences.ts';
import type { Edit } from '../../core/document/edit.ts';
import { childLocation, lineage, type SchemaLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import { memberOf } from '../../core/document/value.ts';
import { floorOf } from './outcome.ts';
import { typeOf } from './decisions.ts';

function floorAt(location: SchemaLocation): number {
  const [root, section, decision] = lineage(location);
  return floorOf(root?.value, section?.path[0] === 'decisions' ? decision?.value : undefined);
}

export const classifyChange: ChangeClassifier = ({ kind, before, after }, { counterpartOf }) => {
  const [old, now] = [lineage(before)[2], lineage(after)[2]];
  const [section, , member, , detail] = after.path;
  if (after.path.at(-1) === 'minConfidence') return { loosens: floorAt(after) < floorAt(before) };
  if (section !== 'decisions' || !old || !now || member === undefined) return undefined;

  // A type, its criteria and its fallback make sense only together.
  const retyped =
    typeOf(old.value) !== typeOf(now.value) &&
    typeOf(old.value) !== undefined &&
    typeOf(now.value) !== undefined;
  if (retyped && (member === 'criteria' || member === 'fallback')) return { hidden: true };
  if (retyped && member === 'type') {
    const revert = ['type', 'criteria', 'fallback'].flatMap((name): Edit[] => {
      const [value, location] = [memberOf(old.value, name), childLocation(now, name)];
      // An alias is already back once its anchor has been reverted, and could not be set.
      if (sameValue(value, location.value)) return [];
      return [value === undefined ? { op: 'remove', path: location.path } : put(location, value)];
    });
    return {
      message: within(
        now,
        `type changed from ${typeOf(old.value)} to ${typeOf(now.value)}, with its answers`,
      ),
      revert,
    };
  }
  if (
    kind === 'changed' &&
    member === 'fallback' &&
    (typeof before.value === 'string' || typeof before.value === 'number')
  ) {
    // A fallback that was only updated to match its renamed label or moved level has not changed.
    return {
      hidden:
        counterpartOf(childLocation(childLocation(old, 'criteria'), before.value))?.path.at(-1) ===
        after.value,
    };
  }
  return {
    loosens:
      member === 'parameters' &&
      kind === 'added' &&
      (detail === 'default' || (detail === 'values' && before.parent?.value !== undefined)),
  };
};
