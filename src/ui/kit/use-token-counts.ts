import { useEffect, useMemo, useState } from 'react';
import { countInWorker } from '../../platform/counter.ts';

export interface TokenCounts {
  /** The latest counts, which while `status` is "counting" are those of earlier texts. */
  readonly counts: readonly number[] | undefined;
  readonly status: 'counting' | 'counted' | 'failed';
}

/** `texts` must be the same array for as long as it holds the same texts. */
export function useTokenCounts(texts: readonly string[]): TokenCounts {
  const [result, setResult] = useState<{
    readonly texts: readonly string[];
    readonly counts?: readonly number[];
  }>();
  useEffect(() => {
    const request = new AbortController();
    void countInWorker(texts, request.signal).then(
      (counts) => request.signal.aborted || setResult({ texts, counts }),
    );
    return () => request.abort();
  }, [texts]);
  if (result?.texts !== texts) return { counts: result?.counts, status: 'counting' };
  return { counts: result.counts, status: result.counts ? 'counted' : 'failed' };
}

export function useTokenCount(text: string): number | undefined {
  const texts = useMemo(() => [text], [text]);
  return useTokenCounts(texts).counts?.[0];
}
