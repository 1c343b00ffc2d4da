import { BaseEdge, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { arrowPath, labelLines } from './arrow.ts';
import type { LinkEdge } from './elements.ts';

export function LinkView({ sourceX, sourceY, targetX, targetY, data }: EdgeProps<LinkEdge>): ReactNode {
  const [from, to] = [
    { x: sourceX, y: sourceY },
    { x: targetX, y: targetY },
  ];
  return (
    <>
      <BaseEdge className="flow-arrow" path={arrowPath(from, to)} interactionWidth={0} />
      <text className="flow-arrow-label">
        {labelLines(data?.label ?? [], from, to).map(({ line, x, y }) => (
          <tspan key={y} x={x} y={y}>
            {line}
          </tspan>
        ))}
      </text>
    </>
  );
}
