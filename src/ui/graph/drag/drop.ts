import { isWithin, parentOf, samePath, type Path } from '../../../core/document/path.ts';
import { shorten } from '../../../core/text/format.ts';
import { indentOf } from '../layout/face.ts';
import type { Card, GraphModel, Item } from '../model.ts';
import type { Box, CardBox, Point, Scene } from '../scene.ts';
import { cardAt, distanceTo, isMovable, rowInScene, type ItemBox } from '../selection/items.ts';
import { nestedGap } from './nested-drop.ts';

/** Where dragged items would land. */
export interface Drop {
  readonly gap: Path;
  /** A line between items, or the outline of the card that would take them in. */
  readonly mark: Box;
  readonly inside: boolean;
  /** Describes the place, as in "After Run the tests". */
  readonly label: string;
}

/** The share of a card's face, at its top and at its bottom, that means beside it and not inside. */
const edgeShare = 0.28;
const lineWidth = 3;
/** The space between an item and the line beside it. */
const clearance: Readonly<Record<Item['kind'], number>> = { group: 10, card: 3, row: -lineWidth / 2 };
/** How far from the nearest card or group a drop still counts. */
const reach = 160;
/** How far a row is dragged sideways for each level. It exceeds the sideways drift of a vertical drag. */
const levelWidth = 48;

interface RowDrag {
  readonly items: readonly Item[];
  readonly point: Point;
  readonly start: Point | undefined;
}

/**
 * The items are of one kind, in the order of the document. Returns undefined if nothing would move, or an item would
 * go inside itself. A row that is dragged sideways from `start`, within its card, changes its depth.
 */
export function dropAt(
  model: GraphModel,
  scene: Scene,
  items: readonly Item[],
  point: Point,
  start?: Point,
): Drop | undefined {
  const kind = items[0]?.kind;
  if (!kind) return undefined;
  const boxes = scene.cards.filter(({ item }) => kind === 'row' || isMovable(model, item));
  const near = nearest(boxes, point);
  if (!near || distanceTo(near, point) > reach) return undefined;
  const drop =
    kind === 'row'
      ? rowDrop(boxes, near, { items, point, start })
      : { group: groupDrop, card: cardDrop }[kind](boxes, near, point);
  return drop && changesOrder(items, drop.gap) ? drop : undefined;
}

/** The card or group that a branch from `from` would lead to. */
export function branchTargetAt(
  model: GraphModel,
  scene: Scene,
  from: Card,
  point: Point,
): CardBox | undefined {
  const box = cardAt(scene, point);
  return box && box.item.key !== from.key && isMovable(model, box.item) ? box : undefined;
}

export function nameOf({ text }: Item): string {
  return shorten(text.replaceAll('`', ''), 60);
}

function changesOrder(items: readonly Item[], gap: Path): boolean {
  const paths = items.map(({ path }) => path);
  const list = parentOf(gap);
  if (paths.some((path) => isWithin(list, path))) return false;
  const start = Number(paths[0]?.at(-1));
  const areAdjacent = paths.every((path, offset) => samePath(path, [...list, start + offset]));
  const offset = Number(gap.at(-1)) - start;
  return !areAdjacent || offset < 0 || offset > paths.length;
}

/** Of the boxes that contain the point, the last is the innermost. */
function nearest<T extends Box>(boxes: readonly T[], point: Point): T | undefined {
  return boxes.reduce<T | undefined>(
    (best, box) => (best && distanceTo(best, point) < distanceTo(box, point) ? best : box),
    undefined,
  );
}

function beside({ item, x, y, width, height }: ItemBox, after: boolean, axis: 'x' | 'y' = 'y'): Drop {
  const [start, size] = axis === 'x' ? [x, width] : [y, height];
  const at = after ? start + size + clearance[item.kind] : start - clearance[item.kind] - lineWidth;
  return {
    gap: [...parentOf(item.path), Number(item.path.at(-1)) + Number(after)],
    mark: axis === 'x' ? { x: at, y, width: lineWidth, height } : { x, y: at, width, height: lineWidth },
    inside: false,
    label: `${after ? 'After' : 'Before'} ${nameOf(item)}`,
  };
}

