import type { Path, Segment } from '../document/path.ts';
import { isList, isObject, kindOf, memberOf, textOf, type Value } from '../document/value.ts';
import { shorten } from '../text/format.ts';
import { anything, type Shape } from './shape.ts';

/** A path in a document, with what stands there and what the schema asks of it. */
export interface Place {
  readonly path: Path;
  readonly parent: Place | undefined;
  /** Absent where the document has nothing. */
  readonly value: Value | undefined;
  /** As the schema declares it, which may be a union. */
  readonly declared: Shape;
  /** The branch of a union that applies here; otherwise `declared`. */
  readonly shape: Shape;
}

export function rootPlace(declared: Shape, value: Value | undefined): Place {
  return { path: [], parent: undefined, value, declared, shape: narrow(declared, value, undefined) };
}

export function childPlace(parent: Place, segment: Segment): Place {
  const value = memberOf(parent.value, segment);
  const { kind, properties, rest } = parent.shape;
  const fitting = kind === (typeof segment === 'number' ? 'array' : 'object');
  const declared = (fitting ? (properties.get(String(segment)) ?? rest) : undefined) ?? anything;
  return {
    path: [...parent.path, segment],
    parent,
    value,
    declared,
    shape: narrow(declared, value, parent.value),
  };
}

/** The items of a list; none for anything else. */
export function itemPlaces(list: Place): Place[] {
  return isList(list.value) ? list.value.map((_item, index) => childPlace(list, index)) : [];
}

export interface TextPlace {
  readonly place: Place;
  readonly text: string;
}

/** Every text at or under a place. */
export function textPlaces(place: Place): TextPlace[] {
  const { value } = place;
  if (typeof value === 'string') return [{ place, text: value }];
  const inside = isObject(value)
    ? Object.keys(value).map((name) => childPlace(place, name))
    : itemPlaces(place);
  return inside.flatMap(textPlaces);
}

export function placeAt(root: Place, path: Path): Place {
  return path.reduce(childPlace, root);
}

/** The place and its ancestors, the root first. */
export function lineage(place: Place): Place[] {
  return place.parent ? [...lineage(place.parent), place] : [place];
}

/** The branch of a union that the parent's other members call for, if they call for one. */
export function dictatedVariant(union: Shape, parent: Value | undefined): Shape | undefined {
  return union.variants.find(
    ({ hint: { when } }) =>
      when && Object.entries(when).every(([name, wanted]) => memberOf(parent, name) === wanted),
  );
}

/** The branch that the value itself most resembles; the union when it resembles none. */
export function resembledVariant(union: Shape, value: Value | undefined): Shape {
  if (value === undefined) return union.variants[0] ?? union;
  const alike = union.variants.filter(({ kind }) => kind === kindOf(value));
  const names = isObject(value) && alike.length > 1 ? Object.keys(value) : [];
  const declaring = alike.find(
    ({ properties }) => names.length > 0 && names.every((name) => properties.has(name)),
  );
  return declaring ?? alike[0] ?? union;
}

function narrow(declared: Shape, value: Value | undefined, parent: Value | undefined): Shape {
  if (declared.variants.length === 0) return declared;
  return dictatedVariant(declared, parent) ?? resembledVariant(declared, value);
}

/** False when the value is of a kind that the schema does not take here. */
export function fits({ value, shape }: Place): boolean {
  return value === undefined || kindOf(value) === shape.kind;
}

/** True for a member that the schema declares by name, as against an item or an entry of a map. */
export function isField({ parent, path }: Place): boolean {
  const name = path.at(-1);
  return typeof name === 'string' && parent?.shape.properties.has(name) === true;
}

const usualNames = ['label', 'title', 'name', 'summary', 'id'];

/** What the user called it: its key in a map, or its label, title or id. Empty when it has no name. */
export function ownName(place: Place): string {
  const segment = place.path.at(-1);
  if (isField(place)) return '';
  if (typeof segment === 'string') return segment;
  const names = (place.shape.hint.name ?? usualNames).map((member) =>
    shorten(textOf(place.value, member), 120),
  );
  return names.find((name) => name !== '') ?? '';
}

/** What to call it in an outline, a heading or a trail. */
export function labelOf(place: Place): string {
  const { declared, path, value } = place;
  const segment = path.at(-1);
  const name = ownName(place);
  if (name) return name;
  if (segment === '') return '""';
  if (typeof segment !== 'number') return declared.title || 'Document';
  if (typeof value === 'string' && value.trim()) return shorten(value, 120);
  return declared.title ? `Untitled ${declared.title.toLowerCase()}` : `Entry ${segment + 1}`;
}

/** The innermost place, on the way to this one, that has a form of its own. */
export function pageOf(place: Place): Place {
  return !place.parent || (place.declared.hint.page && place.value !== undefined)
    ? place
    : pageOf(place.parent);
}

/** The items, map entries and pages on the way to a place, itself included, as the user knows them. */
export function trailOf(place: Place): { readonly path: Path; readonly label: string }[] {
  return lineage(place)
    .filter((step) => step.declared.hint.page || (step.parent && !isField(step) && isObject(step.value)))
    .map((step) => ({ path: step.path, label: labelOf(step) }));
}
