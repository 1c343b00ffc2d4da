import { Position, type Edge, type Node, type NodeHandle } from '@xyflow/react';
import { samePath } from '../../../core/document/path.ts';
import { arrowOffset, type Card, type Link } from './scene.ts';

export type CardNode = Node<{ readonly card: Card }, 'card'>;
export type LinkEdge = Edge<{ readonly link: Link }, 'link'>;

/** Each layer of nesting lies above the last, with its arrows in between. */
function layerOf({ depth }: Card): number {
  return depth * 2;
}

/** Stated, not measured, so that an arrow can be drawn to a card that is out of view. */
function handlesOf({ kind, width, height }: Card): NodeHandle[] {
  const size = { width: 1, height: 1 };
  return kind === 'phase'
    ? [
        { type: 'target', position: Position.Left, x: 0, y: arrowOffset, ...size },
        { type: 'source', position: Position.Right, x: width, y: arrowOffset, ...size },
      ]
    : [
        { type: 'target', position: Position.Top, x: arrowOffset, y: 0, ...size },
        { type: 'source', position: Position.Bottom, x: arrowOffset, y: height, ...size },
      ];
}

function looksSame(a: Card, b: Card): boolean {
  return a.face === b.face && a.x === b.x && a.y === b.y && a.height === b.height && samePath(a.path, b.path);
}

/** React Flow skips a node that is the same object as before, so unchanged cards keep theirs. */
export function toNodes(cards: readonly Card[], previous: readonly CardNode[]): CardNode[] {
  const known = new Map(previous.map((node) => [node.data.card.key, node]));
  return cards.map((card) => {
    const node = known.get(card.key);
    if (node && looksSame(node.data.card, card)) return node;
    const { key, x, y, width, height } = card;
    return {
      id: String(key),
      type: 'card',
      data: { card },
      position: { x, y },
      width,
      height,
      measured: { width, height },
      zIndex: layerOf(card),
      handles: handlesOf(card),
    };
  });
}

export function toEdges(links: readonly Link[], previous: readonly LinkEdge[]): LinkEdge[] {
  const known = new Map(previous.map((edge) => [edge.id, edge]));
  return links.map((link) => {
    const { from, to, label } = link;
    const id = `${from.key}-${to.key}`;
    const edge = known.get(id);
    if (edge?.data?.link.from === from && edge.data.link.to === to) return edge;
    const ariaLabel = `${from.label}${to === from ? ' ends' : `, then ${to.label}`}${label.length > 0 ? `, once ${label.join('')}` : ''}`;
    return {
      id,
      type: 'link',
      source: String(from.key),
      target: String(to.key),
      data: { link },
      zIndex: layerOf(from),
      ariaLabel,
    };
  });
}
