import {
  useEffectEvent,
  useLayoutEffect,
  type DOMAttributes,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
} from 'react';
import { useGraph, type Caret, type GraphStore } from '../context.ts';
import './text-box.css';

/** Focuses a text box when it appears, and places its caret. */
export function useOpenedBox(box: RefObject<HTMLTextAreaElement | null>, caret: Caret): void {
  const { settleFocus } = useGraph();
  const open = useEffectEvent((): void => {
    const end = box.current?.value.length ?? 0;
    const to = typeof caret === 'number' ? caret : end;
    box.current?.focus({ preventScroll: true });
    box.current?.setSelectionRange(caret === 'all' ? 0 : to, to);
    settleFocus();
  });
  useLayoutEffect(() => open(), []);
}

/** Closes an item's text box, unless another has been opened meanwhile. */
export function stopEditing(store: GraphStore, key: number): void {
  if (store.getState().editing?.key === key) store.setState({ editing: undefined });
}

/** Returns the direction in which an arrow key leaves a text box, or undefined if it only moves the caret. */
export function leavingDirection(event: KeyboardEvent<HTMLTextAreaElement>): 1 | -1 | undefined {
  const { key, currentTarget: box } = event;
  if (key !== 'ArrowUp' && key !== 'ArrowDown') return undefined;
  if (event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return undefined;
  const isOneLine = box.clientHeight < 1.5 * Number.parseFloat(getComputedStyle(box).lineHeight);
  if (key === 'ArrowUp') return isOneLine || box.selectionEnd === 0 ? -1 : undefined;
  return isOneLine || box.selectionStart === box.value.length ? 1 : undefined;
}

/** Returns 1 for Tab and -1 for Shift+Tab. */
export function nestingDirection({
  key,
  shiftKey,
  altKey,
  ctrlKey,
  metaKey,
}: KeyboardEvent): 1 | -1 | undefined {
  if (key !== 'Tab' || altKey || ctrlKey || metaKey) return undefined;
  return shiftKey ? -1 : 1;
}

/** Returns the text box that has focus in the pane, if the pointer is over a card or a label beside it. */
function boxLeftBy({ target, currentTarget: pane }: MouseEvent): HTMLElement | undefined {
  const box = document.activeElement;
  const isBeside = target !== box && target instanceof Element && target.closest('.graph-card, .graph-label');
  return isBeside && box instanceof HTMLTextAreaElement && pane.contains(box) ? box : undefined;
}

/**
 * Handlers for the pane. Closing a text box can move the rows below it, so a press on a card leaves the box
 * only once it has become a click or a drag. Otherwise the release would land on something else.
 */
export const leaveOnClick: DOMAttributes<HTMLElement> = {
  onMouseDownCapture: (event) => event.button === 0 && boxLeftBy(event) && event.preventDefault(),
  onClickCapture: (event) => boxLeftBy(event)?.blur(),
  onPointerMoveCapture: (event) => document.querySelector('.graph-drag-label') && boxLeftBy(event)?.blur(),
};