/** Before or after the nearest of some items, by the half of it that the point is in. */
function besideNearest(boxes: readonly ItemBox[], point: Point, axis: 'x' | 'y' = 'y'): Drop | undefined {
  const box = nearest(boxes, point);
  return box && beside(box, point[axis] > box[axis] + (axis === 'x' ? box.width : box.height) / 2, axis);
}

/** The axis along which items follow one another: across, if any two are side by side. */
function axisOf(boxes: readonly Box[]): 'x' | 'y' {
  return boxes.some((box, index) => boxes[index + 1]?.y === box.y) ? 'x' : 'y';
}

function into({ item, x, y, width, height }: CardBox, gap: Path | undefined): Drop | undefined {
  return gap && { gap, mark: { x, y, width, height }, inside: true, label: `Into ${nameOf(item)}` };
}

function groupDrop(boxes: readonly CardBox[], _near: CardBox, point: Point): Drop | undefined {
  const groups = boxes.filter(({ item }) => item.kind === 'group');
  return besideNearest(groups, point, axisOf(groups));
}

function cardDrop(boxes: readonly CardBox[], near: CardBox, point: Point): Drop | undefined {
  const { item, face, height } = near;
  const inner = boxes.filter(({ parent }) => parent === item.key);
  if (item.kind === 'group') return besideNearest(inner, point) ?? into(near, item.cardGap);
  if (!item.cardGap) return besideNearest([near], point);
  const [y, head] = [point.y - near.y, inner.length > 0 ? face.height : height];
  if (y < head * edgeShare) return beside(near, false);
  if (y < head * (1 - edgeShare)) return into(near, item.cardGap);
  // Just below a card that spreads its own cards out is the place in front of the first of them.
  const first = item.spread ? boxes.find((box) => box.item.key === item.cards[0]?.key) : undefined;
  if (first) return beside(first, false);
  return (y < height ? besideNearest(inner, point) : undefined) ?? beside(near, true);
}

function nestedRowDrop(card: CardBox, { items, point, start }: RowDrag): Drop | undefined {
  const boxes = card.face.rows.map((row) => ({ ...rowInScene(card, row), item: row.item }));
  const near = nearest(boxes, point);
  if (!near) return undefined;
  const after = point.y > near.y + near.height / 2;
  const levels = start && distanceTo(card, start) === 0 ? Math.trunc((point.x - start.x) / levelWidth) : 0;
  const rows = boxes.map(({ item }) => item);
  const found = nestedGap(rows, boxes.indexOf(near) + Number(after), near.item.depth + levels, items);
  if (!found) return undefined;
  const [{ mark }, indent] = [beside(near, after), indentOf(found.depth)];
  return {
    gap: found.gap,
    mark: { ...mark, x: mark.x + indent, width: mark.width - indent },
    inside: false,
    label: `${found.relation} ${nameOf(found.row)}`,
  };
}

function rowDrop(boxes: readonly CardBox[], near: CardBox, drag: RowDrag): Drop | undefined {
  const { point } = drag;
  const card =
    near.item.kind === 'card'
      ? near
      : nearest(
          boxes.filter(({ parent }) => parent === near.item.key),
          point,
        );
  if (card?.item.kind !== 'card' || !card.item.rowGap) return undefined;
  if (card.face.rows.some(({ item }) => item.rowGap)) return nestedRowDrop(card, drag);
  const rows = card.face.rows
    .filter(({ item }) => typeof item.path.at(-1) === 'number')
    .map((row) => rowInScene(card, row));
  const drop = rows.every(({ item }) => item.placeholder)
    ? undefined
    : besideNearest(rows, point, axisOf(rows));
  return drop ?? into(card, card.item.rowGap);
}
