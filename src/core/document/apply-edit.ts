import { destinationOf, type Edit } from './edit.ts';
import { isWithin, parentOf, type Path } from './path.ts';
import { refusals } from './refusals.ts';
import { isList, isObject, memberOf, type Value } from './value.ts';

/** Applies an edit to a plain value, which a syntax can verify its splices against. Throws a `Refusal`. */
export function applyEdit(root: Value, edit: Edit): Value {
  if (edit.op === 'set') return change(root, edit.path, () => edit.value);
  if (edit.op === 'insert') return insert(root, edit.path, edit.value);
  if (edit.op === 'remove') return remove(root, edit.path);
  if (edit.op === 'rename')
    return insert(remove(root, edit.path), [...parentOf(edit.path), edit.name], existing(root, edit.path));
  const moved = existing(root, edit.from);
  if (edit.op === 'copy') return insert(root, edit.path, moved);
  if (isWithin(parentOf(edit.path), edit.from)) throw refusals.intoItself();
  return insert(remove(root, edit.from), destinationOf(edit), moved);
}

function existing(root: Value, path: Path): Value {
  const value = path.reduce<Value | undefined>(memberOf, root);
  if (value === undefined) throw refusals.nothingAt(path);
  return value;
}

function change(value: Value, [segment, ...rest]: Path, update: (old: Value) => Value): Value {
  if (segment === undefined) return update(value);
  const inner = change(existing(value, [segment]), rest, update);
  return isList(value)
    ? value.with(Number(segment), inner)
    : { ...(isObject(value) && value), [segment]: inner };
}

function insert(root: Value, path: Path, value: Value): Value {
  const segment = path.at(-1);
  return change(root, parentOf(path), (container) => {
    if (isList(container) && typeof segment === 'number' && segment <= container.length)
      return container.toSpliced(segment, 0, value);
    if (!isObject(container) || typeof segment !== 'string') throw refusals.noRoomAt(path);
    if (Object.hasOwn(container, segment)) throw refusals.nameInUse(segment);
    return { ...container, [segment]: value };
  });
}

function remove(root: Value, path: Path): Value {
  const segment = path.at(-1);
  if (segment === undefined) throw refusals.wholeDocument();
  existing(root, path);
  return change(root, parentOf(path), (container) =>
    isList(container)
      ? container.toSpliced(Number(segment), 1)
      : Object.fromEntries(Object.entries(container ?? {}).filter(([name]) => name !== segment)),
  );
}
