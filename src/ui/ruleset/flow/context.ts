import { createContext, use, type Context } from 'react';
import type { Command } from '../../../state/commands.ts';
import type { PickUp } from './use-card-drag.ts';

export interface FlowState {
  /** The key of the card that holds the selection. */
  readonly current: number | undefined;
  /** The key of the card that Tab reaches. */
  readonly tabStop: number | undefined;
  /** True while the current card's name is being typed. */
  readonly naming: boolean;
  readonly dragged: number | undefined;
  /** What can be done to a card, in the groups of its menu. */
  readonly commands: readonly (readonly Command[])[];
  readonly toggle: (key: number) => void;
  readonly pickUp: PickUp;
  readonly settleFocus: () => void;
}

export const FlowContext: Context<FlowState | undefined> = createContext<FlowState | undefined>(undefined);

export function useFlow(): FlowState {
  const state = use(FlowContext);
  if (!state) throw new Error('A card belongs inside the graph.');
  return state;
}
