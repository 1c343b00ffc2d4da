import { arrowOffset, linkLabelOffset, linkLineHeight, type Link, type Point } from './scene.ts';

const clearance = 4;
const head = 4;

/** The SVG path of a straight arrow, down or to the right, that stops short of both cards. */
export function arrowPath(from: Point, to: Point): string {
  return Math.abs(to.y - from.y) > Math.abs(to.x - from.x)
    ? `M${from.x} ${from.y + clearance}V${to.y - clearance}m${-head} ${-head}l${head} ${head}l${head} ${-head}`
    : `M${from.x + clearance} ${from.y}H${to.x - clearance}m${-head} ${-head}l${head} ${head}l${-head} ${head}`;
}

export function endsOf({ from, to }: Link): readonly [Point, Point] {
  return from.kind === 'phase'
    ? [
        { x: from.x + from.width, y: from.y + arrowOffset },
        { x: to.x, y: to.y + arrowOffset },
      ]
    : [
        { x: from.x + arrowOffset, y: from.y + from.height },
        { x: to.x + arrowOffset, y: to.y },
      ];
}

/** An arrow's label, with the start and the middle height of each line. */
export function labelLines(
  lines: readonly string[],
  from: Point,
  to: Point,
): (Point & { readonly line: string })[] {
  const top = (from.y + to.y - (lines.length - 1) * linkLineHeight) / 2;
  return lines.map((line, index) => ({ line, x: from.x + linkLabelOffset, y: top + index * linkLineHeight }));
}
