import { oncePer } from '../core/collections/memo.ts';
import type { Repository } from './repository.ts';

/** Keeps a function's result for each view of a repository and each key. */
export function memoize<Key, Result>(
  compute: (repository: Repository, key: Key) => Result,
): (repository: Repository, key: Key) => Result {
  const cacheOf = oncePer<Repository, Map<Key, Result>>(() => new Map());
  return (repository, key) => {
    const cache = cacheOf(repository);
    const result = cache.get(key) ?? compute(repository, key);
    cache.set(key, result);
    return result;
  };
}
