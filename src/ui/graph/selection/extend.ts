import { parentOf, samePath } from '../../../core/document/path.ts';
import type { MultiSelection } from '../../../state/multi-selection.ts';
import type { Item } from '../model.ts';

/** Selected items, and the one of them that has focus. */
export interface ItemSelection extends MultiSelection {
  readonly current: Item;
}

// In each function, `peers` are the items of one kind in reading order, and `from` is what was selected before.

export function only(item: Item): ItemSelection {
  return { keys: new Set([item.key]), anchor: item.key, current: item };
}

/** Selects from the anchor to an item. */
export function rangeTo(peers: readonly Item[], { anchor }: ItemSelection, item: Item): ItemSelection {
  const ends = [anchor, item.key].map((key) => peers.findIndex((peer) => peer.key === key));
  if (ends.includes(-1)) return only(item);
  const range = peers.slice(Math.min(...ends), Math.max(...ends) + 1);
  return { keys: new Set(range.map(({ key }) => key)), anchor, current: item };
}

/** Adds an item or takes it out. The last one stays. */
export function toggle(peers: readonly Item[], from: ItemSelection, item: Item): ItemSelection {
  if (from.current.kind !== item.kind) return only(item);
  const keys = new Set(from.keys);
  if (!keys.delete(item.key)) return { keys: keys.add(item.key), anchor: item.key, current: item };
  const current = keys.has(from.current.key) ? from.current : peers.findLast(({ key }) => keys.has(key));
  return current ? { keys, anchor: current.key, current } : only(item);
}

/** Moves the end of the range to the next or the previous item. */
export function step(peers: readonly Item[], from: ItemSelection, direction: 1 | -1): ItemSelection {
  const next = peers[peers.findIndex(({ key }) => key === from.current.key) + direction];
  return next ? rangeTo(peers, from, next) : from;
}

/** Selects the current item's siblings or, if they are selected already, all its peers. */
export function widen(peers: readonly Item[], { keys, current }: ItemSelection): ItemSelection {
  const siblings = peers.filter(({ path }) => samePath(parentOf(path), parentOf(current.path)));
  const items = siblings.every(({ key }) => keys.has(key)) ? peers : siblings;
  return { keys: new Set(items.map(({ key }) => key)), anchor: items[0]?.key ?? current.key, current };
}

/** Selects items of one kind. Those of `from` stay selected if they are of that kind too. */
export function addAll(from: ItemSelection | undefined, items: readonly Item[]): ItemSelection | undefined {
  const [first, current] = [items[0], items.at(-1)];
  if (!first || !current) return undefined;
  const kept = from?.current.kind === current.kind ? from.keys : [];
  return { keys: new Set([...kept, ...items.map(({ key }) => key)]), anchor: first.key, current };
}
