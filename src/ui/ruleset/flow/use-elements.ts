import { useViewportStore } from '@xyflow/react';
import { useState } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { toEdges, toNodes, type CardNode, type LinkEdge } from './elements.ts';
import { overlaps, type Box, type Card, type Scene } from './scene.ts';
import { minReadableZoom } from './viewport.ts';

export interface Elements {
  readonly nodes: CardNode[];
  readonly edges: LinkEdge[];
  /** True when zoomed out so far that text cannot be read. Only phases are nodes then. */
  readonly distant: boolean;
}

/** The window on the scene moves in steps this large, so that most frames of a scroll render nothing. */
const tile = 256;

/** Up to this many cards all are drawn, for a screen reader. Each one adds to the cost of every frame of the page. */
const smallScene = 50;
/** Up to this many, steps stay cards however far one zooms out. */
const mediumScene = 120;

/** What React Flow is given: the cards in and near view, so that its work does not grow with the ruleset. */
export function useElements(scene: Scene, current: Card | undefined): Elements {
  const large = scene.cards.length > smallScene;
  const distant = useViewportStore(
    ({ transform }) => scene.cards.length > mediumScene && transform[2] < minReadableZoom,
  );
  const near = useViewportStore(
    useShallow(({ transform: [x, y, zoom], width, height }): Box | undefined => {
      const tiles = (length: number): number => Math.ceil(length / zoom / tile) * tile;
      return large
        ? { x: -tiles(x), y: -tiles(y), width: tiles(width) + tile, height: tiles(height) + tile }
        : undefined;
    }),
  );

  const draw = (before: Omit<Elements, 'distant'>): Omit<Elements, 'distant'> => {
    const wanted = (card: Card): boolean =>
      (!near || overlaps(card, near)) && !(distant && card.kind === 'step');
    const links = scene.links.filter(({ from, to }) => wanted(from) || wanted(to));
    const ends = new Set([current, ...links.flatMap(({ from, to }) => [from, to])]);
    const cards = scene.cards.filter((card) => ends.has(card) || wanted(card));
    return { nodes: toNodes(cards, before.nodes), edges: toEdges(links, before.edges) };
  };
  const inputs = [scene, near, distant, large && current];
  const [drawn, setDrawn] = useState(() => ({ inputs, ...draw({ nodes: [], edges: [] }) }));
  if (inputs.some((input, index) => input !== drawn.inputs[index])) setDrawn({ inputs, ...draw(drawn) });
  return { nodes: drawn.nodes, edges: drawn.edges, distant };
}
