import { useReactFlow, type ReactFlowProps, type Viewport } from '@xyflow/react';
import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { documentById } from '../../../state/store.ts';
import { defineViewState } from '../../../state/view-state.ts';
import { useDocument } from '../../kit/use-studio.ts';
import type { Scene, Size } from '../scene.ts';
import { boxOf, type Position } from './navigation.ts';
import { detailState } from './use-scene.ts';
import {
  extentOf,
  maxZoom,
  minReadableZoom,
  minZoom,
  openingViewport,
  viewportAfterResize,
  viewportShowing,
  wholeViewport,
} from './viewport.ts';

/** How the graph was left, so that it comes back the same after a look at another tab. */
const viewportState = defineViewState<Viewport | undefined>(undefined);

/** The zoom that Fit last chose. The graph counts as fitted for as long as it has this zoom. */
export const fittedZoomState = defineViewState<number | undefined>(undefined);

type ViewportProps = Pick<
  ReactFlowProps,
  'defaultViewport' | 'onMoveEnd' | 'translateExtent' | 'minZoom' | 'maxZoom'
>;

/** Opens the graph where it was left, and keeps it in view, or fitted, when its pane or detail changes. Returns props for React Flow. */
export function useViewportProps(scene: Scene, size: Size, current: Position | undefined): ViewportProps {
  const flow = useReactFlow();
  const id = useDocument((open) => open.id);
  const [defaultViewport] = useState(() => {
    const open = documentById(id);
    const viewport = (open && viewportState.read(open)) ?? openingViewport(scene, size);
    return current ? viewportShowing(boxOf(current), viewport, size) : viewport;
  });

  const openingZoom = useRef(openingViewport(scene, size).zoom);
  const onResizeOrDetail = useEffectEvent((): void => {
    if (!flow.viewportInitialized) return;
    const before = flow.getViewport();
    const { zoom } = openingViewport(scene, size);
    // A zoom that the user chose stays.
    const viewport = viewportAfterResize(
      { ...before, zoom: before.zoom === openingZoom.current ? zoom : before.zoom },
      scene,
      size,
    );
    openingZoom.current = zoom;
    const isReadable = viewport.zoom >= minReadableZoom;
    const open = documentById(id);
    if (open && fittedZoomState.read(open) === before.zoom) {
      const whole = wholeViewport(scene, size);
      fittedZoomState.write(id, whole.zoom);
      void flow.setViewport(whole);
    } else
      void flow.setViewport(
        current && isReadable ? viewportShowing(boxOf(current), viewport, size) : viewport,
      );
  });
  const detail = useDocument(detailState.read);
  useEffect(() => onResizeOrDetail(), [size.width, size.height, detail]);

  const { width, height } = scene;
  return {
    defaultViewport,
    onMoveEnd: (_event, viewport) => viewportState.write(id, viewport),
    translateExtent: useMemo(() => extentOf({ width, height }, size), [width, height, size]),
    minZoom,
    maxZoom,
  };
}
