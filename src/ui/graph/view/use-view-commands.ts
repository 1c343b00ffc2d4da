import { useReactFlow } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import { activeDocument } from '../../../state/store.ts';
import { connectGraph, type ViewAction } from '../commands.ts';
import type { GraphServices } from '../context.ts';
import { outermostCards } from '../layout/outermost.ts';
import type { GraphModel } from '../model.ts';
import type { Scene, Size } from '../scene.ts';
import { isCollapsible, type Position } from './navigation.ts';
import { collapsedState, detailState } from './use-scene.ts';
import { fittedZoomState } from './use-viewport.ts';
import { actualSizeViewport, margin, wholeViewport } from './viewport.ts';

interface Options {
  readonly model: GraphModel;
  readonly scene: Scene;
  readonly size: Size;
  readonly current: Position | undefined;
  readonly services: GraphServices;
}

/** Connects the view commands to this graph, and returns the function that performs them. */
export function useViewCommands({
  model,
  scene,
  size,
  current,
  services,
}: Options): (action: ViewAction) => void {
  const flow = useReactFlow();
  const perform = (action: ViewAction): void => {
    const open = activeDocument();
    if (!open) return;
    if (action === 'fit') {
      const whole = wholeViewport(scene, size);
      fittedZoomState.write(open.id, whole.zoom);
      void flow.setViewport(whole);
    } else if (action === 'actual-size') {
      fittedZoomState.write(open.id, undefined);
      void flow.setViewport(actualSizeViewport(flow.getViewport()));
    } else if (action === 'fold') {
      if (current && isCollapsible(current.card.item)) services.toggle(current.card.item.key);
    } else {
      if (action === 'detail')
        detailState.write(open.id, detailState.read(open) === 'rows' ? 'titles' : 'rows');
      else {
        const outermost = model.groups.flatMap((group) =>
          group.framed
            ? group.key
            : outermostCards(group.cards, new Set()).flatMap(({ key, spread }) => (spread ? [] : key)),
        );
        collapsedState.write(
          open.id,
          new Set(scene.cards.some(({ collapsed }) => collapsed) ? [] : outermost),
        );
      }
      // The scene changes its height, so what was in view may be gone.
      void flow.setViewport({ ...flow.getViewport(), y: margin });
    }
  };
  const onAction = useEffectEvent(perform);
  useEffect(
    () => connectGraph({ perform: (action) => onAction(action), startNewRow: services.startNewRow }),
    [services],
  );
  return perform;
}
