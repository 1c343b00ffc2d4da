import { canCollapse, withoutDetails } from '../../contracts/catalog/parameter-edits.ts';
import { parameterOf } from '../../contracts/catalog/parameters.ts';
import { Refusal, type Edit } from '../../core/document/edit.ts';
import type { Path } from '../../core/document/path.ts';
import { describe, quote } from '../../core/text/format.ts';
import { locationIn } from '../document.ts';
import { dispatch, offerUndo } from '../dispatch.ts';
import { activeDocument } from '../store.ts';

export function removeDefault(path: Path): void {
  const open = activeDocument();
  if (!open?.snapshot.parsed) return;
  const location = locationIn(open, path);
  const { name, default: value = null } = parameterOf(String(path.at(-1)), location.value);
  const changes = withoutDetails(location, ['default'], canCollapse(open.snapshot.parsed, path));
  dispatch({ changes }, () =>
    offerUndo(`Removed the default of ${name} (${describe(value)}). It is now required.`),
  );
}

/** The edit that renames a value of the enum at `path`, or why it cannot have that name. Its default follows. */
export function renameEnumValue(path: Path, index: number, name: string): Edit | Refusal {
  if (name === '') return new Refusal('A value cannot be empty.');
  const open = activeDocument();
  const { values } = parameterOf('', open && locationIn(open, path).value);
  if (values.includes(name)) return new Refusal(`${quote(name)} is already a value.`);
  return { op: 'set', path: [...path, 'values', index], value: name };
}
