import type { EditOf } from '../../../core/document/edit.ts';
import { parentOf, samePath, type Path } from '../../../core/document/path.ts';
import { splice, type Splice } from '../../../core/document/splice.ts';
import { locate, type PositionedNode } from '../../../core/document/tree.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { lineEndAt, lineStartAt } from '../../../core/text/lines.ts';
import { markerOf, numberOf } from './conventions.ts';
import { endAbove, gapAbove, isItem, startBelow } from './edit-lines.ts';
import { originAt, place, positionAt, type Origin, type Placement } from './edit-place.ts';
import { renumber } from './numbering.ts';

export type StructuralEdit = EditOf<'insert' | 'remove' | 'move' | 'copy'>;

/**
 * Returns the candidates for an edit, each as splices whose ranges all refer to the present text. The first copies the spacing of
 * the neighbours, and the others add blank lines for where two blocks would otherwise run together.
 */
export function structuralSplices(parsed: Parsed, edit: StructuralEdit): Splice[][] {
  if (edit.op === 'remove')
    return removals(parsed, edit.path).map((cut) => [cut, ...renumberWithout(parsed, edit.path)]);
  const placed = place(parsed, edit);
  const placement = { ...placed, gap: (edit.op === 'move' && gapToCarry(parsed, edit)) || placed.gap };
  const added = insertions(parsed, edit.path, placement).map((one) => [
    one,
    ...(placement.renumbering ?? []),
  ]);
  if (edit.op !== 'move') return added;
  const isPlaced = placement.renumbering && samePath(parentOf(edit.from), parentOf(edit.path));
  const renumbering = isPlaced ? [] : renumberWithout(parsed, edit.from);
  return added.flatMap((splices) =>
    removals(parsed, edit.from).map((cut) => [...splices, cut, ...renumbering]),
  );
}

/** A part that moves within its list takes its blank lines along, so that an unevenly spaced list gains or loses none. */
function gapToCarry(parsed: Parsed, { from, path }: EditOf<'move' | 'copy'>): string | undefined {
  if (!samePath(parentOf(from), parentOf(path))) return undefined;
  const origin = originAt(parsed, from);
  const { part, siblings, index } = origin;
  const gap = Number(path.at(-1));
  const passed = siblings.slice(Math.min(index, gap), Math.max(index, gap));
  if (!passed.every((other) => isInListOf(origin, other))) return undefined;
  const next = siblings[index + 1];
  return gapAbove(parsed.text, next && isInListOf(origin, next) ? next : part);
}

/** Sibling sections are one list, and so are items with one kind of marker. */
function isInListOf({ list, part }: Origin, other: PositionedNode | undefined): boolean {
  if (list === 'sections') return other !== undefined;
  return isItem(part) && markerOf(other).at(-1) === markerOf(part).at(-1);
}

function renumberWithout(parsed: Parsed, path: Path): readonly Splice[] {
  const { part, siblings, index } = originAt(parsed, path);
  return numberOf(part) === undefined ? [] : renumber(parsed.text, siblings, { removed: index }).splices;
}

function countBreaks(text: string, from: number, to: number): number {
  return text.slice(from, to).split('\n').length - 1;
}

/** A part goes with the blank lines on one side of it: those that only tied it to its list. */
function removals(parsed: Parsed, path: Path): Splice[] {
  const { text } = parsed;
  const origin = originAt(parsed, path);
  const { part, owner, list, siblings, index } = origin;
  const [from, to] = [lineStartAt(text, part.start), part.start + part.node.length];
  const [above, below] = [endAbove(text, from), startBelow(text, to)];
  if (above === undefined) return [splice(from, below ?? text.length, ''), splice(from, to, '')];
  if (below === undefined) return [splice(above, to, '')];

  const endsOwner = index === siblings.length - 1 && (list === 'sections' || isItem(owner));
  const takesBelow =
    isInListOf(origin, siblings[index + 1]) ||
    (!isInListOf(origin, siblings[index - 1]) &&
      !endsOwner &&
      countBreaks(text, above, from) > countBreaks(text, to, below));
  return ['', '\n'].map((blank) => (takesBelow ? splice(from, below, blank) : splice(above, to, blank)));
}

/** The end of the text above a gap, and the start of the line below it. */
function around(parsed: Parsed, path: Path): [above: number | undefined, below: number | undefined] {
  const { text } = parsed;
  const { siblings, index } = positionAt(parsed, path);
  const next = siblings[index];
  if (next) return [endAbove(text, next.start), lineStartAt(text, next.start)];
  const list = locate(parsed, parentOf(path));
  const end = list ? list.start + list.node.length : 0;
  if (end > 0) return [lineEndAt(text, end), startBelow(text, end)];
  const first = text.search(/\S/);
  return [undefined, first < 0 ? undefined : lineStartAt(text, first)];
}

function insertions(parsed: Parsed, path: Path, { lines, joins, gap, standsApart }: Placement): Splice[] {
  const [above, below] = around(parsed, path);
  if (above === undefined && below === undefined) return [splice(0, 0, `${lines}\n`)];
  const isTight = above !== undefined && below !== undefined && countBreaks(parsed.text, above, below) < 2;
  const gaps = gap === '\n' ? [gap, '\n\n'] : [gap];
  const blanks = isTight ? ['', '\n'].slice(standsApart ? 1 : 0) : [''];
  return gaps.flatMap((near) =>
    blanks.map((far) =>
      above === undefined || (joins === 'below' && below !== undefined)
        ? splice(below ?? 0, below ?? 0, far + lines + near)
        : splice(above, above, near + lines + far),
    ),
  );
}
