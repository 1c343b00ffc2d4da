import {
  Background,
  ReactFlow,
  ReactFlowProvider,
  useReactFlow,
  type EdgeTypes,
  type NodeTypes,
} from '@xyflow/react';
import { Minus, Plus } from 'lucide-react';
import { useCallback, useMemo, useRef, useState, type ReactNode } from 'react';
import { isWithin, type Path } from '../../../core/path.ts';
import { rootPlace } from '../../../core/schema/place.ts';
import { shownContract } from '../../../state/document.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { toggled } from '../../kit/toggled.ts';
import { useSelectionRequest } from '../../kit/use-selection-request.ts';
import { useSize } from '../../kit/use-size.ts';
import { useDocument } from '../../kit/use-studio.ts';
import { CardView } from './CardView.tsx';
import { FlowContext } from './context.ts';
import { toEdges, toNodes } from './elements.ts';
import { layOut, type Card, type Scene } from './layout.ts';
import { LinkView } from './LinkView.tsx';
import { useMeasure } from './use-measure.ts';
import { margin, openingViewport, viewportShowing, wholeViewport, type Size } from './viewport.ts';
import '@xyflow/react/dist/base.css';
import './flow.css';

const nodeTypes: NodeTypes = { card: CardView };
const edgeTypes: EdgeTypes = { link: LinkView };
const minZoom = 0.05;

/** React Flow listens for these on the whole page, where they would reach into Monaco and the form. */
const noPageKeys = {
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
};

export default function FlowView(): ReactNode {
  const pane = useRef<HTMLElement>(null);
  const size = useSize(pane);
  return (
    <section ref={pane} className="flow" aria-label="Flow">
      {size && (
        <ReactFlowProvider>
          <Graph size={size} />
        </ReactFlowProvider>
      )}
    </section>
  );
}

function cardHolding({ cards }: Scene, path: Path): Card | undefined {
  return cards.findLast((card) => isWithin(path, card.path));
}

function Graph({ size }: { readonly size: Size }): ReactNode {
  const { shape } = useDocument(shownContract);
  const root = useDocument(({ settled }) => settled.parsed?.node);
  const measure = useMeasure();
  const [collapsed, setCollapsed] = useState<ReadonlySet<number>>(new Set());
  const room = size.width - 2 * margin;
  const scene = useMemo(
    (): Scene =>
      root
        ? layOut({ place: rootPlace(shape, root.value), node: root }, { measure, room, collapsed })
        : { cards: [], links: [], width: 1, height: 1 },
    [shape, root, measure, room, collapsed],
  );
  const [drawn, setDrawn] = useState(() => ({
    scene,
    nodes: toNodes(scene.cards, []),
    edges: toEdges(scene.links, []),
  }));
  if (drawn.scene !== scene)
    setDrawn({ scene, nodes: toNodes(scene.cards, drawn.nodes), edges: toEdges(scene.links, drawn.edges) });

  const path = useDocument(({ selection }) => selection.path);
  const current = useMemo(() => cardHolding(scene, path)?.key, [scene, path]);
  const toggle = useCallback((key: number) => setCollapsed((keys) => toggled(keys, key)), []);
  const state = useMemo(() => ({ current, toggle }), [current, toggle]);

  const flow = useReactFlow();
  const [opening] = useState(() => {
    const card = cardHolding(scene, path);
    return card ? viewportShowing(card, openingViewport(scene, size), size) : openingViewport(scene, size);
  });
  useSelectionRequest('canvas', (selection) => {
    const card = cardHolding(scene, selection.path);
    if (card && flow.viewportInitialized)
      void flow.setViewport(viewportShowing(card, flow.getViewport(), size));
  });

  return (
    <FlowContext value={state}>
      <ReactFlow
        nodes={drawn.nodes}
        edges={drawn.edges}
        nodeTypes={nodeTypes}
        edgeTypes={edgeTypes}
        defaultViewport={opening}
        minZoom={minZoom}
        maxZoom={1.6}
        zIndexMode="manual"
        onlyRenderVisibleElements
        panOnScroll
        zoomOnDoubleClick={false}
        nodesDraggable={false}
        nodesConnectable={false}
        nodesFocusable={false}
        edgesFocusable={false}
        elementsSelectable={false}
        disableKeyboardA11y
        attributionPosition="bottom-right"
        {...noPageKeys}
      >
        <Background gap={18} size={1.3} color="var(--line-strong)" />
      </ReactFlow>
      {!scene.cards.some(({ kind }) => kind === 'phase') && (
        <p className="vacant flow-empty">There are no phases to draw.</p>
      )}
      <div className="flow-tools">
        <IconButton className="button" icon={Minus} label="Zoom out" onClick={() => void flow.zoomOut()} />
        <IconButton className="button" icon={Plus} label="Zoom in" onClick={() => void flow.zoomIn()} />
        <button
          type="button"
          className="button"
          onClick={() => void flow.setViewport(wholeViewport(scene, size, minZoom))}
        >
          Fit
        </button>
      </div>
    </FlowContext>
  );
}
