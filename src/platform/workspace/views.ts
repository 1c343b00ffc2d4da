import { readPath } from '../../core/document/path.ts';
import { isObject } from '../../core/document/value.ts';
import type { OpenDocument } from '../../state/document.ts';
import { panes } from '../../state/selection.ts';
import type { Studio } from '../../state/store.ts';
import { preferences } from '../preferences.ts';

// The selection and the open tabs of each document. It is small and changes often, so it is a setting and not part of the record.

/** By uid. */
export type Views = Readonly<Record<string, unknown>>;

export function readViews(): Views {
  try {
    const views: unknown = JSON.parse(preferences.getItem('views') ?? '{}');
    return isObject(views) ? views : {};
  } catch {
    return {};
  }
}

export function saveViews({ documents, activeId }: Studio): void {
  const views = documents.map(
    ({ id, storage, selection, dock, canvas }) =>
      [storage.uid, { path: selection.path, dock, canvas, active: id === activeId }] as const,
  );
  preferences.setItem('views', JSON.stringify(Object.fromEntries(views)));
}

export function withView(open: OpenDocument, views: Views): OpenDocument {
  const view = views[open.storage.uid];
  if (!isObject(view)) return open;
  return {
    ...open,
    selection: { path: readPath(view.path), serial: 0 },
    dock: panes.find((pane) => pane === view.dock),
    canvas: typeof view.canvas === 'number' ? view.canvas : 0,
  };
}

export function activeUid(views: Views): string | undefined {
  return Object.entries(views).find(([, view]) => isObject(view) && view.active === true)?.[0];
}
