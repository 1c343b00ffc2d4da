import { sameValue } from '../core/document/differences.ts';
import { destinationOf, type Edit } from '../core/document/edit.ts';
import type { History } from '../core/document/history.ts';
import { isWithin, parentOf, samePath, type Path, type Segment } from '../core/document/path.ts';
import {
  childLocation,
  fits,
  isField,
  labelOf,
  lineage,
  type SchemaLocation,
} from '../core/schema/location.ts';
import { put } from '../core/schema/put.ts';
import { starterOf, unusedName } from '../core/schema/starter.ts';
import { nodeAt } from '../core/document/tree.ts';
import { isList, memberOf } from '../core/document/value.ts';
import { inSentence, shorten, withArticle } from '../core/text/format.ts';
import { locationIn, type OpenDocument } from './document.ts';
import { dispatch, offerUndo, putValue } from './dispatch.ts';
import { announce } from './notices.ts';
import type { Pane } from './selection.ts';
import { activeDocument, updateDocument } from './store.ts';
import { rewind, type Checkpoint } from './transaction.ts';
import { defineViewState } from './view-state.ts';

/** An item of a list or an entry of a map, among its siblings. */
export interface Position {
  readonly location: SchemaLocation;
  readonly index: number;
  readonly siblings: readonly Segment[];
}

/** The list item that was last added empty, with the document before it and the history just after. */
const emptyItem = defineViewState<
  { readonly path: Path; readonly before: Checkpoint; readonly after: History | undefined } | undefined
>(undefined);

/** Returns undefined for the root, a declared field, or a path that does not exist. */
export function positionOf(document: OpenDocument, path: Path): Position | undefined {
  const location = locationIn(document, path);
  if (!location.parent || location.value === undefined || isField(location)) return undefined;
  const declared = location.parent.shape.properties;
  const entries = nodeAt(document.snapshot.parsed?.node, parentOf(path))?.entries ?? [];
  const siblings = entries.map(({ segment }) => segment).filter((segment) => !declared.has(String(segment)));
  return { location, siblings, index: siblings.lastIndexOf(path.at(-1) ?? '') };
}

/** The innermost item or map entry that holds the selection. */
export function selectedEntry(document: OpenDocument): Path {
  const holders = lineage(locationIn(document, document.selection.path));
  return holders.findLast((location) => location.value !== undefined && !isField(location))?.path ?? [];
}

/** Adds a new item to a list, or a new entry to a map, and focuses it. */
export function addEntry(path: Path, index?: number, focus: Pane = 'form'): void {
  const document = activeDocument();
  if (!document) return;
  const owner = locationIn(document, path);
  const end = isList(owner.value) ? owner.value.length : 0;
  const segment = owner.shape.kind === 'array' ? (index ?? end) : freeName(owner, placeholderKey(owner));
  const { declared, path: added } = childLocation(owner, segment);
  const select = { path: added, focus, fresh: true };
  const value = starterOf(declared);
  const done =
    owner.value === undefined
      ? putValue(added, value, { select })
      : dispatch({ changes: [{ op: 'insert', path: added, value }], select });
  if (!done) return;
  announce(`Added ${withArticle(inSentence(declared.title || 'entry'))}.`);
  if (value === '' && typeof segment === 'number') markEmptyItem(document, added);
}

/** Lets `withdrawEmptyItem` take back the item at `path`, which has just been added to `before`. */
export function markEmptyItem({ id, snapshot, history }: OpenDocument, path: Path): void {
  emptyItem.write(id, { path, before: { snapshot, history }, after: activeDocument()?.history });
}

function placeholderKey({ shape }: SchemaLocation): string {
  return (shape.rest?.title || 'key').toLowerCase().replaceAll(' ', '_');
}

