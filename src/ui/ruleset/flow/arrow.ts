import { linkLabelOffset, linkLineHeight, type Link, type Point } from './scene.ts';

const clearance = 4;
const head = 4;

/** The SVG path of a straight arrow, down or to the right, that stops short of both ends. */
export function arrowPath({ start, end }: Link): string {
  return start.x === end.x
    ? `M${start.x} ${start.y + clearance}V${end.y - clearance}m${-head} ${-head}l${head} ${head}l${head} ${-head}`
    : `M${start.x + clearance} ${start.y}H${end.x - clearance}m${-head} ${-head}l${head} ${head}l${-head} ${head}`;
}

/** An arrow's label, with the start and the middle height of each line. */
export function labelLines({ label, start, end }: Link): (Point & { readonly line: string })[] {
  const top = (start.y + end.y - (label.length - 1) * linkLineHeight) / 2;
  return label.map((line, index) => ({
    line,
    x: start.x + linkLabelOffset,
    y: top + index * linkLineHeight,
  }));
}
