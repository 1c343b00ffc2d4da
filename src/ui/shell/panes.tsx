import { Suspense, type ReactNode } from 'react';
import type { Pane } from '../../state/selection.ts';
import { FormPane } from '../form/FormPane.tsx';
import { useDocument } from '../kit/use-studio.ts';
import { Outline } from '../outline/Outline.tsx';
import { ProblemList } from '../problems/ProblemList.tsx';
import { SourcePane } from '../source/SourcePane.tsx';
import { Banner } from './Banner.tsx';
import { DocumentList } from './DocumentList.tsx';
import { Guard } from './Guard.tsx';
import { canvases, type Canvas } from './screens.ts';

const paneNames: Readonly<Record<Pane, string>> = {
  outline: 'outline',
  canvas: 'graph',
  form: 'form',
  source: 'source editor',
  problems: 'list of problems',
};

export function useCanvas(): Canvas | undefined {
  return useDocument(({ contract }) => contract && canvases[contract.id]);
}

/** One pane, guarded against its own crashes, and mounted afresh for each document. */
export function PaneView({ pane }: { readonly pane: Pane }): ReactNode {
  const id = useDocument((document) => document.id);
  const canvas = useCanvas();
  return (
    <div className={`stack ${pane}-pane`} data-pane={pane}>
      {pane === 'outline' && <DocumentList />}
      {pane === 'form' && <Banner />}
      <Guard key={id} name={paneNames[pane]}>
        <Suspense fallback={<p className="vacant">Loading the {paneNames[pane]}…</p>}>
          {pane === 'outline' && <Outline />}
          {pane === 'canvas' && canvas && <canvas.View />}
          {pane === 'form' && <FormPane />}
          {pane === 'source' && <SourcePane />}
          {pane === 'problems' && <ProblemList />}
        </Suspense>
      </Guard>
    </div>
  );
}
