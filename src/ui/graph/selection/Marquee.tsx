import { useReactFlow } from '@xyflow/react';
import type { ReactNode } from 'react';
import { count } from '../../../core/text/format.ts';
import { DragLabel, Overlay } from '../drag/Marks.tsx';
import { hasMod, pointerOf, usePaneEvent, type GestureProps } from '../drag/pane-events.ts';
import { usePointerDrag } from '../drag/use-pointer-drag.ts';
import type { Point } from '../scene.ts';
import { addAll, type ItemSelection } from './extend.ts';
import { Highlight } from './Highlight.tsx';
import { boxBetween, itemsInBox } from './in-box.ts';
import type { Selector } from './use-multi-select.ts';

interface Start {
  readonly corner: Point;
  /** What the box adds to. */
  readonly kept: ItemSelection | undefined;
}

/** Selects what a dragged box picks. With Mod, or in select mode, that is added to the selection. */
export function Marquee(props: GestureProps & { readonly selector: Selector }): ReactNode {
  const { model, scene, actions, pane, selector } = props;
  const flow = useReactFlow();
  const picked = ({ corner, kept }: Start, point: Point): ItemSelection | undefined =>
    addAll(kept, itemsInBox(model, scene, corner, point));
  const finish = (start: Start, point: Point): void => {
    const selection = picked(start, point);
    if (selection) selector.apply(selection);
  };
  const [drag, pickUp] = usePointerDrag<Start>(props, finish, true);

  usePaneEvent(pane, 'pointerdown', (event) => {
    // A finger scrolls the graph.
    if (event.pointerType === 'touch' || !selector.startsBox(event)) return;
    const kept = hasMod(event) || selector.isModeOn ? selector.selected() : undefined;
    pickUp({ corner: flow.screenToFlowPosition(pointerOf(event)), kept }, pointerOf(event));
  });

  if (!drag?.point) return undefined;
  const selection = picked(drag.held, drag.point);
  return (
    <>
      <Overlay>
        {selection && <Highlight className="graph-selected" scene={scene} keys={selection.keys} />}
        <rect className="graph-marquee" {...boxBetween(drag.held.corner, drag.point)} />
      </Overlay>
      {selection && (
        <DragLabel
          name="In the box"
          pointer={drag.pointer}
          what={count(selection.keys.size, actions.nouns[selection.current.kind])}
        />
      )}
    </>
  );
}
