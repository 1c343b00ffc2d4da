interface Row {
  readonly key: number;
}

/** The rows of a rules table whose checkboxes are ticked, by node key. */
export interface Ticks {
  readonly keys: ReadonlySet<number>;
  /** The rule at which a Shift range starts. */
  readonly anchor?: number;
}

export const noTicks: Ticks = { keys: new Set() };

/** Unticks the rules that are not among `rows`, so that none comes back ticked. Returns `ticks` if all are. */
export function visibleTicks(ticks: Ticks, rows: readonly Row[]): Ticks {
  const keys = new Set(rows.map(({ key }) => key).filter((key) => ticks.keys.has(key)));
  const anchor = rows.find(({ key }) => key === ticks.anchor)?.key;
  return keys.size === ticks.keys.size && anchor === ticks.anchor ? ticks : { keys, anchor };
}

/** Toggles a rule. With `range`, the rules from the anchor to it follow. */
export function toggleTick(ticks: Ticks, rows: readonly Row[], key: number, range: boolean): Ticks {
  const order = rows.map((row) => row.key);
  const end = order.indexOf(key);
  const start = range && ticks.anchor !== undefined ? order.indexOf(ticks.anchor) : -1;
  const keys = new Set(ticks.keys);
  for (const one of start < 0 ? [key] : order.slice(Math.min(start, end), Math.max(start, end) + 1)) {
    if (ticks.keys.has(key)) keys.delete(one);
    else keys.add(one);
  }
  return { keys, anchor: key };
}
