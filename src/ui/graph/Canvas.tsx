import { Background, ReactFlow, type NodeTypes } from '@xyflow/react';
import { useRef, useState, type ReactNode } from 'react';
import type { GraphActions } from './actions.ts';
import { CardView } from './cards/CardView.tsx';
import { createGraphStore, GraphContext } from './context.ts';
import { Gestures } from './drag/Gestures.tsx';
import { Edges } from './Edges.tsx';
import { leaveOnClick } from './editing/text-box.ts';
import type { GraphModel } from './model.ts';
import type { Size } from './scene.ts';
import { Toolbar } from './Toolbar.tsx';
import { Distant } from './view/Distant.tsx';
import { handleKey, selectFocused } from './view/keys.ts';
import { Scrollbar } from './view/Scrollbar.tsx';
import { useCurrent } from './view/use-current.ts';
import { useDrawn } from './view/use-drawn.ts';
import { useFocus } from './view/use-focus.ts';
import { useScene } from './view/use-scene.ts';
import { useServices } from './view/use-services.ts';
import { useViewCommands } from './view/use-view-commands.ts';
import { useViewportProps } from './view/use-viewport.ts';

export interface GraphProps {
  /** The accessible name of its region. */
  readonly label: string;
  readonly model: GraphModel;
  /** The same object on every render. */
  readonly actions: GraphActions;
  /** Shown if the model has no groups. */
  readonly empty?: string;
  /** The screen's own buttons, at the end of the toolbar. */
  readonly children?: ReactNode;
}

interface CanvasProps extends GraphProps {
  readonly size: Size;
}

const nodeTypes: NodeTypes = { card: CardView };

/** React Flow only draws and scrolls. Its own keys would listen on the whole page, and reach into Monaco and the form. */
const passive = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  elementsSelectable: false,
  zoomOnDoubleClick: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
};

export function Canvas({ model, actions, empty, children, size }: CanvasProps): ReactNode {
  const pane = useRef<HTMLDivElement>(null);
  const [store] = useState(createGraphStore);
  const focus = useFocus(pane, store);
  const scene = useScene(model, size, store, () => pane.current?.matches(':hover') === true);
  const services = useServices(store, actions, scene, focus);
  const { current, edited, onFocus } = useCurrent({ scene, size, store, focus, pane });
  const perform = useViewCommands({ model, scene, size, current, services });
  const [firstCard] = scene.cards;
  const { nodes, near, distance } = useDrawn(scene, [current ?? (firstCard && { card: firstCard }), edited]);
  const viewport = useViewportProps(scene, size, current);

  return (
    <GraphContext value={services}>
      <Toolbar anyCollapsed={scene.cards.some(({ collapsed }) => collapsed)} perform={perform}>
        {children}
      </Toolbar>
      <div
        ref={pane}
        className="graph-pane"
        tabIndex={-1}
        data-distance={distance}
        onKeyDownCapture={(event) => selectFocused(event, scene, current)}
        onKeyDown={(event) => handleKey(event, services, scene, current)}
        onFocusCapture={onFocus}
        onFocus={focus.onFocus}
        onBlur={focus.onBlur}
        {...leaveOnClick}
      >
        <ReactFlow
          nodes={nodes}
          nodeTypes={nodeTypes}
          zIndexMode="manual"
          panOnScroll
          attributionPosition="bottom-left"
          {...viewport}
          {...passive}
        >
          {distance === 'close' ? (
            <Background gap={18} size={1.3} color="var(--line-strong)" />
          ) : (
            <Distant scene={scene} pane={pane} boxes={distance === 'overview'} />
          )}
          {distance !== 'overview' && <Edges scene={scene} near={near} />}
          <Gestures model={model} scene={scene} actions={actions} pane={pane} />
        </ReactFlow>
        {model.groups.length === 0 && empty && <p className="empty-state graph-empty">{empty}</p>}
        <Scrollbar scene={scene} pane={size} />
      </div>
    </GraphContext>
  );
}
