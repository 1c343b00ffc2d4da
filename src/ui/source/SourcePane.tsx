import type { ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { studio } from '../../state/store.ts';
import { RenderedStore } from '../kit/deferred-store.ts';
import { lazy } from '../kit/lazy.ts';
import { PlainSource } from './PlainSource.tsx';
import './source.css';

const MonacoSource = lazy(() => import('./MonacoSource.tsx'));

export function SourcePane(): ReactNode {
  return (
    // A text box that followed its own keys a frame late would lose its caret.
    <ErrorBoundary
      fallback={
        <RenderedStore value={studio}>
          <PlainSource />
        </RenderedStore>
      }
    >
      <MonacoSource />
    </ErrorBoundary>
  );
}