/** The edits that rename a key. An entry that is still as it was added gets the kind of value that its name asks for. */
export function renameKey(document: OpenDocument | undefined, path: Path, name: string): Edit[] {
  const rename: Edit = { op: 'rename', path, name };
  const location = document && locationIn(document, path);
  if (!location?.parent) return [rename];
  const { parent, value, declared } = location;
  const isUntouched =
    String(path.at(-1)).replace(/_\d+$/, '') === placeholderKey(parent) &&
    sameValue(value, starterOf(declared));
  const renamed = childLocation({ ...parent, value: { [name]: value ?? null } }, name);
  return isUntouched && !fits(renamed) ? [rename, put(renamed, starterOf(renamed.declared))] : [rename];
}

/** Removes the empty item at `path` without a history entry, if adding it was the last step. Returns true if it did. */
export function withdrawEmptyItem(path: Path): boolean {
  const document = activeDocument();
  const added = document && emptyItem.read(document);
  if (!document || !added || !samePath(added.path, path)) return false;
  emptyItem.write(document.id, undefined);
  if (added.after !== document.history) return false;
  updateDocument(document.id, (current) => rewind(current, added.before));
  return true;
}

export function duplicateEntry({ location, index, siblings }: Position, focus: Pane | undefined): void {
  const [segment, next] = [siblings[index], siblings[index + 1]];
  const copy =
    typeof segment === 'string' && location.parent ? freeName(location.parent, segment) : index + 1;
  const path = [...parentOf(location.path), copy];
  const edit: Edit = {
    op: 'copy',
    from: location.path,
    path,
    ...(typeof next === 'string' && { before: next }),
  };
  if (dispatch({ changes: [edit], select: { path, focus, fresh: true } }))
    announce(`Duplicated ${labelOf(location)}.`);
}

/** Returns a phrase such as `step "Deploy"`, for a command or a notice that names its target. */
export function describeEntry(location: SchemaLocation): string {
  const [kind, label] = [location.declared.title, labelOf(location)];
  if (label === kind || label === `Untitled ${kind.toLowerCase()}`) return inSentence(label);
  return `${inSentence(kind || 'entry')} “${shorten(label, 60)}”`;
}

/** Removes an entry or a field. A selection inside it passes to a neighbour, or else to the parent. */
export function removeEntry(document: OpenDocument, path: Path, focus: Pane | undefined): void {
  const location = locationIn(document, path);
  const parent = parentOf(path);
  const { index = 0, siblings = [] } = positionOf(document, path) ?? {};
  const following =
    typeof path.at(-1) === 'number' && index + 1 < siblings.length ? index : siblings[index + 1];
  const neighbour = following ?? siblings[index - 1];
  const holdsSelection = isWithin(document.selection.path, path);
  const stays = !holdsSelection && location.declared.hint.page === true;
  // A list of pages is part of the page that holds it, and may go with its last item.
  const holder = location.declared.hint.page && neighbour === undefined ? parentOf(parent) : parent;
  const next = neighbour === undefined || stays ? holder : [...parent, neighbour];
  const select = holdsSelection || focus === 'form' ? { path: next, focus } : undefined;
  // An empty value is not worth an offer to undo.
  const report = location.value === '' ? announce : offerUndo;
  dispatch({ changes: [{ op: 'remove', path }], select }, () =>
    report(`Removed ${describeEntry(location)}.`),
  );
}

/** Moves an entry to the gap in front of the sibling at `gap`, or to the end. */
export function reorderEntry({ location, index, siblings }: Position, gap: number): void {
  const from = location.path;
  const before = siblings[gap];
  const edit =
    typeof from.at(-1) === 'number'
      ? ({ op: 'move', from, path: [...parentOf(from), gap] } as const)
      : ({ op: 'move', from, path: from, ...(typeof before === 'string' && { before }) } as const);
  if (!dispatch({ changes: [edit] })) return;
  const newIndex =
    typeof from.at(-1) === 'number' ? Number(destinationOf(edit).at(-1)) : gap - Number(gap > index);
  announce(`Moved ${labelOf(location)} to position ${newIndex + 1} of ${siblings.length}.`);
}

function freeName(owner: SchemaLocation, wanted: string): string {
  return unusedName(
    wanted,
    (name) => memberOf(owner.value, name) !== undefined || owner.shape.properties.has(name),
  );
}
