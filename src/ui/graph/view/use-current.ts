import { useReactFlow } from '@xyflow/react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  type FocusEvent,
  type RefObject,
} from 'react';
import { useStore } from 'zustand';
import { isWithin, type Path } from '../../../core/document/path.ts';
import { nodeAt } from '../../../core/document/tree.ts';
import { activeDocument } from '../../../state/store.ts';
import { useSelectionRequest } from '../../kit/use-selection-request.ts';
import { useDocument } from '../../kit/use-studio.ts';
import type { GraphStore } from '../context.ts';
import type { Scene, Size } from '../scene.ts';
import { boxOf, boxWithRowsOf, itemOf, positionOfKey, positionOfPath, type Position } from './navigation.ts';
import type { GraphFocus } from './use-focus.ts';
import { detailState, expandAround } from './use-scene.ts';
import { viewportShowing } from './viewport.ts';

interface Options {
  readonly scene: Scene;
  readonly size: Size;
  readonly store: GraphStore;
  readonly focus: GraphFocus;
  readonly pane: RefObject<HTMLElement | null>;
}

export interface Current {
  /** The item that holds the selection. */
  readonly current: Position | undefined;
  /** The item whose text box is open. */
  readonly edited: Position | undefined;
  /** Scrolls to the item that Tab has reached from outside the graph. */
  readonly onFocus: (event: FocusEvent) => void;
}

function isHiddenRow(scene: Scene, path: Path): boolean {
  const position = positionOfPath(scene, path);
  const item = position && itemOf(position);
  return item?.kind === 'card' && item.rows.some((row) => isWithin(path, row.path));
}

/** Follows the document's selection: marks its item, scrolls to it, and gives it focus or a text box when asked. */
export function useCurrent({ scene, size, store, focus, pane }: Options): Current {
  const flow = useReactFlow();
  const path = useDocument(({ selection }) => selection.path);
  const editing = useStore(store, (state) => state.editing);
  const current = useMemo(() => positionOfPath(scene, path), [scene, path]);
  const edited = useMemo(() => editing && positionOfKey(scene, editing.key), [scene, editing]);

  useLayoutEffect(() => {
    const key = current && itemOf(current).key;
    const tabStop = key ?? scene.cards[0]?.item.key;
    store.setState({ current: key, currentCard: current?.card.item.key, tabStop });
  }, [store, scene, current]);

  /** Of a card, it shows the header and as many rows as fit within `maxHeight`. */
  const reveal = (position: Position | undefined, maxHeight: number = 0): void => {
    if (position && flow.viewportInitialized)
      void flow.setViewport(viewportShowing(boxWithRowsOf(position, maxHeight), flow.getViewport(), size));
  };

  /** Set while the scene is being laid out again to show the selection. */
  const revealsAfterLayout = useRef(false);
  useSelectionRequest('canvas', ({ restored, fresh, naming }, takeFocus) => {
    const open = activeDocument();
    if (!open) return;
    if (takeFocus) {
      const isNaming = (fresh ?? naming) === true && !open.snapshot.error;
      const key = nodeAt(open.snapshot.parsed?.node, path)?.key;
      const isHidden = !current || itemOf(current).key !== key;
      expandAround(open, path);
      if (isNaming && isHiddenRow(scene, path)) detailState.write(open.id, 'rows');
      revealsAfterLayout.current = isHidden;
      const isEditable = isHidden || itemOf(current).textPath !== undefined;
      // A row that is moved while it is typed in stays open. Otherwise the rest of the sentence would run as shortcuts.
      const isOpen = store.getState().editing?.key === key;
      const opens = key !== undefined && (isOpen || (isNaming && isEditable));
      store.setState({ editing: opens ? { key, caret: isOpen ? 'end' : 'all' } : undefined });
    }
    // A card that was selected in another pane is there to be read. Moving by the keyboard scrolls as little as it can.
    reveal(current, takeFocus ? 0 : size.height / 2);
    if (takeFocus || (restored && pane.current?.contains(document.activeElement))) focus.request();
  });

  const onScene = useEffectEvent((): void => {
    if (revealsAfterLayout.current) reveal(current);
    revealsAfterLayout.current = false;
    // Its item was removed, as by undo, or hidden.
    if (editing && !edited && store.getState().editing === editing) store.setState({ editing: undefined });
    focus.settle();
  });
  useEffect(() => onScene(), [scene]);

  const box = edited && boxOf(edited);
  const revealEdited = useEffectEvent((): void => reveal(edited));
  useEffect(() => revealEdited(), [editing, box?.x, box?.y, box?.height, flow.viewportInitialized]);

  const onFocus = ({ target, relatedTarget: from }: FocusEvent): void => {
    const [card] = scene.cards;
    if (from && !pane.current?.contains(from) && target.matches('.graph-item:focus-visible'))
      reveal(current ?? (card && { card }));
  };

  return { current, edited, onFocus };
}
