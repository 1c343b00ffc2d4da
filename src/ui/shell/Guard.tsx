import type { ReactNode } from 'react';
import { ErrorBoundary, type FallbackProps } from 'react-error-boundary';
import { messageOf } from '../../core/wording.ts';
import { activeDocument } from '../../state/store.ts';
import { useStudio } from '../kit/use-studio.ts';

interface Props {
  /** What to call the part in the message. */
  readonly name: string;
  readonly children: ReactNode;
}

/** Keeps a crash inside one pane. The text lives in the store, which no pane can take with it. */
export function Guard({ name, children }: Props): ReactNode {
  return (
    <ErrorBoundary fallbackRender={(crash) => <Crashed name={name} {...crash} />}>{children}</ErrorBoundary>
  );
}

function Crashed({ name, error, resetErrorBoundary }: FallbackProps & Pick<Props, 'name'>): ReactNode {
  const hasDocument = useStudio((state) => activeDocument(state) !== undefined);
  return (
    <div className="vacant" role="alert">
      <strong>The {name} stopped working</strong>
      {hasDocument && <p>Your text is safe, and Download still has all of it.</p>}
      <p className="mono">{messageOf(error)}</p>
      <button type="button" className="button" onClick={resetErrorBoundary}>
        Try again
      </button>
    </div>
  );
}
