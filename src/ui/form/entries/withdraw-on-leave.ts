import type { FocusEvent } from 'react';
import type { Path } from '../../../core/document/path.ts';
import { withdrawEmptyItem } from '../../../state/entries.ts';

/** Removes a row that was just added, when the focus leaves it while it is still empty. */
export function withdrawOnLeave(
  { currentTarget: row, relatedTarget }: FocusEvent<HTMLElement>,
  path: Path,
): void {
  // The focus is still here when it is the window that lost it, and the row's menu is part of the row.
  const stays =
    row.contains(relatedTarget ?? document.activeElement) || relatedTarget?.closest('[role=menu]');
  const list = row.closest<HTMLElement>('.field, .entries');
  const height = list?.offsetHeight;
  if (stays || !withdrawEmptyItem(path) || !list) return;
  // If a press on something below took the focus, that must not move away before the button is released.
  if (!document.querySelector(':active')) return;
  const gap = document.createElement('li');
  gap.style.cssText = `display: block; height: ${row.offsetHeight}px`;
  row.after(gap);
  list.style.minHeight = `${height}px`;
  const released = new AbortController();
  const close = (): void => {
    released.abort();
    setTimeout(() => {
      gap.remove();
      list.style.removeProperty('min-height');
    });
  };
  for (const type of ['mouseup', 'pointercancel']) addEventListener(type, close, { signal: released.signal });
}
