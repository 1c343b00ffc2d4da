/** Caches a function of one immutable object, by the object's identity. A result is kept for as long as its object is. */
export function oncePer<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    const cached = results.get(key);
    if (cached !== undefined || results.has(key)) return cached as Result;
    const result = compute(key);
    results.set(key, result);
    return result;
  };
}
