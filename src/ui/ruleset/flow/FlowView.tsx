import { ReactFlowProvider } from '@xyflow/react';
import { useRef, type ReactNode } from 'react';
import { useSize } from '../../kit/use-size.ts';
import { Graph } from './Graph.tsx';
import '@xyflow/react/dist/base.css';
import './flow.css';

export default function FlowView(): ReactNode {
  const pane = useRef<HTMLElement>(null);
  const size = useSize(pane);
  return (
    <section ref={pane} className="flow" aria-label="Flow">
      {size && (
        <ReactFlowProvider>
          <Graph size={size} />
        </ReactFlowProvider>
      )}
    </section>
  );
}
