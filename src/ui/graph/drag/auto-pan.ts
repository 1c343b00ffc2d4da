import type { Viewport } from '@xyflow/react';
import type { Point, Size } from '../scene.ts';

/** In pixels: how far on either side of the pane's edge a drag pans, and how far past the end of the scene. */
const band = 36;
const overscroll = 16;
/** In pixels per millisecond, at the outer side of the band. */
const topSpeed = 1.6;
/** In milliseconds. A longer frame counts as this long, so that the scene does not jump. */
const longestFrame = 50;

/**
 * Returns the viewport after `elapsed` milliseconds of a drag. `pointer` is relative to the pane. It pans only
 * towards a part of the scene that is out of view.
 */
export function autoPan(
  viewport: Viewport,
  pointer: Point,
  pane: Size,
  scene: Size,
  elapsed: number,
): Viewport {
  const isNear = (position: number, room: number): boolean => position >= -band && position <= room + band;
  if (!isNear(pointer.x, pane.width) || !isNear(pointer.y, pane.height)) return viewport;
  const { x, y, zoom } = viewport;
  const pan = (offset: number, position: number, room: number, content: number): number => {
    const depth = Math.max(0, band - position) - Math.max(0, position - room + band);
    const distance = (depth / (2 * band)) * topSpeed * Math.max(0, Math.min(elapsed, longestFrame));
    const [least, most] = [Math.min(offset, room - content - overscroll), Math.max(offset, overscroll)];
    return Math.max(least, Math.min(most, offset + distance));
  };
  return {
    x: pan(x, pointer.x, pane.width, scene.width * zoom),
    y: pan(y, pointer.y, pane.height, scene.height * zoom),
    zoom,
  };
}
