import { lazy, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { PlainSource } from './PlainSource.tsx';
import './source.css';

const MonacoSource = lazy(() => import('./MonacoSource.tsx'));

export function SourcePane(): ReactNode {
  return (
    <ErrorBoundary FallbackComponent={PlainSource}>
      <MonacoSource />
    </ErrorBoundary>
  );
}
