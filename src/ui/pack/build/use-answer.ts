import { useEffect, useState } from 'react';
import { describeError } from '../../../platform/errors.ts';

export interface Answer<T> {
  /** The latest result. While `isPending`, it is that of an earlier call. */
  readonly value: T | undefined;
  readonly isPending: boolean;
  readonly failure: string | undefined;
}

/** Calls `ask` whenever it changes, so it must be memoized. Without `ask`, the value is undefined. */
export function useAnswer<T>(ask: (() => Promise<T>) | undefined): Answer<T> {
  const [last, setLast] = useState<{
    readonly ask: unknown;
    readonly value?: T;
    readonly failure?: string;
  }>();
  useEffect(() => {
    const request = new AbortController();
    ask?.().then(
      (value) => request.signal.aborted || setLast({ ask, value }),
      (error: unknown) => request.signal.aborted || setLast({ ask, failure: describeError(error) }),
    );
    return () => request.abort();
  }, [ask]);
  if (!ask) return { value: undefined, isPending: false, failure: undefined };
  const isPending = last?.ask !== ask;
  return { value: last?.value, isPending, failure: isPending ? undefined : last.failure };
}
