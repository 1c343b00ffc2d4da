import { createContext, type ComponentType, type Context } from 'react';
import type { Command } from '../../state/commands.ts';
import type { EditorProps } from './binding.ts';

/** What a contract's screen adds to the form that its schema gives. */
export interface FormRefinements {
  /** Controls of its own, by the pointer of the place in the schema. They get only values that fit. */
  readonly editors: Readonly<Record<string, ComponentType<EditorProps>>>;
  /** More commands for an entry's menu, which shows those that are available. */
  readonly entryCommands: readonly Command[];
}

export const noRefinements: FormRefinements = { editors: {}, entryCommands: [] };

export const RefinementsContext: Context<FormRefinements> = createContext(noRefinements);
