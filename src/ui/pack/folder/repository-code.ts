import { oncePer } from '../../../core/collections/memo.ts';
import type { OpenRepository } from '../../../state/repository/open-repository.ts';
import { codeFrom, noCode, withEmptyCache, type Attached } from './code-files.ts';

type ByDropped = WeakMap<object, { readonly change: object; readonly code: Attached }>;

/** By the listing, and then by the dropped files. A change on disk empties the texts' cache, and keeps the rest. */
const cacheFor = oncePer<object, ByDropped>(() => new WeakMap());

/**
 * The code of a pack: its own folder, or else the open repository, with any dropped files. The result is the same
 * object until one of those changes.
 */
export function withRepository(
  own: Attached | undefined,
  repository: OpenRepository | undefined,
): Attached | undefined {
  if (own?.folder || !repository?.listing) return own;
  const { folder, listing, change } = repository;
  const { dropped } = own ?? noCode;
  const byDropped = cacheFor(listing);
  const last = byDropped.get(dropped);
  if (last?.change === change) return last.code;
  const code = last ? withEmptyCache(last.code) : codeFrom({ folder, listing, dropped });
  byDropped.set(dropped, { change, code });
  return code;
}
