import { useViewportStore, type Node } from '@xyflow/react';
import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { sameItems } from '../cached-item.ts';
import type { Box, CardBox, RowBox, Scene } from '../scene.ts';
import { boxOf, type Position } from './navigation.ts';
import { minReadableZoom, overlaps } from './viewport.ts';

/** A card, with those of its rows that are drawn. */
type DrawnCard = { readonly card: CardBox; readonly rows: readonly RowBox[] };

export type CardNode = Node<DrawnCard, 'card'>;

export interface Drawn {
  readonly nodes: CardNode[];
  /** The part of a large scene that is in or near view. A small scene is drawn whole. */
  readonly near: Box | undefined;
  /** `far` is too small to read, so cards show enlarged titles. At `overview` only the outermost cards are nodes. */
  readonly distance: 'close' | 'far' | 'overview';
}

/** The window on the scene moves in steps this large, so that most frames of a scroll render nothing. */
const tile = 256;
/** Up to this many cards and rows all are drawn, for a screen reader. Each one adds to the cost of every frame. */
const smallScene = 200;
/** Up to this many cards, all stay nodes however far one zooms out. */
const mediumScene = 120;
const overviewZoom = 0.2;

function isLarge({ cards }: Scene): boolean {
  return (
    cards.length > smallScene || cards.reduce((sum, { face }) => sum + 1 + face.rows.length, 0) > smallScene
  );
}

function looksSame(a: CardBox, b: CardBox): boolean {
  const parts = ['item', 'face', 'x', 'y', 'width', 'height', 'depth', 'collapsed'] as const;
  return parts.every((part) => a[part] === b[part]);
}

/** React Flow skips a node that is the same object as before, so unchanged cards keep theirs. */
function toNodes(cards: readonly DrawnCard[], previous: readonly CardNode[]): CardNode[] {
  const known = new Map(previous.map((node) => [node.data.card.item.key, node]));
  return cards.map(({ card, rows }) => {
    const { item, x, y, width, height, depth } = card;
    const node = known.get(item.key);
    if (node && looksSame(node.data.card, card) && sameItems(node.data.rows, rows)) return node;
    return {
      id: String(item.key),
      type: 'card',
      data: { card, rows },
      position: { x, y },
      width,
      height,
      measured: { width, height },
      zIndex: depth,
    };
  });
}

/** A card that is a large scene by itself has only its rows near view and its pinned ones drawn. */
function withRows(
  card: CardBox,
  near: Box | undefined,
  pinned: readonly (Position | undefined)[],
): DrawnCard {
  const { rows } = card.face;
  if (!near || rows.length <= smallScene) return { card, rows };
  const isWanted = (row: RowBox): boolean =>
    pinned.some((position) => position?.row === row) || overlaps(boxOf({ card, row }), near);
  return { card, rows: rows.filter(isWanted) };
}

/** What React Flow is given: the cards in and near view and the `pinned` ones, so that its work does not grow with the document. */
export function useDrawn(scene: Scene, pinned: readonly (Position | undefined)[]): Drawn {
  const large = isLarge(scene);
  const distance = useViewportStore(({ transform: [, , zoom] }): Drawn['distance'] => {
    if (zoom >= minReadableZoom) return 'close';
    return zoom < overviewZoom && scene.cards.length > mediumScene ? 'overview' : 'far';
  });
  const near = useViewportStore(
    useShallow(({ transform: [x, y, zoom], width, height }): Box | undefined => {
      const tiles = (length: number): number => Math.ceil(length / zoom / tile) * tile;
      return large
        ? { x: -tiles(x), y: -tiles(y), width: tiles(width) + tile, height: tiles(height) + tile }
        : undefined;
    }),
  );

  const isWanted = (card: CardBox): boolean =>
    pinned.some((position) => position?.card === card) ||
    ((!near || overlaps(card, near)) && (distance !== 'overview' || card.depth === 0));
  const draw = (previous: readonly CardNode[]): CardNode[] =>
    toNodes(
      scene.cards.filter(isWanted).map((card) => withRows(card, near, pinned)),
      previous,
    );
  const inputs = [
    scene,
    near,
    distance,
    ...pinned.map((position) => large && (position?.row ?? position?.card)),
  ];
  const [last, setLast] = useState(() => ({ inputs, nodes: draw([]) }));
  if (!sameItems(inputs, last.inputs)) setLast({ inputs, nodes: draw(last.nodes) });
  return { nodes: last.nodes, near, distance };
}
