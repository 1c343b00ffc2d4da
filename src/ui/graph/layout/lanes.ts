import { lanePitch } from './spacing.ts';

/** A straight part of an edge in a gutter or a channel. */
export interface Run {
  /** The index of its gutter or channel. */
  readonly track: number;
  readonly start: number;
  readonly end: number;
  /** Runs with the same destination may share a lane, because they merge anyway. */
  readonly destination: string;
}

/** Where the columns or the rows lie, and the lanes between them. */
export interface Axis {
  /** The coordinate at which each column or row starts. */
  readonly starts: readonly number[];
  readonly end: number;
  readonly laneOf: (run: Run) => number;
}

interface Bundle {
  start: number;
  end: number;
  readonly runs: Run[];
}

/** Beyond this many lanes, a track stops growing and its lanes move closer together. */
const maxSpacedLanes = 16;
/** From the outer lanes to the cards: room for an arrowhead. */
const laneMargin = 12;

/**
 * Lays out the columns or the rows from `origin`, with a track before each and after the last.
 * A track is as wide as `minWidth` says, or as its lanes need. Runs that come within `clearance` get separate lanes.
 */
export function layOutAxis(
  origin: number,
  sizes: readonly number[],
  runs: readonly Run[],
  minWidth: (track: number) => number,
  clearance: number,
): Axis {
  const tracks = Array.from({ length: sizes.length + 1 }, (): Run[] => []);
  for (const run of runs) tracks[run.track]?.push(run);
  const coordinates = new Map<Run, number>();
  let end = origin;
  const starts = tracks.map((runsInTrack, track) => {
    const lanes = intoLanes(runsInTrack, clearance);
    const spread = Math.min(lanes.length - 1, maxSpacedLanes) * lanePitch;
    const width = Math.max(minWidth(track), lanes.length > 0 ? spread + 2 * laneMargin : 0);
    for (const [index, lane] of lanes.entries()) {
      const at = end + (width - spread) / 2 + (index * spread) / Math.max(1, lanes.length - 1);
      for (const run of lane.flatMap((bundle) => bundle.runs)) coordinates.set(run, at);
    }
    const start = end + width;
    end = start + (sizes[track] ?? 0);
    return start;
  });
  return { starts, end, laneOf: (run) => coordinates.get(run) ?? origin };
}

/** Short runs take the first lanes, so that a loop inside another does not cross it. */
function intoLanes(runs: readonly Run[], clearance: number): Bundle[][] {
  const bundles = new Map<string, Bundle>();
  for (const run of runs) {
    const bundle = bundles.get(run.destination) ?? { start: Infinity, end: -Infinity, runs: [] };
    bundle.start = Math.min(bundle.start, run.start, run.end);
    bundle.end = Math.max(bundle.end, run.start, run.end);
    bundle.runs.push(run);
    bundles.set(run.destination, bundle);
  }
  const lanes: Bundle[][] = [];
  for (const bundle of [...bundles.values()].toSorted((a, b) => a.end - a.start - (b.end - b.start))) {
    const isClear = ({ start, end }: Bundle): boolean =>
      start > bundle.end + clearance || bundle.start > end + clearance;
    const lane = lanes.find((others) => others.every(isClear));
    if (lane) lane.push(bundle);
    else lanes.push([bundle]);
  }
  return lanes;
}
