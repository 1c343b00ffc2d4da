/** The item that occurs most often; of those that tie, the first. */
export function mostCommon<T>(items: Iterable<T>): { readonly item: T; readonly count: number } | undefined {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  let best: { readonly item: T; readonly count: number } | undefined;
  for (const [item, count] of counts) if (count > (best?.count ?? 0)) best = { item, count };
  return best;
}
