import { useReactFlow } from '@xyflow/react';
import { useMemo, type ReactNode } from 'react';
import { nodeAt } from '../../../core/document/tree.ts';
import { count } from '../../../core/text/format.ts';
import { targetPaths } from '../../../state/multi-selection.ts';
import { targetAt } from '../../kit/target.ts';
import type { GraphModel, Item } from '../model.ts';
import type { Point } from '../scene.ts';
import { Highlight } from '../selection/Highlight.tsx';
import { itemsOf } from '../selection/items.ts';
import { dropAt, nameOf } from './drop.ts';
import { DragLabel, DropMark, Overlay } from './Marks.tsx';
import { pointerOf, usePaneEvent, usePointedItem, type GestureProps } from './pane-events.ts';
import { usePointerDrag } from './use-pointer-drag.ts';

/** A drag holds keys, because the press that starts it may add a row that was being typed, and so change paths. */
type Keys = ReadonlySet<number>;

interface Held {
  readonly keys: Keys;
  /** Where they were picked up, in scene coordinates. */
  readonly start: Point;
}

function itemsWith(model: GraphModel, keys: Keys): Item[] {
  return itemsOf(model).filter(({ key }) => keys.has(key));
}

interface Props extends GestureProps {
  /** True for a press that selects, and so drags nothing. */
  readonly selects: (event: MouseEvent) => boolean;
}

/** Drags a row, a card or a group, with the others that are selected, to a new place. */
export function ItemDrag(props: Props): ReactNode {
  const { model, scene, actions, pane, selects } = props;
  const flow = useReactFlow();
  const pointedItem = usePointedItem(props);
  const [drag, startDrag] = usePointerDrag<Held>(props, ({ keys, start }, point) => {
    const moved = itemsWith(model, keys);
    const drop = dropAt(model, scene, moved, point, start);
    if (drop) actions.move(moved, drop.gap);
  });

  usePaneEvent(pane, 'pointerdown', (event) => {
    // A finger scrolls the graph. "Move to" does the same job there.
    const item = event.pointerType === 'touch' || selects(event) ? undefined : pointedItem(event);
    if (!item) return;
    const target = targetAt(item.path, 'canvas');
    const root = target.document?.snapshot.parsed?.node;
    const keys = new Set(targetPaths(target).flatMap((path) => nodeAt(root, path)?.key ?? []));
    startDrag({ keys, start: flow.screenToFlowPosition(pointerOf(event)) }, pointerOf(event));
  });

  const held = drag?.held.keys;
  const items = useMemo(() => (held ? itemsWith(model, held) : []), [model, held]);
  const [first] = items;
  if (!drag || !first) return undefined;
  const drop = drag.point && dropAt(model, scene, items, drag.point, drag.held.start);
  return (
    <>
      <Overlay>
        <Highlight className="graph-dragged" scene={scene} keys={drag.held.keys} />
        {drop && <DropMark {...drop} />}
      </Overlay>
      <DragLabel
        pointer={drag.pointer}
        what={items.length > 1 ? count(items.length, actions.nouns[first.kind]) : nameOf(first)}
        where={drop?.label ?? 'Stays where it is'}
      />
    </>
  );
}
