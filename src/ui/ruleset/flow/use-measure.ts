import { useSyncExternalStore } from 'react';
import { textStyles, type Measure } from './text.ts';

/** Typing makes new words without end, so the cache starts again at this size. */
const maxCached = 50_000;

function createMeasure(): Measure {
  document.fonts.addEventListener('loadingdone', discardMeasure);
  const context = document.createElement('canvas').getContext('2d');
  if (context) context.textRendering = 'geometricPrecision';
  const family = getComputedStyle(document.body).fontFamily;
  const widths = new Map<string, number>();
  return (text, style) => {
    const known = widths.get(style + text);
    if (known !== undefined) return known;
    const { weight, size } = textStyles[style];
    if (context) context.font = `${weight} ${size}px ${family}`;
    const width = context?.measureText(text).width ?? text.length * size;
    if (widths.size >= maxCached) widths.clear();
    widths.set(style + text, width);
    return width;
  };
}

let measure: Measure | undefined;

/** Text that was measured before its font loaded has a different width afterwards. */
function discardMeasure(): void {
  measure = undefined;
}

function watchFonts(listener: () => void): () => void {
  document.fonts.addEventListener('loadingdone', listener);
  return () => document.fonts.removeEventListener('loadingdone', listener);
}

export function currentMeasure(): Measure {
  return (measure ??= createMeasure());
}

export function useMeasure(): Measure {
  return useSyncExternalStore(watchFonts, currentMeasure);
}
