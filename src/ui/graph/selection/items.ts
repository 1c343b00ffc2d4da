import type { Card, GraphModel, Item } from '../model.ts';
import type { Box, CardBox, Point, RowBox, Scene } from '../scene.ts';

/** An item with its box in scene coordinates. */
export interface ItemBox extends Box {
  readonly item: Item;
}

export function rowInScene(card: CardBox, row: RowBox): ItemBox {
  return { item: row.item, x: card.x + row.x, y: card.y + row.y, width: row.width, height: row.height };
}

/** Returns 0 for a point inside the box. */
export function distanceTo({ x, y, width, height }: Box, point: Point): number {
  return Math.hypot(
    Math.max(0, x - point.x, point.x - x - width),
    Math.max(0, y - point.y, point.y - y - height),
  );
}

/** Everything that is drawn, in reading order. */
export function itemsIn(scene: Scene): ItemBox[] {
  return scene.cards.flatMap((card) => [card, ...card.face.rows.map((row) => rowInScene(card, row))]);
}

/** Every item of a model in reading order, including those that are collapsed away. */
export function itemsOf({ banner, groups }: GraphModel): Item[] {
  const within = (card: Card): Item[] => [card, ...card.rows, ...card.cards.flatMap(within)];
  return [
    ...(banner ? within(banner) : []),
    ...groups.flatMap((group) => [group, ...group.cards.flatMap(within)]),
  ];
}

/** The innermost card or group at a point. */
export function cardAt(scene: Scene, point: Point): CardBox | undefined {
  return scene.cards.findLast((card) => distanceTo(card, point) === 0);
}

/** The innermost item at a point. */
export function itemAt(scene: Scene, point: Point): Item | undefined {
  const card = cardAt(scene, point);
  return card && (card.face.rows.find((row) => distanceTo(rowInScene(card, row), point) === 0) ?? card).item;
}

/** True if an item can be moved, and selected with others: it is an item of a list. */
export function isMovable(model: GraphModel, { key, path }: Item): boolean {
  return key !== model.banner?.key && typeof path.at(-1) === 'number';
}
