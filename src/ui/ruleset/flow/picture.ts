import font from '@fontsource-variable/inter/files/inter-latin-wght-normal.woff2?inline';
import { labelOf } from '../../../core/schema/location.ts';
import { locationIn, type OpenDocument } from '../../../state/document.ts';
import { layOut } from './layout.ts';
import { sceneAsSvg } from './svg.ts';
import { currentMeasure } from './use-measure.ts';

/** What every browser's canvas can hold, in pixels: along one side, and in all. */
const maxSide = 16_384;
const maxArea = 64_000_000;
/** Below this, the text in the picture could not be read. */
const minScale = 0.6;

/** The whole graph with nothing collapsed, whatever part of it is visible. */
export function graphAsSvg(open: OpenDocument): string {
  const [location, node] = [locationIn(open), open.snapshot.parsed?.node];
  if (!node) throw new Error('The text cannot be read.');
  const scene = layOut(
    { location, node },
    { measure: currentMeasure(), room: Infinity, collapsed: new Set(), footer: 0 },
  );
  return sceneAsSvg(scene, labelOf(location), font);
}

export async function graphAsPng(open: OpenDocument): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(graphAsSvg(open))}`;
  await image.decode();
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(2, maxSide / Math.max(width, height), Math.sqrt(maxArea / (width * height)));
  if (scale < minScale)
    throw new Error('The graph is too large for a PNG that can be read. Export it as SVG.');
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
