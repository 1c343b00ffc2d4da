import { useViewportStore, type Node } from '@xyflow/react';
import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { sameItems } from '../cached-item.ts';
import type { Box, CardBox, Scene } from '../scene.ts';
import { minReadableZoom, overlaps } from './viewport.ts';

export type CardNode = Node<{ readonly card: CardBox }, 'card'>;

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
function toNodes(cards: readonly CardBox[], previous: readonly CardNode[]): CardNode[] {
  const known = new Map(previous.map((node) => [node.data.card.item.key, node]));
  return cards.map((card) => {
    const { item, x, y, width, height, depth } = card;
    const node = known.get(item.key);
    if (node && looksSame(node.data.card, card)) return node;
    return {
      id: String(item.key),
      type: 'card',
      data: { card },
      position: { x, y },
      width,
      height,
      measured: { width, height },
      zIndex: depth,
    };
  });
}

/** What React Flow is given: the cards in and near view and the `pinned` ones, so that its work does not grow with the document. */
export function useDrawn(scene: Scene, pinned: readonly (CardBox | undefined)[]): Drawn {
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
    pinned.includes(card) ||
    ((!near || overlaps(card, near)) && (distance !== 'overview' || card.depth === 0));
  const inputs = [scene, near, distance, ...pinned.map((card) => large && card)];
  const [last, setLast] = useState(() => ({ inputs, nodes: toNodes(scene.cards.filter(isWanted), []) }));
  if (!sameItems(inputs, last.inputs))
    setLast({ inputs, nodes: toNodes(scene.cards.filter(isWanted), last.nodes) });
  return { nodes: last.nodes, near, distance };
}
