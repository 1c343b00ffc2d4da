import { partsOf, type Part } from './outline.ts';
import type { Path } from './path.ts';
import { isField, labelOf } from './schema/place.ts';
import { anything } from './schema/shape.ts';
import { isList, isObject, textOf, type Value } from './value.ts';

/** Something in a document that has a name, and the words by which it can be found. */
export interface Findable {
  readonly path: Path;
  readonly label: string;
  readonly id: string;
  /** What the schema calls it, such as "Step". */
  readonly kind: string;
  /** The labels of what it lies in. */
  readonly trail: readonly string[];
  /** Its label and its own texts, which a query is matched against. */
  readonly words: string;
}

function fold(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A test for texts that hold every word of the query, whatever their case and accents. */
export function matcher(query: string): (text: string) => boolean {
  const wanted = fold(query).split(/\s+/).filter(Boolean);
  return (text) => {
    const folded = fold(text);
    return wanted.every((word) => folded.includes(word));
  };
}

/** A value's own texts: itself, its items, or its members and their items. */
export function wordsOf(value: Value = null): string {
  const members = isObject(value) ? Object.values(value) : [value];
  return members
    .flatMap((member) => (isList(member) ? member : [member]))
    .filter((text) => typeof text === 'string')
    .join('\n');
}

/** The document, its pages, its own fields, and every object in a list or a map. */
export function findables(part: Part, trail: readonly string[] = [], found: Findable[] = []): Findable[] {
  const { place } = part;
  const { path, value, declared, parent } = place;
  const named = !parent || declared.hint.page === true || (isObject(value) && !isField(place));
  const label = labelOf(place);
  if (named || path.length === 1) {
    const words = `${label}\n${parent ? wordsOf(value) : ''}`;
    found.push({
      path,
      label,
      id: textOf(value, 'id'),
      kind: declared.title === label ? '' : declared.title,
      trail,
      words,
    });
  }
  const inside = named && parent ? [...trail, label] : trail;
  for (const child of partsOf(part)) {
    if (!parent || (child.node.height > 0 && child.place.declared !== anything))
      findables(child, inside, found);
  }
  return found;
}

/** Those that the query names come before those that merely mention it. */
export function search(all: readonly Findable[], query: string, limit: number): Findable[] {
  const matches = matcher(query);
  const whole = fold(query.trim());
  const rank = ({ label, id }: Findable): number =>
    [fold(id), fold(label)].includes(whole) ? 0 : matches(label) ? 1 : matches(id) ? 2 : 3;
  return all
    .filter(({ words }) => matches(words))
    .map((found) => ({ found, rank: rank(found) }))
    .toSorted((a, b) => a.rank - b.rank)
    .slice(0, limit)
    .map(({ found }) => found);
}
