import { toPointer, type Path } from '../../core/document/path.ts';
import type { Selection } from '../../state/selection.ts';

const controls =
  'textarea, select, input:not([type=radio]), input:checked, [role=radiogroup]:not(:has(:checked)) input';

/** The element for the path, or else for its nearest ancestor. */
function nearestAnchor(page: HTMLElement, path: Path): HTMLElement {
  const found = page.querySelector<HTMLElement>(`[data-pointer="${CSS.escape(toPointer(path))}"]`);
  return found ?? (path.length > 0 ? nearestAnchor(page, path.slice(0, -1)) : page);
}

/** Scrolls a page of the form to a path, marks it, and if asked moves the focus to it. */
export function reveal(page: HTMLElement, { path, fresh }: Selection, takeFocus: boolean): void {
  const element = nearestAnchor(page, path);
  for (const marked of page.querySelectorAll('[data-shown]')) marked.removeAttribute('data-shown');
  if (element === page) page.scrollTop = 0;
  else element.scrollIntoView({ block: element.offsetHeight > page.clientHeight ? 'start' : 'nearest' });
  if (takeFocus) focusIn(element, page, fresh === true);
  else if (element !== page) element.setAttribute('data-shown', '');
}

function focusIn(element: HTMLElement, page: HTMLElement, fresh: boolean): void {
  const control =
    element.querySelector<HTMLElement>(controls) ??
    element.querySelector<HTMLElement>('button:enabled:not(.choice-badge)') ??
    page;
  control.focus();
  if (fresh && (control instanceof HTMLTextAreaElement || control instanceof HTMLInputElement))
    control.select();
}
