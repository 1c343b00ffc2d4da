import { Tabs } from 'radix-ui';
import type { ReactNode } from 'react';
import { worstOf } from '../../core/contract/diagnostic.ts';
import { formatInteger } from '../../core/text/format.ts';
import type { Pane } from '../../state/selection.ts';
import { showPane } from '../../state/store.ts';
import { useDocument } from '../kit/use-studio.ts';
import { PaneView } from './panes.tsx';
import { paneTitle, screenOf } from './screen.ts';

interface Props {
  readonly label: string;
  readonly panes: readonly Pane[];
  /** The selected pane. Defaults to the first. */
  readonly current: Pane | undefined;
  /** Controls at the end of the tab row. */
  readonly children?: ReactNode;
}

export function PaneTabs({ label, panes, current, children }: Props): ReactNode {
  const screen = useDocument(screenOf);
  const shown = panes.find((pane) => pane === current) ?? panes[0];
  return (
    <Tabs.Root
      className="stack"
      value={shown}
      onValueChange={(value) => showPane(panes.find((pane) => pane === value) ?? 'form')}
    >
      <div className="tab-row pane-tabs">
        <Tabs.List className="tabs" aria-label={label}>
          {panes.map((pane) => (
            <Tabs.Trigger
              key={pane}
              value={pane}
              aria-label={pane === 'agents' ? paneTitle(pane, screen) : undefined}
            >
              {pane === 'agents' ? (
                <>
                  <span className="tab-full">{paneTitle(pane, screen)}</span>
                  <span className="tab-short">Agents</span>
                </>
              ) : (
                paneTitle(pane, screen)
              )}
              {pane === 'problems' && <ProblemCount />}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {children}
      </div>
      {panes.map((pane) => (
        <Tabs.Content key={pane} className="stack" value={pane} tabIndex={-1}>
          <PaneView pane={pane} />
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}

/** Hidden from the tab's name, which stays "Problems". The status bar announces the same count. */
function ProblemCount(): ReactNode {
  const problems = useDocument((document) => document.problems);
  const worst = problems && worstOf(problems.counts);
  return (
    worst && (
      <span className="badge" data-tone={worst} aria-hidden>
        {formatInteger(problems.list.length)}
      </span>
    )
  );
}
