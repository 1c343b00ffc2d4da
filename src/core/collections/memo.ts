/** Caches a function of one immutable object, by the object's identity. A result is kept for as long as its object is. */
export function oncePer<Key extends object, Result>(compute: (key: Key) => Result): (key: Key) => Result {
  const entries = new WeakMap<Key, { readonly result: Result }>();
  return (key) => {
    let entry = entries.get(key);
    if (!entry) entries.set(key, (entry = { result: compute(key) }));
    return entry.result;
  };
}
