import { useEffect, useRef, type FocusEvent, type MouseEvent, type ReactNode } from 'react';
import { nodeAt } from '../../../core/document/tree.ts';
import { capitalise } from '../../../core/text/format.ts';
import { select } from '../../../state/dispatch.ts';
import { isAmongSelected } from '../../../state/multi-selection.ts';
import { activeDocument, showPane } from '../../../state/store.ts';
import { nounOf } from '../actions.ts';
import { useGraph, useGraphState, type Caret } from '../context.ts';
import { sourceOffset, textBeforePoint } from '../editing/caret.ts';
import type { Item } from '../model.ts';

/** Selects an item that is about to be acted on. One of several selected items stands for all of them. */
export function selectForAction({ key, path }: Item): void {
  const open = activeDocument();
  if (open && !isAmongSelected(open, key)) select({ path, origin: 'canvas' });
}

export function editInForm({ path }: Pick<Item, 'path'>): void {
  showPane('form');
  select({ path, focus: 'form' });
}

/** True for a card or a row that is not an item of a list, such as the banner. It has a fixed title and cannot be moved. */
export function isFixed({ path }: Item): boolean {
  return typeof path.at(-1) !== 'number';
}

/** The button of the row or the card that an element is in. */
export function itemButtonOf(element: Element): HTMLElement | null | undefined {
  return element.closest('.graph-row, .graph-card')?.querySelector<HTMLElement>('.graph-item');
}

/** Passes focus from a control to the item that it belongs to, where the item's keys work. */
export function focusItemOf({ target, currentTarget }: FocusEvent): void {
  if (currentTarget.contains(target)) itemButtonOf(currentTarget)?.focus({ preventScroll: true });
}

interface Props {
  readonly item: Item;
  readonly description: string;
  readonly onMenu: () => void;
  readonly children: ReactNode;
}

/** The part of a card or a row that takes focus. A click edits a row, and the title of a card that is selected already. */
export function ItemButton({ item, description, onMenu, children }: Props): ReactNode {
  const { actions, edit, settleFocus } = useGraph();
  const { key, kind, path, text, textPath } = item;
  const isCurrent = useGraphState((state) => state.current === key);
  const isTabStop = useGraphState((state) => state.tabStop === key);
  const isEditing = useGraphState((state) => state.editing?.key === key);
  useEffect(() => {
    if (isCurrent) settleFocus();
    return isCurrent ? settleFocus : undefined;
  }, [isCurrent, isEditing, settleFocus]);

  /** Read on the press, because the rows may have moved by the time of the click. */
  const pressed = useRef<Caret>(undefined);
  const onPointerDown = ({ currentTarget, clientX, clientY }: MouseEvent): void => {
    const shown = currentTarget.querySelector('.graph-text');
    const before = shown ? textBeforePoint(shown, clientX, clientY) : undefined;
    const source = textPath && nodeAt(activeDocument()?.snapshot.parsed?.node, textPath)?.value;
    pressed.current =
      before === undefined ? undefined : sourceOffset(typeof source === 'string' ? source : text, before);
  };
  const onClick = ({ detail }: MouseEvent): void => {
    const caret = detail === 0 ? undefined : pressed.current;
    if (kind === 'row' || (isCurrent && caret !== undefined)) edit(item, caret ?? 'end');
    else select({ path, origin: 'canvas' });
  };
  const onContextMenu = (event: MouseEvent): void => {
    event.preventDefault();
    selectForAction(item);
    onMenu();
  };

  return (
    <button
      type="button"
      className="graph-item"
      aria-label={kind === 'card' && isFixed(item) ? text : `${capitalise(nounOf(item, actions))} ${text}`}
      aria-description={description || undefined}
      aria-current={isCurrent}
      data-key={key}
      // The second click of a double click selects a word in the row's text box.
      data-repeats={kind === 'row' || undefined}
      data-placeholder={item.placeholder}
      data-editing={isEditing}
      tabIndex={isTabStop && !isEditing ? 0 : -1}
      onPointerDown={onPointerDown}
      onClick={onClick}
      onDoubleClick={() => (kind === 'row' && !textPath ? editInForm(item) : edit(item, 'all'))}
      onContextMenu={onContextMenu}
    >
      {children}
    </button>
  );
}
