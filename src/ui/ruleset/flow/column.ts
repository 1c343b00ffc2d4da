import { itemsIn, type Part } from '../../../core/schema/outline.ts';
import { labelOf } from '../../../core/schema/location.ts';
import type { TreeNode } from '../../../core/document/tree.ts';
import { listOf, textOf, textsOf, type Value } from '../../../core/document/value.ts';
import { count } from '../../../core/text/format.ts';
import { faceOf, severityChips, toolChips, type Face, type CardText } from './face.ts';
import { arrowOffset, linkLineHeight, nesting, numberWidth, padding, type Card, type Link } from './scene.ts';
import { wrap, type Measure } from './text.ts';

/** Everything besides the phase itself on which its layout depends. */
export interface ColumnOptions {
  readonly measure: Measure;
  readonly collapsed: ReadonlySet<number>;
  /** The height left free at the foot of an open phase. */
  readonly footer: number;
  readonly index: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** One phase with its steps. */
export interface Column {
  readonly phase: Card;
  /** The phase first. */
  readonly cards: readonly Card[];
  readonly links: readonly Link[];
}

const linkGap = 24;
const linkLabelInset = 34;
const buttonWidth = 18;

/** Nodes are shared between revisions, so only what an edit touched is laid out and measured again. */
const columns = new WeakMap<TreeNode, { readonly options: ColumnOptions; readonly column: Column }>();
const faces = new WeakMap<
  TreeNode,
  { readonly width: number; readonly measure: Measure; readonly folded: boolean; readonly face: Face }
>();

export function columnOf(phase: Part, options: ColumnOptions): Column {
  const known = columns.get(phase.node);
  const before = Object.values<unknown>({ ...known?.options });
  if (known && Object.values<unknown>({ ...options }).every((value, at) => value === before[at]))
    return known.column;
  const column = layOutColumn(phase, options);
  columns.set(phase.node, { options, column });
  return column;
}

function layOutColumn(phase: Part, options: ColumnOptions): Column {
  const { measure, collapsed, footer } = options;
  const cards: Card[] = [];
  const links: Link[] = [];

  function placeCard(part: Part, depth: number, x: number, y: number, width: number): Card {
    const { node, location } = part;
    const steps = itemsIn(part, depth === 0 ? 'steps' : 'subSteps');
    const folded = steps.length > 0 && collapsed.has(node.key);
    const label = labelOf(location);
    const known = faces.get(node);
    const face =
      known?.width === width && known.measure === measure && known.folded === folded
        ? known.face
        : faceOf(cardTextOf(node.value, label, depth, steps.length, folded), width - 2 * padding, measure);
    faces.set(node, { width, measure, folded, face });

    const head = face.height + 2 * padding;
    const own = {
      key: node.key,
      path: location.path,
      label,
      face,
      depth,
      size: steps.length,
      collapsed: folded,
    };
    const card: Card = { ...own, kind: depth === 0 ? 'phase' : 'step', x, y, width, height: head };
    const index = cards.push(card) - 1;
    if (folded || (steps.length === 0 && depth > 0)) return card;
    const bottom = placeSteps(steps, depth + 1, x + nesting, y + head - 2, width - 2 * nesting);
    return (cards[index] = { ...card, height: bottom + nesting + (depth === 0 ? footer : 0) - y });
  }

  /** Returns the bottom edge of the last step. */
  function placeSteps(steps: readonly Part[], depth: number, x: number, top: number, width: number): number {
    let bottom = top;
    let leaving: Omit<Link, 'to'> | undefined;
    for (const step of steps) {
      const card = placeCard(step, depth, x, leaving?.end.y ?? top, width);
      if (leaving) links.push({ ...leaving, to: card });
      const criteria = textsOf(step.node.value, 'exitCriteria').join('; ');
      const label = wrap(criteria, width - linkLabelInset, 2, (text) => measure(text, 'chip'));
      bottom = card.y + card.height;
      const start = { x: x + arrowOffset, y: bottom };
      leaving = {
        from: card,
        label,
        start,
        end: { ...start, y: bottom + Math.max(linkGap, label.length * linkLineHeight + 10) },
      };
    }
    if (!leaving?.label.length) return bottom;
    links.push({ ...leaving, to: leaving.from });
    return leaving.end.y - nesting / 2;
  }

  return { phase: placeCard(phase, 0, options.x, options.y, options.width), cards, links };
}

function cardTextOf(value: Value, title: string, depth: number, size: number, folded: boolean): CardText {
  const hidden = folded ? [{ text: count(size, depth === 0 ? 'step' : 'sub-step'), tone: 'plain' }] : [];
  if (depth === 0)
    return { title, note: textOf(value, 'trigger'), chips: hidden, titleInset: numberWidth + buttonWidth };
  const chips = [...severityChips(listOf(value, 'rules')), ...toolChips(value), ...hidden];
  return { title, note: textOf(value, 'intent'), chips, titleInset: size > 0 ? buttonWidth : 0 };
}
