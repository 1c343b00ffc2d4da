import { Suspense, type ReactNode } from 'react';
import { activeDocument, type Studio } from '../../state/store.ts';
import { lazy } from '../kit/lazy.ts';
import { useStudio } from '../kit/use-studio.ts';
import { Guard } from './Guard.tsx';

const DiskBanners = lazy(() => import('../disk/DiskBanners.tsx'));

/** The banners load as soon as a repository opens. Its server may also serve the page, and be down by the time they are needed. */
function mayBeNeeded(state: Studio): boolean {
  const open = activeDocument(state);
  return (state.repository ?? open?.origin ?? open?.diskProblem) !== undefined;
}

export function DiskBar(): ReactNode {
  return (
    useStudio(mayBeNeeded) && (
      <Guard name="file status">
        <Suspense>
          <DiskBanners />
        </Suspense>
      </Guard>
    )
  );
}
