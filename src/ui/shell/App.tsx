import { Suspense, use, useEffect, useMemo, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useStore } from 'zustand';
import { describeError } from '../../platform/errors.ts';
import { notify } from '../../state/notices.ts';
import { documentById, studio } from '../../state/store.ts';
import { dialogs, showDialog } from '../kit/dialogs.ts';
import { menuLayerId } from '../kit/Menu.tsx';
import { DocumentContext, useStudio } from '../kit/use-studio.ts';
import { DiskBar } from './DiskBar.tsx';
import { DropAndPaste } from './DropAndPaste.tsx';
import { Guard } from './Guard.tsx';
import { lazy, retryFailedLoads } from '../kit/lazy.ts';
import { LoadingDialog } from './LoadingDialog.tsx';
import { Notices } from './Notices.tsx';
import { choosers } from './palette-command.tsx';
import { isFirstVisit } from './panels.ts';
import { StatusBar } from './StatusBar.tsx';
import { StorageWarning } from './StorageWarning.tsx';
import { TopBar } from './TopBar.tsx';
import { Workbench } from './Workbench.tsx';
import './shell.css';

const Question = choosers((parts) => parts.Question);
const StartBar = lazy(() => import('./StartBar.tsx'));
const Welcome = lazy(() => import('./Welcome.tsx'));

interface Props {
  /** Resolves once the first document has opened, or failed to. */
  readonly starting: Promise<void>;
}

export function App({ starting }: Props): ReactNode {
  const activeId = useStudio((state) => state.activeId);
  const isNewcomer = useStudio((state) => isFirstVisit(state) && !state.repository);
  // The context changes only when another document is shown, so that an edit does not render all of its readers.
  const mounted = useMemo(() => documentById(activeId), [activeId]);
  return (
    <div className="app">
      <DocumentContext value={mounted}>
        <TopBar />
        <StorageWarning />
        <DiskBar />
        {isNewcomer && (
          <Guard name="start bar">
            <Suspense>
              <StartBar />
            </Suspense>
          </Guard>
        )}
        <Guard name="editor">
          {mounted ? (
            <>
              <Workbench />
              <StatusBar />
            </>
          ) : (
            <Suspense fallback={<p className="empty-state">Loading Contract Studio…</p>}>
              <AfterStart starting={starting} />
            </Suspense>
          )}
        </Guard>
      </DocumentContext>
      <div id={menuLayerId} role="region" aria-label="Menus" />
      <Dialogs />
      <Notices />
      <DropAndPaste />
    </div>
  );
}

/** Suspends until `starting` resolves, so that the welcome screen is neither loaded nor shown before the first document. */
function AfterStart({ starting }: Props): ReactNode {
  use(starting);
  return <Welcome />;
}

function Dialogs(): ReactNode {
  const shown = useStore(dialogs, (state) => state.shown);
  const question = useStudio((state) => state.question);
  useEffect(() => {
    if (!question) return;
    studio.setState({ question: undefined });
    showDialog(<Question question={question} />);
  }, [question]);
  const onError = (error: unknown): void => {
    showDialog(undefined);
    retryFailedLoads();
    notify('error', `The dialog stopped working, and your text is safe. ${describeError(error)}`);
  };
  return (
    shown && (
      <ErrorBoundary fallback={null} onError={onError}>
        <Suspense fallback={<LoadingDialog />}>{shown}</Suspense>
      </ErrorBoundary>
    )
  );
}
