/** Adds the item, and says whether the set lacked it. */
export function addIfNew<T>(seen: Set<T>, item: T): boolean {
  if (seen.has(item)) return false;
  seen.add(item);
  return true;
}
