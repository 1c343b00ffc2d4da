import type { Viewport } from '@xyflow/react';
import { useEffect, useMemo, useState, type Dispatch, type SetStateAction } from 'react';
import { rootLocation } from '../../../core/schema/location.ts';
import { nodesAlong } from '../../../core/document/tree.ts';
import { effectiveContract } from '../../../state/document.ts';
import { defineViewState, type ViewState } from '../../../state/view-state.ts';
import { useDocument } from '../../kit/use-studio.ts';
import { layOut } from './layout.ts';
import type { Scene } from './scene.ts';
import { useMeasure } from './use-measure.ts';

type Keys = ReadonlySet<number>;

// How the graph was left, so that it comes back the same after a look at another tab.
export const viewportState: ViewState<Viewport | undefined> = defineViewState<Viewport | undefined>(
  undefined,
);
const collapsedState = defineViewState<Keys>(new Set());

/** The height of the "+ Step" button at the foot of a phase. */
const footer = 24;

/** Returns the visible document's scene, and a function that sets which cards are collapsed. */
export function useScene(room: number): readonly [Scene, Dispatch<SetStateAction<Keys>>] {
  const id = useDocument((open) => open.id);
  const { shape } = useDocument(effectiveContract);
  const root = useDocument(({ settled }) => settled.parsed?.node);
  const measure = useMeasure();
  const [collapsed, setCollapsed] = useState(useDocument(collapsedState.read));
  useEffect(() => collapsedState.write(id, collapsed), [id, collapsed]);

  // A card must be visible to take focus.
  const wanted = useDocument(({ selection }) => (selection.focus === 'canvas' ? selection : undefined));
  const [shownFor, setShownFor] = useState<number>();
  if (root && wanted && wanted.serial !== shownFor) {
    setShownFor(wanted.serial);
    const around = nodesAlong(root, wanted.path.slice(0, -1)).map(({ key }) => key);
    if (around.some((key) => collapsed.has(key)))
      setCollapsed(new Set([...collapsed].filter((key) => !around.includes(key))));
  }

  const scene = useMemo(
    (): Scene =>
      root
        ? layOut(
            { location: rootLocation(shape, root.value), node: root },
            { measure, room, collapsed, footer },
          )
        : { cards: [], links: [], width: 1, height: 1 },
    [shape, root, measure, room, collapsed],
  );
  return [scene, setCollapsed];
}
