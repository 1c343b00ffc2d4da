import { useRef, useState } from 'react';
import { count } from '../../../core/text/format.ts';
import { isAmongSelected, multiSelectionOf, selectSeveral } from '../../../state/multi-selection.ts';
import { announce } from '../../../state/notices.ts';
import type { SelectionRequest } from '../../../state/selection.ts';
import { activeDocument } from '../../../state/store.ts';
import { isTextEntry } from '../../kit/keys.ts';
import { useDocument } from '../../kit/use-studio.ts';
import {
  consume,
  hasMod,
  isOnCanvas,
  usePaneEvent,
  usePointedItem,
  type GestureProps,
} from '../drag/pane-events.ts';
import { useGraph } from '../context.ts';
import type { Item } from '../model.ts';
import { itemOf, positionOfPath } from '../view/navigation.ts';
import { only, rangeTo, step, toggle, widen, type ItemSelection } from './extend.ts';
import { isMovable, itemsIn } from './items.ts';

const directions: Readonly<Record<string, 1 | -1>> = {
  ArrowDown: 1,
  ArrowRight: 1,
  ArrowUp: -1,
  ArrowLeft: -1,
};

export interface Selector {
  /** In select mode a plain click or tap adds an item, and a plain drag draws a box. The next edit ends it. */
  readonly isModeOn: boolean;
  readonly toggleMode: () => void;
  /** True for a press from which a drag draws a selection box. */
  readonly startsBox: (event: MouseEvent) => boolean;
  readonly selected: () => ItemSelection | undefined;
  /** Selects without scrolling or zooming, so that nothing moves under the pointer. */
  readonly apply: (selection: ItemSelection) => void;
  /** Ends select mode, and leaves only the current item selected. */
  readonly clear: () => void;
}

/** Selects several items with Shift-click, Mod-click, Shift and the arrows, or Mod+A. Esc leaves only the current one. */
export function useMultiSelect(props: GestureProps): Selector {
  const { model, scene, actions, pane } = props;
  const { settleFocus } = useGraph();
  const pointedItem = usePointedItem(props);
  /** Read on the press, because a text box closes before the click, and the rows may then move. */
  const pressedKey = useRef<number>(undefined);
  /** The document's revision and its selection's serial when select mode was turned on. */
  const [mode, setMode] = useState<{ readonly revision: number; readonly serial: number }>();
  const isModeOn = useDocument(({ revision }) => revision === mode?.revision);

  const peersOf = ({ kind }: Item): Item[] =>
    itemsIn(scene).flatMap(({ item }) => (item.kind === kind && isMovable(model, item) ? item : []));

  const selected = (): ItemSelection | undefined => {
    const open = activeDocument();
    const position = open && positionOfPath(scene, open.selection.path);
    const current = position && itemOf(position);
    if (!open || !current || !isMovable(model, current)) return undefined;
    const several = multiSelectionOf(open);
    // The current item is not one of them if they have been collapsed away.
    return { ...only(current), ...(several?.keys.has(current.key) && several) };
  };

  /** What a click or a box adds to. Select mode starts from nothing. */
  const base = (): ItemSelection | undefined =>
    isModeOn && activeDocument()?.selection.serial === mode?.serial ? undefined : selected();

  const select = ({ keys, anchor, current }: ItemSelection, how: Omit<SelectionRequest, 'path'>): void => {
    selectSeveral({ keys, anchor }, { path: current.path, ...how });
    announce(`${count(keys.size, actions.nouns[current.kind])} selected.`);
  };
  const scrollTo = (selection: ItemSelection): void => select(selection, { focus: 'canvas' });
  const apply = (selection: ItemSelection): void => {
    // The pane passes focus on to the current item once that is drawn.
    pane.current?.focus({ preventScroll: true });
    select(selection, { origin: 'canvas' });
    requestAnimationFrame(settleFocus);
  };

  const clear = (): void => {
    const from = selected();
    setMode(undefined);
    if (from) apply(only(from.current));
  };

  const toggleMode = (): void => {
    const open = activeDocument();
    setMode(open && !isModeOn ? { revision: open.revision, serial: open.selection.serial } : undefined);
  };

  const isSelecting = (event: MouseEvent): boolean =>
    (isModeOn || event.shiftKey || hasMod(event)) && isOnCanvas(event);

  const startsBox = (event: MouseEvent): boolean => {
    if (!isSelecting(event)) return false;
    const [open, item] = [activeDocument(), pointedItem(event)];
    return event.shiftKey || hasMod(event) || !open || !item || !isAmongSelected(open, item.key);
  };

  // The browser would select the text between two clicks, the canvas would pan, and a marker would open its menu.
  usePaneEvent(pane, 'pointerdown', (event) => {
    pressedKey.current = pointedItem(event)?.key;
    if (isSelecting(event)) event.stopPropagation();
  });
  usePaneEvent(pane, 'mousedown', (event) => isSelecting(event) && consume(event));
  usePaneEvent(pane, 'dblclick', (event) => isSelecting(event) && consume(event));
  usePaneEvent(pane, 'click', (event) => {
    const isOnBackground = event.target instanceof Element && event.target.matches('.react-flow__pane');
    if (isOnBackground && !isSelecting(event) && (selected()?.keys.size ?? 0) > 1) clear();
    // A click that a key made has no position.
    if (!isSelecting(event) || event.detail === 0) return;
    consume(event);
    const item = itemsIn(scene).find((box) => box.item.key === pressedKey.current)?.item;
    if (item) apply((event.shiftKey ? rangeTo : toggle)(peersOf(item), base() ?? only(item), item));
  });

  usePaneEvent(pane, 'keydown', (event) => {
    if (isTextEntry(event.target) || event.altKey) return;
    const from = selected();
    const direction = event.shiftKey && !hasMod(event) ? directions[event.key] : undefined;
    const isSelectAll = hasMod(event) && !event.shiftKey && event.key.toLowerCase() === 'a';
    if (from && direction) scrollTo(step(peersOf(from.current), from, direction));
    else if (from && isSelectAll) apply(widen(peersOf(from.current), from));
    else if (event.key === 'Escape' && (isModeOn || (from && from.keys.size > 1))) clear();
    else return;
    consume(event);
  });

  return { isModeOn, toggleMode, startsBox, selected: base, apply, clear };
}
