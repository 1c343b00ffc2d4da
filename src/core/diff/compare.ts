import { diffArrays } from 'diff';
import { sameValue } from '../document/differences.ts';
import { toPointer } from '../document/path.ts';
import { childLocation, isField, itemLocations, ownName, type SchemaLocation } from '../schema/location.ts';
import { anything } from '../schema/shape.ts';
import { isList, isObject, textOf } from '../document/value.ts';

/** One thing that differs. `before` and `after` are the same thing in the two documents, or where it would be. */
export interface Delta {
  /** Moved is to another list, and reordered within one. */
  readonly kind: 'added' | 'removed' | 'changed' | 'renamed' | 'moved' | 'reordered';
  readonly before: SchemaLocation;
  readonly after: SchemaLocation;
}

export interface Comparison {
  readonly deltas: readonly Delta[];
  /** Where something of the old document is in the new one, as far as the two were compared. */
  readonly twinOf: (before: SchemaLocation) => SchemaLocation | undefined;
}

/** Past this many edits to one list, its items are no longer lined up. */
const maxEditLength = 2000;

/** What an item is known by: its id or path, or else all of it. */
function signOf({ value }: SchemaLocation): string {
  return textOf(value, 'id') || textOf(value, 'path') || JSON.stringify(value);
}

/** Only something with an id is followed from one list to another. */
function travellerSign({ value, shape, path }: SchemaLocation): string | undefined {
  const id = typeof path.at(-1) === 'number' && shape.properties.has('id') ? textOf(value, 'id') : '';
  return id === '' ? undefined : `${shape.schema.required?.join()} ${id}`;
}

function travellersIn(location: SchemaLocation): SchemaLocation[] {
  if (location.declared === anything) return [];
  const { value } = location;
  const inside = isObject(value)
    ? Object.keys(value)
        .filter((name) => typeof value[name] === 'object')
        .map((name) => childLocation(location, name))
    : itemLocations(location);
  return [...(travellerSign(location) ? [location] : []), ...inside.flatMap(travellersIn)];
}

/** True for a field that only one side has, and whose members the schema knows, so that each can be told by itself. */
function cameOrWentWithMembers({ value: old }: SchemaLocation, after: SchemaLocation): boolean {
  const only = old === undefined ? after.value : after.value === undefined ? old : undefined;
  return isField(after) && after.shape.rest !== anything && isObject(only) && Object.keys(only).length > 0;
}

