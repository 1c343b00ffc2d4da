import { useReactFlow, useViewportStore } from '@xyflow/react';
import { ChevronsDownUp, ChevronsUpDown, Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise } from '../../core/text/format.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { PaneToolbar } from '../kit/PaneToolbar.tsx';
import { Segments } from '../kit/Segments.tsx';
import { useDocument } from '../kit/use-studio.ts';
import type { ViewAction } from './commands.ts';
import { useGraph } from './context.ts';
import { detailState, type Detail } from './view/use-scene.ts';

interface Props {
  readonly anyCollapsed: boolean;
  readonly perform: (action: ViewAction) => void;
  readonly children: ReactNode;
}

const details: readonly Detail[] = ['titles', 'rows'];

export function Toolbar({ anyCollapsed, perform, children }: Props): ReactNode {
  const flow = useReactFlow();
  const { nouns } = useGraph().actions;
  const percent = useViewportStore(({ transform }) => Math.round(transform[2] * 100));
  return (
    <PaneToolbar label="Graph">
      <Segments
        label="Cards show"
        options={details}
        value={useDocument(detailState.read)}
        wordFor={(detail) => (detail === 'titles' ? 'Titles' : `${capitalise(nouns.row)}s`)}
        onChange={() => perform('detail')}
      />
      <IconButton
        icon={anyCollapsed ? ChevronsUpDown : ChevronsDownUp}
        label={anyCollapsed ? 'Expand all' : 'Collapse all'}
        onClick={() => perform('fold-all')}
      />
      <IconButton icon={Minus} label="Zoom out" data-repeats onClick={() => void flow.zoomOut()} />
      <button
        type="button"
        className="graph-tool graph-zoom"
        aria-label={`${percent}%: reset the zoom`}
        title="Zoom to 100% (0)"
        onClick={() => perform('actual-size')}
      >
        {percent}%
      </button>
      <IconButton icon={Plus} label="Zoom in" data-repeats onClick={() => void flow.zoomIn()} />
      <button
        type="button"
        className="graph-tool graph-fit"
        title="Fit the graph (F)"
        onClick={() => perform('fit')}
      >
        Fit
      </button>
      {children}
    </PaneToolbar>
  );
}
