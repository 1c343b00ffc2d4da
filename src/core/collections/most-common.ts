/** Counts how often each item occurs. */
export function countEach<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Returns the most frequent item. In a tie, the first wins. */
export function mostCommon<T>(items: Iterable<T>): { readonly item: T; readonly count: number } | undefined {
  let best: { readonly item: T; readonly count: number } | undefined;
  for (const [item, count] of countEach(items)) if (count > (best?.count ?? 0)) best = { item, count };
  return best;
}
