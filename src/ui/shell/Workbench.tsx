import { useEffect, useState, type ReactNode } from 'react';
import {
  Group,
  Panel,
  Separator,
  useDefaultLayout,
  usePanelRef,
  type GroupProps,
  type PanelProps,
} from 'react-resizable-panels';
import { preferences } from '../../platform/preferences.ts';
import type { Pane } from '../../state/selection.ts';
import { useDocument, useHasRepository, useStudio } from '../kit/use-studio.ts';
import { useNarrow } from './narrow-window.ts';
import { isOpen } from './panel-state.ts';
import { ClosePanel } from './PanelButtons.tsx';
import { usePanelState } from './panels.ts';
import { PaneView } from './panes.tsx';
import { PaneTabs } from './PaneTabs.tsx';
import { dockPanes, screenOf } from './screen.ts';
import { useScreenCommands } from './use-screen-commands.ts';

/** Arranges the panes: side by side, or as tabs in a narrow window. */
export function Workbench(): ReactNode {
  const narrow = useNarrow();
  return (
    <main className="stack" tabIndex={-1}>
      {narrow ? <Tabbed /> : <SideBySide />}
      <PreloadCommands />
    </main>
  );
}

/** Commands that arrived after the palette had opened would push its selected row down the list. */
function PreloadCommands(): null {
  useScreenCommands(useDocument(screenOf));
  return null;
}

function Tabbed(): ReactNode {
  const front = useStudio((state) => state.front);
  const screen = useDocument(screenOf);
  const canvas: Pane[] = screen.canvases.length > 0 ? ['canvas'] : [];
  const panes: Pane[] = ['outline', ...canvas, 'form', ...dockPanes(screen, useHasRepository())];
  return <PaneTabs label="Panes" panes={panes} current={panes.includes(front) ? front : 'form'} />;
}

function SideBySide(): ReactNode {
  const hasCanvas = useDocument(screenOf).canvases.length > 0;
  const panels = usePanelState();
  return (
    <Split id="window">
      {isOpen(panels, 'outline') && (
        <>
          <Panel
            id="side"
            defaultSize={232}
            minSize={160}
            maxSize="35"
            groupResizeBehavior="preserve-pixel-size"
          >
            <PaneView pane="outline" />
          </Panel>
          <Separator className="divider" aria-label="Resize the outline" />
        </>
      )}
      <Panel id="work">{hasCanvas ? <AroundCanvas /> : <AroundForm />}</Panel>
    </Split>
  );
}

function AroundCanvas(): ReactNode {
  const panels = usePanelState();
  return (
    <Split id="around-canvas">
      <Panel id="middle" minSize={320}>
        <Split id="under-canvas" orientation="vertical">
          <Panel id="canvas" minSize={140}>
            <PaneView pane="canvas" withBanner={!isOpen(panels, 'form')} />
          </Panel>
          {isOpen(panels, 'dock') && <Dock defaultSize="35" minSize={38} />}
        </Split>
      </Panel>
      {isOpen(panels, 'form') && (
        <>
          <Separator className="divider" aria-label="Resize the form" />
          <Panel id="form" defaultSize="33" minSize={300}>
            <PaneView pane="form" />
          </Panel>
        </>
      )}
    </Split>
  );
}

function AroundForm(): ReactNode {
  const panels = usePanelState();
  return (
    <Split id="around-form">
      <Panel id="form" minSize={300}>
        <PaneView pane="form" />
      </Panel>
      {isOpen(panels, 'dock') && <Dock defaultSize="43" minSize={240} />}
    </Split>
  );
}

/** As a percentage of the split that holds the dock. */
const roomForAgents = 55;

function Dock(sizes: Pick<PanelProps, 'defaultSize' | 'minSize'>): ReactNode {
  const dock = useDocument((document) => document.dock);
  const panes = dockPanes(useDocument(screenOf), useHasRepository());
  const panel = usePanelRef();
  // A panel that has just been mounted has no size yet, and asking for it throws.
  const [hasSize, setHasSize] = useState(false);
  // The table of agents needs more room than Source does.
  useEffect(() => {
    if (hasSize && dock === 'agents' && panel.current && panel.current.getSize().asPercentage < roomForAgents)
      panel.current.resize(`${roomForAgents}%`);
  }, [dock, hasSize, panel]);
  return (
    <>
      <Separator className="divider" aria-label="Resize the source" />
      <Panel id="dock" panelRef={panel} onResize={() => setHasSize(true)} {...sizes}>
        <PaneTabs label="Text and checks" panes={panes} current={dock}>
          <ClosePanel panel="dock" />
        </PaneTabs>
      </Panel>
    </>
  );
}

/** Panels that resize and remember their size. */
function Split(props: GroupProps & { readonly id: string }): ReactNode {
  const { defaultLayout, onLayoutChanged } = useDefaultLayout({
    id: props.id,
    storage: preferences,
    onlySaveAfterUserInteractions: true,
  });
  return <Group {...props} defaultLayout={defaultLayout} onLayoutChanged={onLayoutChanged} />;
}
