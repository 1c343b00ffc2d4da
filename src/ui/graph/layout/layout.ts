import type { GraphModel } from '../model.ts';
import type { Box, CardBox, Edge, LayoutOptions, Scene } from '../scene.ts';
import { channelRuns, gutterRuns, orderPoints, routedEdge } from './edges.ts';
import { bannerFace } from './face.ts';
import { gridOf, type Cell } from './grid.ts';
import { layOutAxis, type Run } from './lanes.ts';
import { routesOf } from './routes.ts';
import { spacingOf } from './spacing.ts';
import { bottomOf, moved } from './text-box.ts';

const bannerGap = 16;
/** Two edges that follow one another more closely in a lane look like one. */
const laneClearance = 64;

/** Places a graph: groups in rows, their cards in columns, and edges in the space between. */
export function layout(model: GraphModel, options: LayoutOptions): Scene {
  const { gutter, margin, channel } = spacingOf(model);
  const grid = gridOf(model, options);
  const { cells, rowHeights, arrangement } = grid;
  const { columnCount, columnWidth } = arrangement;
  const cellAt = new Map(cells.map((cell) => [cell.item.key, cell]));
  const nextOf = ({ next }: Cell): Cell | undefined => (next === undefined ? undefined : cellAt.get(next));
  const routes = routesOf(grid, cellAt);

  const bannerWidth = columnCount * (columnWidth + gutter) - gutter;
  const face = model.banner && bannerFace(model.banner, bannerWidth, options);

  // Rows are placed first: how far an edge runs along a channel is known in columns, without any coordinate.
  const across = new Map(routes.map((route) => [route, channelRuns(route)]));
  const returns = new Map<Cell, Run>();
  for (const cell of cells) {
    if (cell.column > 0 && nextOf(cell)?.row === cell.row + 1)
      returns.set(cell, { track: cell.row + 1, start: 0, end: cell.column + 0.5, destination: 'next row' });
  }
  const rows = layOutAxis(
    face?.height ?? 0,
    rowHeights,
    [...[...across.values()].flat(), ...returns.values()],
    (track) => (track === rowHeights.length ? 0 : track > 0 ? channel : face ? bannerGap : 0),
    0,
  );
  const topOf = ({ row }: Cell): number => rows.starts[row] ?? 0;
  const down = routes.map((route) => {
    const turns = (across.get(route) ?? []).map(rows.laneOf);
    return {
      route,
      runs: gutterRuns(route, [topOf(route.from) + route.leaveY, ...turns, topOf(route.to) + route.arriveY]),
    };
  });
  const columns = layOutAxis(
    0,
    Array.from({ length: columnCount }, () => columnWidth),
    down.flatMap(({ runs }) => runs),
    (track) => (track === 0 || track === columnCount ? margin : gutter),
    laneClearance,
  );
  const boxOf = (cell: Cell): Box => {
    const x = (columns.starts[cell.column] ?? 0) + cell.inset;
    const right = (columns.starts[cell.column + cell.span - 1] ?? 0) + columnWidth - cell.inset;
    return { x, y: topOf(cell) + cell.top, width: right - x, height: cell.height };
  };

  const cards: CardBox[] = [];
  const edges: Edge[] = [];
  if (model.banner && face) {
    const collapsed = options.collapsed.has(model.banner.key);
    cards.push({
      item: model.banner,
      face,
      x: columns.starts[0] ?? 0,
      y: 0,
      width: bannerWidth,
      height: face.height,
      depth: 0,
      collapsed,
    });
  }
  for (const cell of cells) {
    const { item, parent, depth, collapsed, tail } = cell;
    const box = boxOf(cell);
    const { x, y, width, height } = box;
    cards.push({ item, face: cell.face, x, y, width, height, parent, depth, collapsed });
    const next = nextOf(cell);
    if (next ? item.kind === 'card' && next.column !== cell.column : !tail.exits) continue;
    const run = returns.get(cell);
    edges.push({
      id: `next-${item.key}`,
      from: item.key,
      to: cell.next,
      points: orderPoints(box, next && boxOf(next), tail.height, run && rows.laneOf(run)),
      label: tail.exits && moved(tail.exits, box.x, bottomOf(box)),
    });
  }
  for (const { route, runs } of down) {
    const corners = runs
      .filter(({ start, end }) => start !== end)
      .flatMap((run) => [run.start, run.end].map((y) => ({ x: columns.laneOf(run), y })));
    edges.push(routedEdge(route, boxOf(route.from), boxOf(route.to), corners));
  }
  return { cards, edges, width: columns.end, height: Math.max(1, rows.end), arrangement };
}
