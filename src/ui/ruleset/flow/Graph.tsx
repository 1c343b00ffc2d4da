import { Background, ReactFlow, useReactFlow, type EdgeTypes, type NodeTypes } from '@xyflow/react';
import {
  useCallback,
  useEffect,
  useEffectEvent,
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { entryCommands } from '../../../state/commands.ts';
import { select } from '../../../state/dispatch.ts';
import {
  addPhaseCommand,
  addStepCommand,
  addSubStepCommand,
  moveCommands,
  renameCommand,
} from '../../../state/ruleset/commands.ts';
import { documentById, showPane } from '../../../state/store.ts';
import { runKey } from '../../kit/keys.ts';
import { targetAt } from '../../kit/target.ts';
import { toggled } from '../../kit/toggled.ts';
import { useSelectionRequest } from '../../kit/use-selection-request.ts';
import { useDocument } from '../../kit/use-studio.ts';
import { addRuleCommand, moveToCommand } from '../commands.tsx';
import { onViewAction, viewCommands, type ViewAction } from '../view-commands.ts';
import { CardView } from './CardView.tsx';
import { FlowContext } from './context.ts';
import { DragMarks } from './DragMarks.tsx';
import { FlowTools } from './FlowTools.tsx';
import { LinkView } from './LinkView.tsx';
import { DistantSteps, Minimap } from './Minimap.tsx';
import { neighbourOf } from './neighbours.ts';
import { cardHolding, type Size } from './scene.ts';
import { useCardDrag } from './use-card-drag.ts';
import { useCardFocus } from './use-card-focus.ts';
import { useElements } from './use-elements.ts';
import { useScene, viewportState } from './use-scene.ts';
import { isLarge, margin, minZoom, openingViewport, viewportShowing, wholeViewport } from './viewport.ts';

const nodeTypes: NodeTypes = { card: CardView };
const edgeTypes: EdgeTypes = { link: LinkView };

const commands = [
  [renameCommand, addRuleCommand, addStepCommand, addSubStepCommand, addPhaseCommand],
  [moveToCommand, ...moveCommands],
  entryCommands,
];

/** React Flow only draws and scrolls. Its own keys would listen on the whole page, and reach into Monaco and the form. */
const passive = {
  nodesDraggable: false,
  nodesConnectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  elementsSelectable: false,
  zoomOnDoubleClick: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
  zoomActivationKeyCode: null,
};

export function Graph({ size }: { readonly size: Size }): ReactNode {
  const flow = useReactFlow();
  const pane = useRef<HTMLDivElement>(null);
  const id = useDocument((open) => open.id);
  const [scene, setCollapsed] = useScene(size.width - 2 * margin);
  const path = useDocument(({ selection }) => selection.path);
  const naming = useDocument(
    ({ selection }) => selection.focus === 'canvas' && (selection.fresh ?? selection.naming) === true,
  );
  const current = useMemo(() => cardHolding(scene, path), [scene, path]);
  const { nodes, edges, distant } = useElements(scene, current);
  const [drag, pickUp] = useCardDrag(scene, pane);
  const focus = useCardFocus(pane);
  useEffect(() => focus.settle(), [focus, scene]);

  const [opening] = useState(() => {
    const open = documentById(id);
    const viewport = (open && viewportState.read(open)) ?? openingViewport(scene, size);
    return current ? viewportShowing(current, viewport, size) : viewport;
  });
  useSelectionRequest('canvas', ({ restored }, takeFocus) => {
    if (current && flow.viewportInitialized)
      void flow.setViewport(viewportShowing(current, flow.getViewport(), size));
    if (takeFocus || (restored && pane.current?.contains(document.activeElement))) focus.request();
  });

  const toggle = useCallback((key: number) => setCollapsed((keys) => toggled(keys, key)), [setCollapsed]);
  const act = (action: ViewAction): void => {
    if (action === 'fit') void flow.setViewport(wholeViewport(scene, size));
    if (action === 'fold' && current?.size) toggle(current.key);
    if (action !== 'fold-all') return;
    const phases = scene.cards.filter(({ kind }) => kind === 'phase').map(({ key }) => key);
    setCollapsed(new Set(scene.cards.some(({ collapsed }) => collapsed) ? [] : phases));
    void flow.setViewport({ ...flow.getViewport(), y: margin });
  };
  const onAction = useEffectEvent(act);
  useEffect(() => onViewAction((action) => onAction(action)), []);

  const onKeyDown = (event: KeyboardEvent): void => {
    // Keys from a card's menu bubble here too, and the toolbar's buttons have their own.
    const onCard =
      event.target instanceof Element &&
      (event.target === pane.current || event.target.matches('.flow-face'));
    if (
      !onCard ||
      runKey(event, [...commands.flat(), ...viewCommands], () => targetAt(current?.path ?? [], 'canvas'))
    )
      return;
    const next = neighbourOf(scene, current, event.key);
    if (next) {
      select({ path: next.path, focus: 'canvas' });
    } else if (event.key === 'Enter' && current) {
      showPane('form');
      select({ path: current.path, focus: 'form' });
    } else return;
    event.preventDefault();
  };

  const [key, tabStop, dragged] = [current?.key, (current ?? nodes[0]?.data.card)?.key, drag?.card.key];
  const state = useMemo(
    () => ({ current: key, tabStop, naming, dragged, commands, toggle, pickUp, settleFocus: focus.settle }),
    [key, tabStop, naming, dragged, toggle, pickUp, focus],
  );
  return (
    <div
      ref={pane}
      className="flow-pane"
      tabIndex={-1}
      data-dragging={drag !== undefined}
      onKeyDown={onKeyDown}
      onFocus={focus.onFocus}
      onBlur={focus.onBlur}
    >
      <FlowContext value={state}>
        <ReactFlow
          nodes={nodes}
          edges={edges}
          nodeTypes={nodeTypes}
          edgeTypes={edgeTypes}
          defaultViewport={opening}
          onMoveEnd={(_event, viewport) => viewportState.write(id, viewport)}
          minZoom={minZoom}
          maxZoom={1.6}
          zIndexMode="manual"
          panOnScroll
          attributionPosition="bottom-right"
          {...passive}
        >
          {distant ? (
            <DistantSteps scene={scene} />
          ) : (
            <Background gap={18} size={1.3} color="var(--line-strong)" />
          )}
        </ReactFlow>
      </FlowContext>
      {drag && <DragMarks drag={drag} />}
      {!scene.cards.some(({ kind }) => kind === 'phase') && (
        <p className="empty-state flow-empty">There is no list of phases to draw. Problems says why.</p>
      )}
      {isLarge(scene, size) && <Minimap scene={scene} pane={size} />}
      <FlowTools scene={scene} onFit={() => act('fit')} onFoldAll={() => act('fold-all')} />
    </div>
  );
}
