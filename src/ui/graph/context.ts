import { createContext, use, type Context } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Path } from '../../core/document/path.ts';
import type { GraphActions } from './actions.ts';
import type { Item } from './model.ts';

/** An offset in a text, or all of it selected. */
export type Caret = number | 'end' | 'all';

interface Editing {
  readonly key: number;
  readonly caret: Caret;
  /** Set for a row that is not in the document yet: where it will go. */
  readonly gap?: Path;
  /** Set for a row that was added in mid-sentence: its text as typed, with any space that adding it trimmed. */
  readonly typed?: string;
}

/** What changes without changing the scene. Each card and row subscribes to its own part, so that few of them render. */
export interface GraphState {
  /** The key of the item that holds the selection. */
  readonly current?: number;
  /** The key of the card that is, or holds, that item. */
  readonly currentCard?: number;
  /** The key of the item that Tab reaches. */
  readonly tabStop?: number;
  readonly editing?: Editing;
  /** The height that the current item needs for its text box and its problems. */
  readonly expansion?: { readonly key: number; readonly height: number };
}

export type GraphStore = StoreApi<GraphState>;

export function createGraphStore(): GraphStore {
  return createStore<GraphState>(() => ({}));
}

export interface GraphServices {
  readonly store: GraphStore;
  readonly actions: GraphActions;
  /** Selects an item and opens its text box. An item whose text is read-only is only selected. */
  readonly edit: (item: Item, caret: Caret) => void;
  /** Opens an empty row at a gap. */
  readonly startNewRow: (gap: Path) => void;
  /** Selects a card, and opens an empty row at its end. */
  readonly addRow: (card: Item) => void;
  /** Collapses or expands a card or a group. */
  readonly toggle: (key: number) => void;
  /** Fulfils a pending focus request, or restores focus that was lost with a removed element. */
  readonly settleFocus: () => void;
  /** Leaves an item's text box for the item before or after it. */
  readonly step: (from: number, direction: 1 | -1) => void;
}

export const GraphContext: Context<GraphServices | undefined> = createContext<GraphServices | undefined>(
  undefined,
);

export function useGraph(): GraphServices {
  const services = use(GraphContext);
  if (!services) throw new Error('This component belongs inside a graph.');
  return services;
}

export function useGraphState<T>(selector: (state: GraphState) => T): T {
  return useStore(useGraph().store, selector);
}
