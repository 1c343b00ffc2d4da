/** A name in an object, or an index in a list. */
export type Segment = string | number;

export type Path = readonly Segment[];

export function parentOf(path: Path): Path {
  return path.slice(0, -1);
}

/** True when `path` is `ancestor` or lies under it. */
export function isWithin(path: Path, ancestor: Path): boolean {
  return ancestor.length <= path.length && ancestor.every((segment, depth) => segment === path[depth]);
}

export function samePath(a: Path, b: Path): boolean {
  return a.length === b.length && isWithin(a, b);
}

/** The path as a JSON Pointer (RFC 6901). */
export function toPointer(path: Path): string {
  return path.map((segment) => `/${String(segment).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** A pointer does not say which of its segments are indexes, so all are returned as strings. */
export function pointerSegments(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((segment) => segment.replaceAll('~1', '/').replaceAll('~0', '~'));
}

/** Maps `path` through the removal of the entry at `removed`. */
export function afterRemoval(path: Path, removed: Path): Path {
  const depth = removed.length - 1;
  const [index, gone] = [path[depth], removed[depth]];
  const shifts = typeof index === 'number' && typeof gone === 'number' && index > gone;
  return shifts && isWithin(path, parentOf(removed)) ? path.with(depth, index - 1) : path;
}

/** Maps `path` through the insertion of an entry at `inserted`. */
export function afterInsertion(path: Path, inserted: Path): Path {
  const depth = inserted.length - 1;
  const [index, added] = [path[depth], inserted[depth]];
  const shifts = typeof index === 'number' && typeof added === 'number' && index >= added;
  return shifts && isWithin(path, parentOf(inserted)) ? path.with(depth, index + 1) : path;
}

/** Reads a path from untrusted data. Returns the empty path if the data is not an array. */
export function readPath(raw: unknown): Path {
  return Array.isArray(raw)
    ? raw.filter((segment) => typeof segment === 'string' || typeof segment === 'number')
    : [];
}
