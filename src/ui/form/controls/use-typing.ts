import { useRef } from 'react';
import { newRun } from '../../../state/dispatch.ts';
import type { TypingSession } from '../../../state/text-input.ts';

interface TypingState {
  /** Names the keys, so that they are undone as one step. */
  readonly run: string;
  session?: TypingSession;
}

export interface Typing {
  readonly current: () => TypingState;
  /** Call when the box loses focus. */
  readonly end: () => void;
}

/** Tracks the keys that are typed into a box while it has focus. */
export function useTyping(): Typing {
  const state = useRef<TypingState>(undefined);
  return {
    current: () => (state.current ??= { run: newRun() }),
    end: () => (state.current = undefined),
  };
}
