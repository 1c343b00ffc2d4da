/** Adds the item to the set. Returns false if it was already there. */
export function addIfNew<T>(seen: Set<T>, item: T): boolean {
  if (seen.has(item)) return false;
  seen.add(item);
  return true;
}
