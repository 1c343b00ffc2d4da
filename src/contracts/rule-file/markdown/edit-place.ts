import { oncePer } from '../../../core/collections/memo.ts';
import { Refusal, type EditOf } from '../../../core/document/edit.ts';
import { samePath, type Path } from '../../../core/document/path.ts';
import { refusals } from '../../../core/document/refusals.ts';
import { applySplice, mergeSplices, splice, type Splice } from '../../../core/document/splice.ts';
import { locate, type PositionedNode } from '../../../core/document/tree.ts';
import { textOf, type Value } from '../../../core/document/value.ts';
import type { Parsed } from '../../../core/syntax/syntax.ts';
import { lineStartAt } from '../../../core/text/lines.ts';
import {
  markerOf,
  numberOf,
  usualBullet,
  usualGapAfterHeading,
  usualNesting,
  usualStep,
} from './conventions.ts';
import {
  childrenOf,
  gapAbove,
  indentationOf,
  indentationTo,
  isItem,
  marginOf,
  placeItem,
  shiftLine,
  sourceOf,
  widthOf,
} from './edit-lines.ts';
import { atxWords } from './escape.ts';
import { hasBegunBy, renumber } from './numbering.ts';
import { headingMarker, printBlock, printSection, verbatimKindOf } from './print.ts';
import { codeIndent, headingLayout } from './read-layout.ts';
import { listMarkerOf } from './read-lines.ts';

/** An index in a list of blocks or of sections. */
export interface Position {
  readonly ownerPath: Path;
  readonly owner: PositionedNode;
  readonly list: 'content' | 'sections';
  readonly siblings: readonly PositionedNode[];
  readonly index: number;
}

/** Cached, so that a batch of edits to a long list takes linear time. */
const siblingsByRevision = oncePer<Parsed, Map<string, readonly PositionedNode[]>>(() => new Map());

export function positionAt(parsed: Parsed, path: Path): Position {
  const [ownerPath, list, index] = [path.slice(0, -2), path.at(-2), path.at(-1)];
  if ((list !== 'content' && list !== 'sections') || typeof index !== 'number')
    throw new Refusal('Only a section, a list item or another block can be added, moved or removed.');
  const owner = locate(parsed, ownerPath);
  if (!owner || !locate(owner, [list])) throw refusals.noRoomAt(path);
  const cache = siblingsByRevision(parsed);
  const id = [...ownerPath, list].join('/');
  const siblings = cache.get(id) ?? childrenOf(owner, list);
  cache.set(id, siblings);
  return { ownerPath, owner, list, siblings, index };
}

/** The lines of a part that is added, moved or copied, as they are written in their new place. */
export interface Placement {
  readonly lines: string;
  /** The neighbour that they join, and the line breaks between the two. */
  readonly joins: 'above' | 'below';
  readonly gap: string;
  /** True if a blank line should follow them, even where there is none now. */
  readonly standsApart?: boolean;
  /** The new numbers of the other items in the list. */
  readonly renumbering?: readonly Splice[];
}

/** The value that is being placed, with its preferred list marker and whether it is removed from its origin. */
interface Incoming {
  readonly value: Value;
  readonly marker: string | undefined;
  readonly moves: boolean;
}

/** A part that is in the text already. */
export interface Origin extends Position {
  readonly part: PositionedNode;
}

/** The value of an `insert` must be writable. Its `style` is the marker to use where no list is near. */
export function place(parsed: Parsed, edit: EditOf<'insert' | 'move' | 'copy'>): Placement {
  const target = positionAt(parsed, edit.path);
  if (target.index > target.siblings.length) throw refusals.noRoomAt(edit.path);
  const origin = edit.op === 'insert' ? undefined : originAt(parsed, edit.from);
  if (origin && origin.list !== target.list)
    throw new Refusal('A section can only go among sections, and a block among blocks.');
  const incoming: Incoming =
    edit.op === 'insert'
      ? { value: edit.value, marker: listMarkerOf(edit.style ?? ''), moves: false }
      : { value: origin?.part.node.value ?? null, marker: markerOf(origin?.part), moves: edit.op === 'move' };
  if (target.list === 'sections') return placeSection(parsed, incoming, target, origin);
  return (verbatimKindOf(incoming.value) ? placeVerbatim : placeListItem)(parsed, incoming, target, origin);
}

