import { isWithin, type Path } from '../../../core/document/path.ts';
import type { Item } from '../model.ts';
import type { Box, CardBox, RowBox, Scene } from '../scene.ts';

/** A card, or one of its rows. */
export interface Position {
  readonly card: CardBox;
  readonly row?: RowBox;
}

export function itemOf({ card, row }: Position): Item {
  return (row ?? card).item;
}

/** Returns the box of a row, or of a card's title and note, in scene coordinates. */
export function boxOf({ card, row }: Position): Box {
  const { x, y, width, face } = card;
  return row
    ? { x: x + row.x, y: y + row.y, width: row.width, height: row.height }
    : { x, y, width, height: headerHeight(face) };
}

/** Like `boxOf`, but a card's box includes its rows, up to a height. */
export function boxWithRowsOf(position: Position, maxHeight: number): Box {
  const box = boxOf(position);
  if (position.row) return box;
  return { ...box, height: Math.max(box.height, Math.min(position.card.face.height, maxHeight)) };
}

/** The height of what a card shows above its rows. */
function headerHeight({ rows, title, height }: CardBox['face']): number {
  return rows[0] ? Math.max(rows[0].y, title.y + title.height) : height;
}

/** Returns the innermost visible item that contains a path. */
export function positionOfPath({ cards }: Scene, path: Path): Position | undefined {
  const card = cards.findLast(({ item }) => isWithin(path, item.path));
  return card && { card, row: card.face.rows.findLast(({ item }) => isWithin(path, item.path)) };
}

export function positionOfKey({ cards }: Scene, key: number): Position | undefined {
  for (const card of cards) {
    const row = card.face.rows.find(({ item }) => item.key === key);
    if (row || card.item.key === key) return { card, row };
  }
  return undefined;
}

function lastIn(card: CardBox | undefined): Position | undefined {
  return card && { card, row: card.face.rows.at(-1) };
}

/** Returns the next or the previous item in reading order. */
export function adjacent({ cards }: Scene, { card, row }: Position, direction: 1 | -1): Position | undefined {
  const { rows } = card.face;
  const index = (row ? rows.indexOf(row) : -1) + direction;
  if (index >= -1 && index < rows.length) return { card, row: rows[index] };
  const other = cards[cards.indexOf(card) + direction];
  return direction === 1 ? other && { card: other } : lastIn(other);
}

function nearest(positions: readonly Position[], distance: (box: Box) => number): Position | undefined {
  let [best, least]: [Position | undefined, number] = [undefined, Infinity];
  for (const position of positions) {
    const far = distance(boxOf(position));
    if (far < least) [best, least] = [position, far];
  }
  return best;
}

/** Groups go in their order. From a card or a row, it is the one most nearly level with it in the next column. */
function beside(scene: Scene, from: Position, direction: 1 | -1): Position | undefined {
  const { card, row } = from;
  const alike = scene.cards.filter(({ item }) => item.kind === card.item.kind);
  const origin = boxOf(from);
  if (card.item.kind === 'group') {
    const group = alike[alike.indexOf(card) + direction];
    return group && { card: group };
  }
  const next = row && card.face.rows[card.face.rows.indexOf(row) + direction];
  if (next && next.y === row.y) return { card, row: next };
  const candidates = alike
    .filter(({ x, width }) => (direction === 1 ? x >= card.x + card.width : x + width <= card.x))
    .flatMap((other): Position[] =>
      row && other.face.rows.length > 0
        ? other.face.rows.map((each) => ({ card: other, row: each }))
        : [{ card: other }],
    );
  return nearest(candidates, ({ x, y }) => Math.abs(x - origin.x) + Math.abs(y - origin.y));
}

/** Returns the item that a key leads to. */
export function neighbourOf(scene: Scene, from: Position | undefined, key: string): Position | undefined {
  const { cards } = scene;
  const at = (card: CardBox | undefined): Position | undefined => card && { card };
  if (key === 'Home' || (!from && key.startsWith('Arrow'))) return at(cards[0]);
  if (key === 'End') return at(cards.at(-1));
  if (!from) return undefined;
  if (key === 'ArrowDown' || key === 'ArrowUp') return adjacent(scene, from, key === 'ArrowDown' ? 1 : -1);
  if (key === 'ArrowRight' || key === 'ArrowLeft') return beside(scene, from, key === 'ArrowRight' ? 1 : -1);
  if (key === 'PageDown') return at(cards[cards.indexOf(from.card) + 1]);
  if (key === 'PageUp') return at(from.row ? from.card : cards[cards.indexOf(from.card) - 1]);
  return key === 'Escape' && from.row ? at(from.card) : undefined;
}

/** True if collapsing it would hide something. */
export function isCollapsible(item: CardBox['item']): boolean {
  return item.cards.length > 0 || (item.kind === 'card' && item.rows.length > 0);
}
