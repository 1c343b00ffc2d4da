import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { describeError, isLoadError } from '../../platform/errors.ts';
import { reloadPage } from '../../platform/reload.ts';
import { activeDocument } from '../../state/store.ts';
import { useStudio } from '../kit/use-studio.ts';
import { retryFailedLoads } from '../kit/lazy.ts';

interface Props {
  /** What to call the part in the message. */
  readonly name: string;
  readonly children: ReactNode;
}

/** Keeps a crash inside one pane. The text lives in the store, so a crash cannot lose it. */
export function Guard({ name, children }: Props): ReactNode {
  return (
    <ErrorBoundary onReset={retryFailedLoads} fallbackRender={(crash) => <Crashed name={name} {...crash} />}>
      {children}
    </ErrorBoundary>
  );
}

function Crashed({ name, error, resetErrorBoundary }: FallbackProps & Pick<Props, 'name'>): ReactNode {
  const hasDocument = useStudio((state) => activeDocument(state) !== undefined);
  return (
    <div className="empty-state" role="alert">
      <strong>The {name} stopped working</strong>
      <p>{describeError(error)}</p>
      {hasDocument && <p>Your text is safe, and Download still has all of it.</p>}
      <button type="button" className="button" onClick={resetErrorBoundary}>
        Try again
      </button>
      {/* After a release the old files are gone, and some browsers never repeat a failed request. */}
      {isLoadError(error) && (
        <button type="button" className="link" onClick={() => void reloadPage()}>
          Reload the page
        </button>
      )}
    </div>
  );
}
