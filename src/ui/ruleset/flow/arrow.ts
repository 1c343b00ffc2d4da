export interface Point {
  readonly x: number;
  readonly y: number;
}

const clearance = 4;
const head = 4;

/** The SVG path of a straight arrow, down or to the right, that stops short of both cards. */
export function arrowPath(from: Point, to: Point): string {
  return Math.abs(to.y - from.y) > Math.abs(to.x - from.x)
    ? `M${from.x} ${from.y + clearance}V${to.y - clearance}m${-head} ${-head}l${head} ${head}l${head} ${-head}`
    : `M${from.x + clearance} ${from.y}H${to.x - clearance}m${-head} ${-head}l${head} ${head}l${-head} ${head}`;
}
