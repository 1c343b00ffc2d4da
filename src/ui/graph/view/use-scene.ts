import { useState } from 'react';
import { useStore } from 'zustand';
import type { Path } from '../../../core/document/path.ts';
import { nodesAlong } from '../../../core/document/tree.ts';
import type { OpenDocument } from '../../../state/document.ts';
import { defineViewState, type ViewState } from '../../../state/view-state.ts';
import { useDocument } from '../../kit/use-studio.ts';
import { sameItems } from '../cached-item.ts';
import type { GraphStore } from '../context.ts';
import { withNewRow } from '../editing/new-row.ts';
import { layout } from '../layout/layout.ts';
import { useMeasure } from '../layout/use-measure.ts';
import type { GraphModel } from '../model.ts';
import type { LayoutOptions, Scene, Size } from '../scene.ts';
import { margin } from './viewport.ts';

export type Detail = LayoutOptions['detail'];

export const detailState: ViewState<Detail> = defineViewState<Detail>('rows');
export const collapsedState: ViewState<ReadonlySet<number>> = defineViewState<ReadonlySet<number>>(new Set());

/** The height of the button at the foot of a group. */
const footer = 28;

/** Lays out a model. While the user types or points in the graph, cards stay in their columns. */
export function useScene(
  model: GraphModel,
  size: Size,
  store: GraphStore,
  isPointedAt: () => boolean,
): Scene {
  const measure = useMeasure();
  const detail = useDocument(detailState.read);
  const collapsed = useDocument(collapsedState.read);
  const gap = useStore(store, (state) => state.editing?.gap);
  const isEditing = useStore(store, (state) => state.editing !== undefined);
  const editing = useStore(store, (state) => state.expansion);

  const arrange = (keep?: Scene): Scene => {
    const pane = { width: size.width - 2 * margin, height: size.height - 2 * margin };
    return layout(gap ? withNewRow(model, gap) : model, {
      measure,
      pane,
      detail,
      collapsed,
      footer,
      editing,
      keep,
    });
  };
  const settings = [measure, size.width, size.height, detail, collapsed, model.groups.length];
  const content = [model, gap, editing];
  const [last, setLast] = useState(() => ({ settings, content, model, scene: arrange() }));
  const settingsChanged = !sameItems(settings, last.settings);
  if (!settingsChanged && sameItems(content, last.content)) return last.scene;
  const keepsColumns = !settingsChanged && (model === last.model || isEditing || isPointedAt());
  const scene = arrange(keepsColumns ? last.scene : undefined);
  setLast({ settings, content, model, scene });
  return scene;
}

/** Expands the cards around a path, because an item must be drawn to take focus. */
export function expandAround(open: OpenDocument, path: Path): void {
  const root = open.snapshot.parsed?.node;
  const around = new Set(root ? nodesAlong(root, path.slice(0, -1)).map(({ key }) => key) : []);
  const collapsed = collapsedState.read(open);
  const others = [...collapsed].filter((key) => !around.has(key));
  if (others.length < collapsed.size) collapsedState.write(open.id, new Set(others));
}
