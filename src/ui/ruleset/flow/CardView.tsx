import { Handle, Position, type NodeProps } from '@xyflow/react';
import { ChevronDown, ChevronRight } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { select } from '../../../state/editing.ts';
import { IconButton } from '../../kit/IconButton.tsx';
import { ProblemMark, useProblemsUnder } from '../../kit/ProblemMark.tsx';
import { FlowContext } from './context.ts';
import type { CardNode } from './elements.ts';
import type { Card } from './layout.ts';

export function CardView({ data: { card } }: NodeProps<CardNode>): ReactNode {
  const { key, kind, path, label, size, collapsed } = card;
  const { current, toggle } = use(FlowContext);
  const across = kind === 'phase';
  return (
    <div className="flow-card" data-kind={kind} data-current={key === current}>
      <button
        type="button"
        className="flow-face"
        aria-label={kind === 'principles' ? label : `${across ? 'Phase' : 'Step'} ${label}`}
        aria-current={key === current}
        title={label}
        onClick={() => select({ path, origin: 'canvas' })}
      >
        <FaceView card={card} />
      </button>
      <span className="flow-problems">
        <ProblemMark counts={useProblemsUnder(key)} counted />
      </span>
      {size > 0 && (
        <IconButton
          className="flow-fold"
          icon={collapsed ? ChevronRight : ChevronDown}
          label={`${collapsed ? 'Expand' : 'Collapse'} ${label}`}
          onClick={() => toggle(key)}
        />
      )}
      <Handle type="target" position={across ? Position.Left : Position.Top} isConnectable={false} />
      <Handle type="source" position={across ? Position.Right : Position.Bottom} isConnectable={false} />
    </div>
  );
}

function FaceView({ card: { face, kind, path } }: { readonly card: Card }): ReactNode {
  return (
    <span className="flow-text">
      <span className="flow-title" data-number={kind === 'phase' ? Number(path.at(-1)) + 1 : undefined}>
        {face.title.join('\n')}
      </span>
      <span className="flow-note">{face.note.join('\n')}</span>
      {face.chips.map(({ text, tone, x, y, width }) => (
        <span key={`${x} ${y}`} className="badge" data-tone={tone} style={{ left: x, top: y, width }}>
          {text}
        </span>
      ))}
    </span>
  );
}
