import type { Branch } from '../model.ts';
import type { TextBox } from '../scene.ts';
import type { Cell, Grid } from './grid.ts';

/**
 * The path of an edge around the cards. Gutter n runs down the left of column n, and channel n along the top of row n.
 * The edge leaves the bottom of `from`, turns into the first gutter, takes each channel to the next gutter, and enters the side of `to`.
 */
export interface Route {
  readonly from: Cell;
  readonly to: Cell;
  /** From the top of their rows: where it turns toward the first gutter, and where it arrives. */
  readonly leaveY: number;
  readonly arriveY: number;
  readonly gutters: readonly number[];
  /** One fewer than the gutters. */
  readonly channels: readonly number[];
  /** True if it drops into the top of `to` from the last channel, just past the last gutter. */
  readonly entersTop?: boolean;
  readonly branch?: Branch;
  /** Relative to the bottom left of `from`. */
  readonly label?: TextBox;
}

/** From the top of a box to where edges meet its side. A branch stays clear of the arrow to the next box. */
export const ports = { next: 20, fromAbove: 11, fromBelow: 29 };

/** The routes of the branches, and of the arrows from the foot of one column of a group to the head of the next. */
export function routesOf(
  { cells, rowHeights, arrangement }: Grid,
  cellAt: ReadonlyMap<number, Cell>,
): Route[] {
  const spanning = cells.filter(({ span }) => span > 1);
  const allGutters = Array.from({ length: arrangement.columnCount + 1 }, (_gutter, index) => index);
  /** The gutters that no group lies across in the rows between two others. The outer two always qualify. */
  const openGutters = (a: number, b: number): number[] => {
    const between = spanning.filter(({ row }) => row > Math.min(a, b) && row < Math.max(a, b));
    return allGutters.filter(
      (gutter) => !between.some(({ column, span }) => gutter > column && gutter < column + span),
    );
  };

  const tracksBetween = (
    from: Cell,
    to: Cell,
    leaveY: number,
    start: number,
    end: number,
  ): Pick<Route, 'gutters' | 'channels'> => {
    if (from.row === to.row) {
      if (start === end) return { gutters: [start], channels: [] };
      const isNearTop = leaveY + to.top < (rowHeights[from.row] ?? 0);
      return { gutters: [start, end], channels: [isNearTop ? from.row : from.row + 1] };
    }
    const [first, last] = from.row < to.row ? [from.row + 1, to.row] : [from.row, to.row + 1];
    const through = minBy(openGutters(from.row, to.row), (gutter) =>
      gutter === start || gutter === end ? 0 : Math.abs(gutter - start) + Math.abs(gutter - end),
    );
    return {
      gutters: [...(through === start ? [] : [start]), through, ...(through === end ? [] : [end])],
      channels: [...(through === start ? [] : [first]), ...(through === end ? [] : [last])],
    };
  };

  const routes: Route[] = [];
  for (const from of cells) {
    const bottom = from.top + from.height;
    for (const { branch, label, to: key } of from.tail.branches) {
      const to = cellAt.get(key);
      if (!to) continue;
      const leaveY = bottom + label.y + label.height / 2;
      const candidates = sidesOf(from).flatMap((start) =>
        sidesOf(to).map((end) => tracksBetween(from, to, leaveY, start, end)),
      );
      const best = minBy(candidates, costOf);
      const channel = best.channels.at(-1);
      const isAbove = channel === undefined ? (from.row - to.row || leaveY - to.top) < 0 : channel <= to.row;
      const arriveY = to.top + (isAbove ? ports.fromAbove : ports.fromBelow);
      const entersTop = to.item.kind === 'group' && channel === to.row;
      routes.push({ from, to, leaveY, arriveY, ...best, entersTop, branch, label });
    }
    const to = from.next === undefined ? undefined : cellAt.get(from.next);
    if (to && from.item.kind === 'card' && to.column !== from.column) {
      const { exits, height } = from.tail;
      const leaveY = bottom + height - 1;
      const best = tracksBetween(from, to, leaveY, from.column + 1, to.column);
      routes.push({ from, to, leaveY, arriveY: to.top + ports.next, ...best, label: exits });
    }
  }
  return withEndsApart(routes);
}

const minEndGap = 4;
/** A smaller step in an edge looks like a mistake. */
const minStep = 8;

/** Straightens a route that is nearly level, and shifts an end that would run into one from the other side of its gutter. */
function withEndsApart(routes: readonly Route[]): Route[] {
  const taken = new Map<string, number[]>();
  const claim = ({ row, column }: Cell, gutter: number | undefined, wanted: number, own?: number): number => {
    const side = `${row} ${gutter} ${gutter === column}`;
    const otherSide = `${row} ${gutter} ${gutter !== column}`;
    const facing = (taken.get(otherSide) ?? []).filter((y) => y !== own);
    const isClear = (y: number): boolean => facing.every((other) => Math.abs(other - y) >= minEndGap);
    const y = [0, 2, -2, 4, -4, 6].map((shift) => wanted + shift).find(isClear) ?? wanted;
    taken.set(side, [...(taken.get(side) ?? []), y]);
    return y;
  };
  return routes.map((route) => {
    const { from, to, gutters } = route;
    const leaveY = claim(from, gutters[0], route.leaveY);
    if (route.entersTop) return { ...route, leaveY };
    const isLevel = from.row === to.row && gutters.length === 1 && Math.abs(route.arriveY - leaveY) < minStep;
    const arriveY = isLevel
      ? claim(to, gutters[0], leaveY, leaveY)
      : claim(to, gutters.at(-1), route.arriveY);
    return { ...route, leaveY, arriveY };
  });
}

/** The right comes first, and so wins a tie: leaving on the left crosses the arrow to the next card. */
function sidesOf({ column, span }: Cell): number[] {
  return [column + span, column];
}

/** The columns that a route runs past, and its turns. */
function costOf({ gutters }: Pick<Route, 'gutters'>): number {
  return gutters.reduce(
    (sum, gutter, index) => sum + Math.abs(gutter - (gutters[index - 1] ?? gutter)) + 0.5,
    0,
  );
}

function minBy<T>(items: readonly T[], cost: (item: T) => number): T {
  return items.reduce((best, item) => (cost(item) < cost(best) ? item : best));
}