export function originAt(parsed: Parsed, path: Path): Origin {
  const position = positionAt(parsed, path);
  const part = position.siblings[position.index];
  if (!part) throw refusals.nothingAt(path);
  return { ...position, part };
}

function placeVerbatim({ text }: Parsed, incoming: Incoming, target: Position, origin?: Origin): Placement {
  const margin = marginOf(text, target.owner);
  const spacing = { joins: 'above', gap: '\n\n', standsApart: !isItem(target.owner) } as const;
  if (!origin) return { ...spacing, lines: printBlock(incoming.value, margin, '', '') };
  const source = sourceOf(text, origin.part);
  const [own, oldMargin] = [indentationOf(source), marginOf(text, origin.owner)];
  // Spare indentation would make the block part of an item above it.
  const isSpare = widthOf(own) - widthOf(oldMargin) < codeIndent && isItem(target.siblings[target.index - 1]);
  const lines = source.split('\n').map((line) => shiftLine(line, isSpare ? own : oldMargin, margin));
  return { ...spacing, lines: lines.join('\n') };
}

function placeListItem(parsed: Parsed, incoming: Incoming, target: Position, origin?: Origin): Placement {
  const { text } = parsed;
  const { owner, ownerPath, siblings, index } = target;
  const ownMarker = incoming.marker;
  const ownIndex = origin && samePath(origin.ownerPath, ownerPath) ? origin.index : undefined;
  // Between two lists, an item joins the one of its own kind.
  const neighbours = [index - 1, index].filter((at) => isItem(siblings[at]));
  const neighbour =
    neighbours.find((at) => markerOf(siblings[at]).at(-1) === ownMarker?.at(-1)) ?? neighbours[0];
  // An item that moves past other blocks goes on counting with its list, unless it would now begin the count.
  const staysInList = (at: number): boolean =>
    numberOf(siblings[at]) === undefined || hasBegunBy(siblings, at, index);
  const modelIndex = neighbour ?? (ownIndex !== undefined && staysInList(ownIndex) ? ownIndex : undefined);
  const model = siblings[modelIndex ?? -1];

  const { splices, marker: counted } = renumberAround(parsed, incoming, target, modelIndex, ownIndex);
  const bullet = (): string => usualBullet(parsed, ownerPath);
  const marker = counted ?? (model ? markerOf(model) : (ownMarker?.replace(/\d+/, '1') ?? bullet()));
  const nesting =
    neighbour === undefined && isItem(owner) ? usualNesting(parsed, ownerPath, owner) : undefined;
  const indentation = model ? indentationTo(text, model.start) : (nesting?.indentation ?? '');
  const lines = origin
    ? placeItem(text, origin.part, indentation, marker)
    : printBlock(
        incoming.value,
        indentation,
        marker + paddingOf(text, model),
        marker.length > 1 ? bullet() : marker,
      );

  const placement = { lines, renumbering: splices };
  if (neighbour !== undefined)
    return {
      ...placement,
      joins: neighbour < index ? 'above' : 'below',
      gap: listGap(text, siblings, neighbour),
    };
  const gap = index > 0 ? '\n\n' : (nesting?.gap ?? usualGapAfterHeading(parsed, ownerPath));
  return { ...placement, joins: 'above', gap };
}

