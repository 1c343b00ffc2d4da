import { useRef } from 'react';
import { newRun } from '../../../state/dispatch.ts';

export interface TypingRun {
  readonly current: () => string;
  readonly end: () => void;
}

/** What is typed in one visit to a field is undone as one step. */
export function useTypingRun(): TypingRun {
  const run = useRef<string>(undefined);
  return {
    current: () => (run.current ??= newRun()),
    end: () => (run.current = undefined),
  };
}
