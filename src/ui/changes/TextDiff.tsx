import { Suspense, type ComponentProps, type ReactNode } from 'react';
import { Guard } from '../shell/Guard.tsx';
import { lazy } from '../kit/lazy.ts';

const DiffSource = lazy(() => import('../source/DiffSource.tsx'));

export function TextDiff(props: ComponentProps<typeof DiffSource>): ReactNode {
  return (
    <div className="stack">
      <Guard name="text comparison">
        <Suspense fallback={<p className="empty-state">Loading the comparison…</p>}>
          <DiffSource {...props} />
        </Suspense>
      </Guard>
    </div>
  );
}