function renumberAround(
  parsed: Parsed,
  incoming: Incoming,
  { ownerPath, siblings, index }: Position,
  model: number | undefined,
  ownIndex: number | undefined,
): ReturnType<typeof renumber> {
  const removed = incoming.moves ? ownIndex : undefined;
  if ([model, removed].every((at) => numberOf(siblings[at ?? -1]) === undefined))
    return { splices: [], marker: undefined };
  const added = { index, model: model ?? -1, usualStep: () => usualStep(parsed, ownerPath) };
  return renumber(parsed.text, siblings, { removed, added });
}

/** The spaces after an item's marker. */
function paddingOf(text: string, item: PositionedNode | undefined): string {
  const from = (item?.start ?? 0) + markerOf(item).length;
  return (item && /^(?: {1,4}|\t)(?=\S)/.exec(text.slice(from, from + codeIndent + 1))?.[0]) ?? ' ';
}

/** What separates the items of the list at `index`. A list of one item is tight. */
function listGap(text: string, siblings: readonly PositionedNode[], index: number): string {
  const continuesList = (at: number): boolean =>
    isItem(siblings[at]) && markerOf(siblings[at]).at(-1) === markerOf(siblings[at - 1]).at(-1);
  const item = siblings[[index + 1, index].find(continuesList) ?? -1];
  return (item && gapAbove(text, item)) ?? '\n';
}

/** The level of the first heading in a file. "#" is left for a title. */
const firstLevel = 2;

function placeSection(parsed: Parsed, incoming: Incoming, target: Position, origin?: Origin): Placement {
  const { text } = parsed;
  const { owner, ownerPath, siblings, index } = target;
  const levelOf = (section: PositionedNode | undefined): number | undefined =>
    section && headingLayout(text, section).level;
  const [before, after] = [levelOf(siblings[index - 1]), levelOf(siblings[index])];
  const own = levelOf(origin?.part);
  // A heading that is deeper than the one before it would be inside that section, and so would a deeper one after it.
  const fits = own !== undefined && (before ?? after ?? 0) >= own && own >= (after ?? before ?? Infinity);
  const inner = ownerPath.length > 0 ? (levelOf(owner) ?? 0) + 1 : firstLevel;
  const level = fits ? own : (before ?? after ?? inner);

  const lines = origin
    ? withLevel(text, origin.part, level)
    : printSection(
        incoming.value,
        level,
        usualBullet(parsed, ownerPath),
        usualGapAfterHeading(parsed, ownerPath),
      );
  const model = siblings[Math.min(Math.max(index, 1), siblings.length - 1)] ?? origin?.part;
  const gap = (model && gapAbove(text, model)) ?? '\n\n';
  return { lines, joins: index === 0 && siblings.length > 0 ? 'below' : 'above', gap };
}

/** A section's lines, with its heading at `level` and the deeper ones moved by as much. */
function withLevel(text: string, section: PositionedNode, level: number): string {
  const shift = level - headingLayout(text, section).level;
  const start = lineStartAt(text, section.start);
  const source = sourceOf(text, section);
  const splicesIn = (part: PositionedNode): Splice[] => {
    const { from, to, insert } = shiftHeading(text, part, shift);
    return [splice(from - start, to - start, insert), ...childrenOf(part, 'sections').flatMap(splicesIn)];
  };
  const change = shift === 0 ? undefined : mergeSplices(source, splicesIn(section));
  return change ? applySplice(source, change) : source;
}

/** An underline can only say level 1 or 2. */
function shiftHeading(text: string, section: PositionedNode, shift: number): Splice {
  const { level, isSetext, end } = headingLayout(text, section);
  const marker = headingMarker(level + shift);
  if (!isSetext) {
    const from = text.indexOf('#', section.start);
    return splice(from, from + level, marker);
  }
  if (marker.length > 2)
    return splice(section.start, end, `${marker} ${atxWords(textOf(section.node.value, 'heading'))}`);
  const from = lineStartAt(text, end);
  return splice(from, end, text.slice(from, end).replace(/[=-]/g, marker.length === 1 ? '=' : '-'));
}
