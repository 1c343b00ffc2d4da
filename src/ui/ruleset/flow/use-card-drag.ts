import { useReactFlow } from '@xyflow/react';
import { useCallback, useEffect, useEffectEvent, useState, type PointerEvent, type RefObject } from 'react';
import { movePart } from '../../../state/ruleset/move-entries.ts';
import { activeDocument } from '../../../state/store.ts';
import { dropAt, type Drop } from './drop.ts';
import type { Card, Point, Scene } from './scene.ts';

/** A card that is being dragged. */
export interface Drag {
  readonly card: Card;
  /** The pointer, in the window's coordinates. */
  readonly pointer: Point;
  readonly drop: Drop | undefined;
}

export type PickUp = (card: Card, event: PointerEvent) => void;

/** In pixels: the movement that tells a drag from a click, and the band at the pane's edge that scrolls. */
const dragThreshold = 5;
const edgeBand = 28;
const topSpeed = 16;

/** The graph goes on behind the other panes, but a card can be dropped only where it is visible. */
function isOver(pane: HTMLElement | null, { x, y }: Point, margin: number = 0): boolean {
  const box = pane?.getBoundingClientRect();
  return (
    box !== undefined &&
    x >= box.left - margin &&
    x <= box.right + margin &&
    y >= box.top - margin &&
    y <= box.bottom + margin
  );
}

function scrollSpeed(position: number, low: number, high: number): number {
  const depth = Math.max(0, low + edgeBand - position) - Math.max(0, position - high + edgeBand);
  return Math.max(-topSpeed, Math.min(topSpeed, depth / 2));
}

/**
 * React Flow's own dragging moves a node to a position, and ends when that node scrolls out of view.
 * Here cards have no position to change: a drag picks a gap, and the drop is one edit.
 */
export function useCardDrag(
  scene: Scene,
  pane: RefObject<HTMLElement | null>,
): readonly [Drag | undefined, PickUp] {
  const flow = useReactFlow();
  const [held, setHeld] = useState<{ readonly card: Card; readonly start: Point }>();
  const [drag, setDrag] = useState<Drag>();

  const dragAt = useEffectEvent((pointer: Point): Drag | undefined => {
    const card = scene.cards.find(({ key }) => key === held?.card.key);
    const drop =
      card && isOver(pane.current, pointer)
        ? dropAt(scene, card, flow.screenToFlowPosition(pointer))
        : undefined;
    return card && { card, pointer, drop };
  });

  useEffect(() => {
    if (!held) return undefined;
    let pointer: Point | undefined;
    let frame = 0;

    const scrollAtEdges = (): void => {
      frame = requestAnimationFrame(scrollAtEdges);
      const box = pane.current?.getBoundingClientRect();
      if (!box || !pointer || !isOver(pane.current, pointer, edgeBand)) return;
      const [across, down] = [
        scrollSpeed(pointer.x, box.left, box.right),
        scrollSpeed(pointer.y, box.top, box.bottom),
      ];
      if (across === 0 && down === 0) return;
      const { x, y, zoom } = flow.getViewport();
      void flow.setViewport({ x: x + across, y: y + down, zoom });
      setDrag(dragAt(pointer));
    };
    const onMove = ({ clientX: x, clientY: y }: globalThis.PointerEvent): void => {
      if (!pointer && Math.hypot(x - held.start.x, y - held.start.y) < dragThreshold) return;
      pointer = { x, y };
      setDrag(dragAt(pointer));
    };
    const endDrag = (): void => {
      pointer = undefined;
      setHeld(undefined);
      setDrag(undefined);
    };
    const onUp = (): void => {
      const [last, open] = [pointer && dragAt(pointer), activeDocument()];
      endDrag();
      if (last?.drop && open) movePart(open, last.card.path, last.drop.gap, 'canvas');
    };

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    addEventListener('pointermove', onMove, options);
    addEventListener('pointerup', onUp, options);
    addEventListener('pointercancel', endDrag, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && endDrag(), options);
    scrollAtEdges();
    return () => {
      listening.abort();
      cancelAnimationFrame(frame);
    };
  }, [held, flow, pane]);

  const pickUp = useCallback<PickUp>((card, { button, pointerType, clientX: x, clientY: y }) => {
    // A finger scrolls the graph. "Move to" does the same job there.
    if (button === 0 && pointerType !== 'touch') setHeld({ card, start: { x, y } });
  }, []);
  return [drag, pickUp];
}
