import type { Edit } from '../../core/edit.ts';
import { isWithin } from '../../core/path.ts';
import type { Place } from '../../core/schema/place.ts';
import { unusedName } from '../../core/schema/starter.ts';
import { textOf } from '../../core/value.ts';
import { partsUnder } from './structure.ts';

/** Gives a new or duplicated part, and every part inside it, an id that the document does not have yet. */
export function freshIds(edit: Edit, _before: Place, after: Place): Edit[] {
  if (edit.op !== 'copy' && !(edit.op === 'insert' && typeof edit.value === 'object')) return [];
  const parts = partsUnder(after.value);
  const taken = new Set(
    parts.filter(({ path }) => !isWithin(path, edit.path)).map(({ value }) => textOf(value, 'id')),
  );
  return parts
    .filter(({ path, value }) => isWithin(path, edit.path) && textOf(value, 'id') !== '')
    .flatMap(({ path, value }) => {
      const id = unusedName(textOf(value, 'id'), (name) => taken.has(name));
      taken.add(id);
      return id === textOf(value, 'id') ? [] : { op: 'set', path: [...path, 'id'], value: id };
    });
}
