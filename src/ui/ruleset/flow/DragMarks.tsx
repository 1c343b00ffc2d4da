import { ViewportPortal } from '@xyflow/react';
import type { ReactNode } from 'react';
import type { Drag } from './use-card-drag.ts';

/** The mark where a dragged card would land, and a label that follows the pointer and says so in words. */
export function DragMarks({ drag: { card, pointer, drop } }: { readonly drag: Drag }): ReactNode {
  return (
    <>
      {drop && (
        <ViewportPortal>
          <div
            className="flow-drop"
            data-inside={drop.inside}
            style={{ left: drop.mark.x, top: drop.mark.y, width: drop.mark.width, height: drop.mark.height }}
          />
        </ViewportPortal>
      )}
      <div
        className="flow-ghost"
        role="status"
        aria-label="Drop place"
        style={{ left: pointer.x + 14, top: pointer.y + 12 }}
      >
        <strong className="clip">{card.label}</strong>{' '}
        <span className="clip">{drop?.words ?? 'Stays where it is'}</span>
      </div>
    </>
  );
}