/** Compares two documents of one contract by what things are, and not by where they stand. */
export function compare(oldRoot: SchemaLocation, newRoot: SchemaLocation): Comparison {
  let deltas: Delta[] = [];
  const twins = new Map<string, SchemaLocation>();

  function visit(before: SchemaLocation, after: SchemaLocation): void {
    twins.set(toPointer(before.path), after);
    const [old, now] = [before.value, after.value];
    if (sameValue(old, now)) return;
    // A list that is not there is an empty one.
    const lists = [old, now].every((value) => isList(value) || (value === undefined && isField(after)));
    if (lists && itemLocations(before).length + itemLocations(after).length > 0) visitItems(before, after);
    else if ((isObject(old) && isObject(now)) || cameOrWentWithMembers(before, after))
      visitMembers(before, after, Object.keys(old ?? {}), Object.keys(now ?? {}));
    else
      deltas.push({
        kind: old === undefined ? 'added' : now === undefined ? 'removed' : 'changed',
        before,
        after,
      });
  }

  function visitMembers(
    before: SchemaLocation,
    after: SchemaLocation,
    oldNames: readonly string[],
    names: readonly string[],
  ): void {
    const [had, has] = [new Set(oldNames), new Set(names)];
    const isKey = (name: string): boolean => !after.shape.properties.has(name);
    const gone = new Set(oldNames.filter((name) => !has.has(name)));
    for (const name of names) {
      const location = childLocation(after, name);
      const former =
        had.has(name) || !isKey(name)
          ? undefined
          : [...gone].find(
              (other) => isKey(other) && sameValue(childLocation(before, other).value, location.value),
            );
      if (former === undefined) {
        visit(childLocation(before, name), location);
      } else {
        gone.delete(former);
        twins.set(toPointer([...before.path, former]), location);
        deltas.push({ kind: 'renamed', before: childLocation(before, former), after: location });
      }
    }
    for (const name of gone) visit(childLocation(before, name), childLocation(after, name));
  }

  function visitItems(before: SchemaLocation, after: SchemaLocation): void {
    const [olds, news] = [itemLocations(before), itemLocations(after)];
    const runs = diffArrays(olds.map(signOf), news.map(signOf), { maxEditLength }) ?? [
      { removed: true, added: false, count: olds.length },
      { removed: false, added: true, count: news.length },
    ];
    // Each with the number of items that were lined up before it, which tells the items of one gap.
    const gone = new Map<SchemaLocation, number>();
    const come = new Map<SchemaLocation, number>();
    let [oldAt, newAt, lined] = [0, 0, 0];
    for (const { added, removed, count } of runs) {
      for (let step = 0; step < count; step += 1) {
        const [old, now] = [added ? undefined : olds[oldAt++], removed ? undefined : news[newAt++]];
        if (old && now) visit(old, now);
        else if (old) gone.set(old, lined);
        else if (now) come.set(now, lined);
        if (old && now) lined += 1;
      }
    }

    /** Takes what has gone and what has come for the same item where their keys agree. An empty key agrees with none. */
    const pairOff = (keyOf: (item: SchemaLocation, gap: number) => string, kind?: 'reordered'): void => {
      const waiting = new Map<string, SchemaLocation[]>();
      for (const [old, gap] of gone) {
        const key = keyOf(old, gap);
        const queue = waiting.get(key) ?? [];
        queue.push(old);
        waiting.set(key, queue);
      }
      for (const [now, gap] of come) {
        const old = keyOf(now, gap) === '' ? undefined : waiting.get(keyOf(now, gap))?.shift();
        if (!old) continue;
        gone.delete(old);
        come.delete(now);
        if (kind) deltas.push({ kind, before: old, after: now });
        visit(old, now);
      }
    };
    pairOff(signOf, 'reordered');
    // In the same gap: a part with another id but the same name, or a sentence that was reworded.
    const reworded = after.shape.hint.input !== 'chips';
    pairOff((item, gap) =>
      travellerSign(item)
        ? `${gap} ${ownName(item)}`
        : reworded && !textOf(item.value, 'path')
          ? String(gap)
          : '',
    );
    for (const old of gone.keys())
      deltas.push({
        kind: 'removed',
        before: old,
        after: { ...childLocation(after, news.length), value: undefined },
      });
    for (const now of come.keys())
      deltas.push({
        kind: 'added',
        before: { ...childLocation(before, olds.length), value: undefined },
        after: now,
      });
  }

  /** Finds what was removed in one place among what was added in another. Comparing the two may turn up more. */
  function followTravellers(): void {
    const arrived = new Set<string>();
    for (let found = true; found;) {
      found = false;
      const left = deltas.flatMap(({ kind, before }) => (kind === 'removed' ? travellersIn(before) : []));
      const bySign = new Map(left.map((location) => [travellerSign(location), location]));
      const settled = (location: SchemaLocation | undefined): boolean =>
        location !== undefined && (arrived.has(toPointer(location.path)) || settled(location.parent));
      for (const added of deltas.filter(({ kind }) => kind === 'added')) {
        for (const after of travellersIn(added.after)) {
          const before = bySign.get(travellerSign(after));
          if (!before || twins.has(toPointer(before.path)) || arrived.has(toPointer(after.path))) continue;
          const cameWithItsHolder =
            after !== added.after && settled(after.parent) && !settled(added.after.parent);
          if (cameWithItsHolder) continue;
          found = true;
          arrived.add(toPointer(after.path));
          deltas.push({ kind: 'moved', before, after });
          visit(before, after);
        }
      }
      const turnedOutMoved = ({ kind, before, after }: Delta): boolean =>
        kind === 'removed'
          ? travellerSign(before) !== undefined && twins.has(toPointer(before.path))
          : kind === 'added' && arrived.has(toPointer(after.path));
      deltas = deltas.filter((delta) => !turnedOutMoved(delta));
    }
  }

  visit(oldRoot, newRoot);
  followTravellers();
  const twinOf = (before: SchemaLocation): SchemaLocation | undefined => twins.get(toPointer(before.path));
  return { deltas, twinOf };
}
