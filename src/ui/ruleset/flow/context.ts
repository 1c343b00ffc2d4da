import { createContext, type Context } from 'react';

export interface FlowState {
  /** The key of the card that holds the selection. */
  readonly current: number | undefined;
  readonly toggle: (key: number) => void;
}

export const FlowContext: Context<FlowState> = createContext<FlowState>({
  current: undefined,
  toggle: () => undefined,
});
