import { BaseEdge, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { arrowPath } from './arrow.ts';
import type { LinkEdge } from './elements.ts';
import { linkLineHeight } from './layout.ts';

export function LinkView({ sourceX, sourceY, targetX, targetY, data }: EdgeProps<LinkEdge>): ReactNode {
  const lines = data?.label ?? [];
  const top = (sourceY + targetY - (lines.length - 1) * linkLineHeight) / 2;
  return (
    <>
      <BaseEdge
        className="flow-arrow"
        path={arrowPath({ x: sourceX, y: sourceY }, { x: targetX, y: targetY })}
        interactionWidth={0}
      />
      {lines.length > 0 && (
        <text className="flow-arrow-label">
          {lines.map((line, index) => (
            <tspan key={top + index * linkLineHeight} x={sourceX + 11} y={top + index * linkLineHeight}>
              {line}
            </tspan>
          ))}
        </text>
      )}
    </>
  );
}
