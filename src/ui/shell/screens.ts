import { lazy, type ComponentType } from 'react';

/** A view of the whole document that takes the middle of the window, with the form beside it. */
export interface Canvas {
  readonly title: string;
  readonly View: ComponentType;
}

/** By contract id. A contract with no entry gets the form in the middle. */
export const canvases: Readonly<Record<string, Canvas>> = {
  ruleset: { title: 'Flow', View: lazy(() => import('../ruleset/flow/FlowView.tsx')) },
};
