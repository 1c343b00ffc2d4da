import { useReactFlow, useViewport, ViewportPortal } from '@xyflow/react';
import { memo, type PointerEvent, type ReactNode } from 'react';
import type { Card, Scene, Size } from './scene.ts';

const largest = { width: 180, height: 96 };
const least = 28;

/** Cards of one kind as a single path, which costs the browser little however many there are. */
const Boxes = memo(function Boxes({
  scene,
  kind,
}: {
  readonly scene: Scene;
  readonly kind: Card['kind'];
}): ReactNode {
  const boxes = scene.cards.filter((card) => card.kind === kind);
  return (
    <path
      className={`flow-boxes-${kind}`}
      d={boxes.map(({ x, y, width, height }) => `M${x} ${y}h${width}v${height}h${-width}z`).join('')}
    />
  );
});

/** Replaces the steps' cards when they are too small to read. */
export function DistantSteps({ scene }: { readonly scene: Scene }): ReactNode {
  return (
    <ViewportPortal>
      <svg className="flow-distant" width={scene.width} height={scene.height} aria-hidden>
        <Boxes scene={scene} kind="step" />
      </svg>
    </ViewportPortal>
  );
}

/** A miniature of the scene, to click or drag in. React Flow's own would show only the nodes that are in view. */
export function Minimap({ scene, pane }: { readonly scene: Scene; readonly pane: Size }): ReactNode {
  const { x, y, zoom } = useViewport();
  const flow = useReactFlow();
  const scale = Math.min(largest.width / scene.width, largest.height / scene.height);

  const goTo = ({
    buttons,
    clientX,
    clientY,
    currentTarget,
    pointerId,
  }: PointerEvent<SVGSVGElement>): void => {
    if (buttons !== 1) return;
    currentTarget.setPointerCapture(pointerId);
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const share = (part: number): number => Math.max(0, Math.min(1, part));
    void flow.setCenter(
      share((clientX - left) / width) * scene.width,
      share((clientY - top) / height) * scene.height,
      { zoom },
    );
  };

  return (
    <div className="flow-minimap">
      <svg
        role="img"
        aria-label="Minimap"
        width={Math.max(least, scene.width * scale)}
        height={Math.max(least, scene.height * scale)}
        viewBox={`0 0 ${scene.width} ${scene.height}`}
        preserveAspectRatio="none"
        onPointerDown={goTo}
        onPointerMove={goTo}
      >
        <Boxes scene={scene} kind="phase" />
        <Boxes scene={scene} kind="step" />
        <rect x={-x / zoom} y={-y / zoom} width={pane.width / zoom} height={pane.height / zoom} />
      </svg>
    </div>
  );
}
