import { useReactFlow, ViewportPortal } from '@xyflow/react';
import { useState, type ReactNode } from 'react';
import type { Card } from '../model.ts';
import type { CardBox, Point } from '../scene.ts';
import { cardAt, isMovable } from '../selection/items.ts';
import { branchTargetAt, nameOf } from './drop.ts';
import { DragLabel, DropMark, Overlay } from './Marks.tsx';
import { pointerOf, usePaneEvent, type GestureProps } from './pane-events.ts';
import { usePointerDrag } from './use-pointer-drag.ts';

/** On the card's right edge. */
function handleOf({ x, y, width, face }: CardBox): Point {
  return { x: x + width, y: y + face.height / 2 };
}

/** Shows a handle on the card that was last pointed at. Dragging it to another card or group adds a branch. */
export function BranchDrag(props: GestureProps): ReactNode {
  const { model, scene, actions, pane } = props;
  const flow = useReactFlow();
  const [pointed, setPointed] = useState<number>();
  const [drag, startDrag] = usePointerDrag<Card>(props, (from, point) => {
    const target = branchTargetAt(model, scene, from, point);
    if (target) actions.connect?.(from, target.item);
  });

  const onPointer = (event: PointerEvent): void => {
    if (event.target instanceof Element && event.target.matches('.graph-branch-handle')) return;
    const isDragging = event.type === 'pointermove' && event.buttons !== 0;
    if (event.pointerType === 'touch' && isDragging) return;
    setPointed(isDragging ? undefined : cardAt(scene, flow.screenToFlowPosition(pointerOf(event)))?.item.key);
  };
  usePaneEvent(pane, 'pointermove', onPointer);
  // A finger cannot hover, so a tap shows the handle.
  usePaneEvent(pane, 'pointerup', onPointer);
  usePaneEvent(pane, 'pointerleave', ({ target, pointerType }) => {
    if (target === pane.current && pointerType !== 'touch') setPointed(undefined);
  });

  const key = drag?.held.key ?? pointed;
  const box = key === undefined ? undefined : scene.cards.find(({ item }) => item.key === key);
  const from = box?.item;
  if (!box || from?.kind !== 'card' || !isMovable(model, from)) return undefined;
  const start = handleOf(box);
  const target = drag?.point && branchTargetAt(model, scene, from, drag.point);
  const targets = `another ${actions.nouns.card} or ${actions.nouns.group}`;
  return (
    <>
      <ViewportPortal>
        <div
          className="graph-branch-handle nopan"
          data-no-drag
          title={`Drag to ${targets} to add a branch`}
          style={{ left: start.x, top: start.y }}
          onPointerDown={(event) => event.button === 0 && startDrag(from, pointerOf(event.nativeEvent))}
        />
      </ViewportPortal>
      {drag?.point && (
        <Overlay>
          {target && <DropMark mark={target} inside />}
          <line className="graph-new-branch" x1={start.x} y1={start.y} x2={drag.point.x} y2={drag.point.y} />
        </Overlay>
      )}
      {drag && (
        <DragLabel
          pointer={drag.pointer}
          what={`Branch from ${nameOf(from)}`}
          where={target ? `To ${nameOf(target.item)}` : `Drop on ${targets}`}
        />
      )}
    </>
  );
}
