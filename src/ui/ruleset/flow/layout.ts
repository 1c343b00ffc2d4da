import { itemsIn, memberPart, type Part } from '../../../core/schema/outline.ts';
import { labelOf } from '../../../core/schema/location.ts';
import { itemsOf } from '../../../core/document/tree.ts';
import { listOf, type Value } from '../../../core/document/value.ts';
import { columnOf, type Column } from './column.ts';
import { faceOf, severityChips } from './face.ts';
import { arrowOffset, nesting, padding, phaseGap, type Card, type Scene } from './scene.ts';
import type { Measure } from './text.ts';

export interface LayoutOptions {
  readonly measure: Measure;
  /** The width that the phases should share, if they can. */
  readonly room: number;
  readonly collapsed: ReadonlySet<number>;
  /** The height to leave at the foot of each open phase, for a button. */
  readonly footer: number;
}

/** A scene that would have to shrink more than this to fit is scrolled instead, so that it stays readable. */
export const minFitZoom = 0.72;
const columnWidths = { least: 164, usual: 236 };
/** The narrowest that a step gets, however deep it lies. Its column widens instead. */
const minStepWidth = 140;

/** The global principles above, and the phases side by side below them. */
export function layOut(root: Part, { measure, room, collapsed, footer }: LayoutOptions): Scene {
  const phases = itemsIn(root, 'phases');
  const widths = phases.map(({ node }) =>
    Math.max(columnWidth(phases.length, room), minStepWidth + 2 * nesting * depthOf(node.value, 'steps')),
  );
  const width = Math.max(
    columnWidths.usual,
    widths.reduce((sum, next) => sum + next + phaseGap, -phaseGap),
  );
  const principles = memberPart(root, 'globalPrinciples');
  const above = principles
    ? [principlesCard(principles, width * minFitZoom <= room ? width : room, measure)]
    : [];
  const y = above[0] ? above[0].height + 16 : 0;

  const columns: Column[] = [];
  for (const [index, phase] of phases.entries()) {
    const left = columns.at(-1)?.phase;
    const x = left ? left.x + left.width + phaseGap : 0;
    columns.push(columnOf(phase, { measure, collapsed, footer, index, x, y, width: widths[index] ?? 0 }));
  }
  return {
    cards: [...above, ...columns.flatMap(({ cards }) => cards)],
    links: columns.flatMap(({ phase, links }, index) => {
      const from = columns[index - 1]?.phase;
      const end = { x: phase.x, y: y + arrowOffset };
      return from
        ? [...links, { from, to: phase, label: [], start: { ...end, x: end.x - phaseGap }, end }]
        : links;
    }),
    width,
    height: columns.reduce((bottom, { phase }) => Math.max(bottom, phase.y + phase.height), y),
  };
}

/** Columns narrow so that a few phases fit side by side. Many phases cannot, so they keep the usual width. */
function columnWidth(phases: number, room: number): number {
  const share = Math.floor((room + phaseGap) / phases - phaseGap);
  return share < columnWidths.least * 0.7
    ? columnWidths.usual
    : Math.max(columnWidths.least, Math.min(columnWidths.usual, share));
}

function depthOf(value: Value, list: string): number {
  return listOf(value, list).reduce<number>(
    (deepest, step) => Math.max(deepest, 1 + depthOf(step, 'subSteps')),
    0,
  );
}

/** One line when there is room: the title, and the counts at the right. */
function principlesCard({ node, location }: Part, width: number, measure: Measure): Card {
  const label = labelOf(location);
  const inner = width - 2 * padding;
  const chips = severityChips(itemsOf(node).map(({ value }) => value));
  const stacked = faceOf({ title: label, note: '', chips, titleInset: 0 }, inner, measure);
  const last = stacked.chips.at(-1);
  const shift = last && last.y === stacked.chips[0]?.y ? inner - last.x - last.width : 0;
  const fitsBeside = shift > measure(label, 'title') + padding;
  const face = fitsBeside
    ? { ...stacked, chips: stacked.chips.map((chip) => ({ ...chip, x: chip.x + shift, y: 0 })), height: 18 }
    : stacked;
  const box = { x: 0, y: 0, width, height: face.height + 2 * padding };
  return {
    key: node.key,
    kind: 'principles',
    path: location.path,
    label,
    face,
    depth: 0,
    size: 0,
    collapsed: false,
    ...box,
  };
}
