import type { Viewport } from '@xyflow/react';
import { minFitZoom } from './layout.ts';
import { headHeight, type Card, type Scene, type Size } from './scene.ts';

export const minZoom = 0.02;
export const minReadableZoom = 0.3;
export const margin = 18;

/** Room at the bottom for the toolbar. */
const toolbarHeight = 48;

/** From the top left, as large as fits but never too small to read. What is left over is reached by scrolling. */
export function openingViewport(scene: Scene, pane: Size): Viewport {
  const fitting = Math.min(1, (pane.width - 2 * margin) / scene.width);
  return { x: margin, y: margin, zoom: fitting >= minFitZoom ? fitting : 1 };
}

/** The whole scene, however small that makes it. */
export function wholeViewport(scene: Scene, pane: Size): Viewport {
  const zoom = Math.min(
    1,
    (pane.width - 2 * margin) / scene.width,
    (pane.height - margin - toolbarHeight) / scene.height,
  );
  return { x: margin, y: margin, zoom: Math.max(minZoom, zoom) };
}

/** The least scrolling that brings a card's own text into view, at a size that can be read. */
export function viewportShowing(card: Card, { x, y, zoom }: Viewport, pane: Size): Viewport {
  if (zoom < minReadableZoom)
    return { x: (pane.width - card.width) / 2 - card.x, y: pane.height / 3 - card.y, zoom: 1 };
  const shift = (start: number, length: number, low: number, high: number): number =>
    Math.max(low - start, Math.min(0, high - start - length));
  return {
    x: x + shift(x + card.x * zoom, card.width * zoom, margin, pane.width - margin),
    y: y + shift(y + card.y * zoom, headHeight(card) * zoom, margin, pane.height - toolbarHeight),
    zoom,
  };
}

/** True when much of the scene is out of view at any size that can be read. */
export function isLarge(scene: Scene, pane: Size): boolean {
  const spills = scene.width * minFitZoom > pane.width || scene.height * minFitZoom > pane.height;
  return spills && scene.cards.length > 16 && pane.width > 560;
}
