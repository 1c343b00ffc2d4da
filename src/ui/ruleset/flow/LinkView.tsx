import { BaseEdge, type EdgeProps } from '@xyflow/react';
import type { ReactNode } from 'react';
import { arrowPath, labelLines } from './arrow.ts';
import type { LinkEdge } from './elements.ts';

/** Drawn where the layout says. React Flow's own ends come from handles that it measured before a card grew. */
export function LinkView({ data }: EdgeProps<LinkEdge>): ReactNode {
  if (!data) return null;
  return (
    <>
      <BaseEdge className="flow-arrow" path={arrowPath(data.link)} interactionWidth={0} />
      <text className="flow-arrow-label">
        {labelLines(data.link).map(({ line, x, y }) => (
          <tspan key={y} x={x} y={y}>
            {line}
          </tspan>
        ))}
      </text>
    </>
  );
}
