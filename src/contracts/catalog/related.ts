import type { Edit } from '../../core/edit.ts';
import { placeAt, type Place } from '../../core/schema/place.ts';

/** Keeps the fallback on its label when that label is renamed. */
export function followLabel(edit: Edit, before: Place): Edit[] {
  const [section, id = '', member, label, deeper] = edit.path;
  if (edit.op !== 'rename' || section !== 'decisions' || member !== 'criteria' || deeper !== undefined)
    return [];
  const fallback = placeAt(before, [section, id, 'fallback']);
  return label !== undefined && fallback.value === label
    ? [{ op: 'set', path: fallback.path, value: edit.name }]
    : [];
}
