import { readPath } from '../../core/path.ts';
import { isObject } from '../../core/value.ts';
import type { OpenDocument } from '../../state/document.ts';
import { panes } from '../../state/selection.ts';
import { studio } from '../../state/store.ts';
import { preferences } from '../preferences.ts';
import { entryOf } from './ledger.ts';

// Where the user was in each document. It is small and changes often, so it is a setting and not part of the record.

function storedViews(): Readonly<Record<string, unknown>> {
  try {
    const views: unknown = JSON.parse(preferences.getItem('views') ?? '{}');
    return isObject(views) ? views : {};
  } catch {
    return {};
  }
}

export function saveViews(): void {
  const { documents, activeId } = studio.getState();
  const views = documents.map(
    ({ id, selection, dock, canvas }) =>
      [entryOf(id).uid, { path: selection.path, dock, canvas, active: id === activeId }] as const,
  );
  preferences.setItem('views', JSON.stringify(Object.fromEntries(views)));
}

export function withView(open: OpenDocument, uid: string): OpenDocument {
  const view = storedViews()[uid];
  if (!isObject(view)) return open;

  return {
    ...open,
    selection: { path: readPath(view.path), serial: 0 },
    dock: panes.find((pane) => pane === view.dock),
    canvas: typeof view.canvas === 'number' ? view.canvas : 0,
  };
}

export function wasActive(uid: string): boolean {
  const view = storedViews()[uid];
  return isObject(view) && view.active === true;
}
