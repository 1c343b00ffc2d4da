import { itemsIn, memberPart, type Part } from '../../../core/outline.ts';
import type { Path } from '../../../core/path.ts';
import { labelOf } from '../../../core/schema/place.ts';
import { childOf, itemsOf, type TreeNode } from '../../../core/tree.ts';
import { listOf, textOf } from '../../../core/value.ts';
import { count } from '../../../core/wording.ts';
import { faceOf, severityChips, toolChips, type Face, type Wording } from './face.ts';
import { wrap, type Measure } from './text.ts';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Card extends Box {
  readonly key: number;
  readonly kind: 'principles' | 'phase' | 'step';
  readonly path: Path;
  readonly label: string;
  readonly face: Face;
  /** 0 for a phase, 1 for its steps, and so on. */
  readonly depth: number;
  /** The steps directly inside it, shown or not. */
  readonly size: number;
  readonly collapsed: boolean;
}

/** An arrow from a phase to the next phase, or from a step to the next step. */
export interface Link {
  readonly from: Card;
  readonly to: Card;
  /** The exit criteria of the step that it leaves, cut to fit. */
  readonly label: readonly string[];
}

/** Where everything goes. It is derived from the document and never stored in it. */
export interface Scene {
  /** Each card comes before the cards inside it. */
  readonly cards: readonly Card[];
  readonly links: readonly Link[];
  readonly width: number;
  readonly height: number;
}

export interface LayoutOptions {
  readonly measure: Measure;
  /** The width that the phases should share, if they can. */
  readonly room: number;
  readonly collapsed: ReadonlySet<number>;
}

export const padding = 10;
export const linkLabelInset = 34;
export const linkLineHeight = 15;
export const numberWidth = 18;

/** A scene that would have to shrink more than this to fit is scrolled instead, so that it stays readable. */
export const leastFitZoom = 0.72;

const nesting = 8;
const phaseGap = 22;
const linkGap = 24;
const buttonWidth = 18;
const columnWidths = { least: 164, usual: 236 };

/** The narrowest that a step gets, however deep it lies. Its column widens instead. */
const leastStepWidth = 140;

/** Nodes are shared between revisions, so only the cards that an edit touched are measured again. */
const faces = new WeakMap<
  TreeNode,
  { readonly width: number; readonly measure: Measure; readonly collapsed: boolean; readonly face: Face }
>();

export function layOut(root: Part, { measure, room, collapsed }: LayoutOptions): Scene {
  const cards: Card[] = [];
  const links: Link[] = [];

  function faceFor(node: TreeNode, width: number, wording: () => Wording): Face {
    const known = faces.get(node);
    const folded = collapsed.has(node.key);
    if (known?.width === width && known.measure === measure && known.collapsed === folded) return known.face;
    const face = faceOf(wording(), width - 2 * padding, measure);
    faces.set(node, { width, measure, collapsed: folded, face });
    return face;
  }

  function placeCard(part: Part, depth: number, x: number, y: number, width: number): Card {
    const { node, place } = part;
    const steps = itemsIn(part, depth === 0 ? 'steps' : 'subSteps');
    const folded = steps.length > 0 && collapsed.has(node.key);
    const label = labelOf(place);
    const face = faceFor(node, width, () => wordingOf(part, label, depth, steps.length, folded));
    const index = cards.length;
    const own = {
      key: node.key,
      path: place.path,
      label,
      face,
      depth,
      size: steps.length,
      collapsed: folded,
      x,
      y,
      width,
    };
    const card: Card = { ...own, kind: depth === 0 ? 'phase' : 'step', height: face.height + 2 * padding };
    cards.push(card);
    if (folded || steps.length === 0) return card;
    const bottom = placeSteps(
      steps,
      depth + 1,
      x + nesting,
      y + face.height + 2 * padding - 2,
      width - 2 * nesting,
    );
    return (cards[index] = { ...card, height: bottom + nesting - y });
  }

  /** Gives the bottom of the last. */
  function placeSteps(steps: readonly Part[], depth: number, x: number, top: number, width: number): number {
    let previous: { readonly card: Card; readonly label: string[] } | undefined;
    for (const step of steps) {
      const gap = Math.max(linkGap, (previous?.label.length ?? 0) * linkLineHeight + 10);
      const card = placeCard(
        step,
        depth,
        x,
        previous ? previous.card.y + previous.card.height + gap : top,
        width,
      );
      if (previous) links.push({ from: previous.card, to: card, label: previous.label });
      const criteria = listOf(step.node.value, 'exitCriteria').filter(
        (criterion) => typeof criterion === 'string',
      );
      previous = {
        card,
        label: wrap(criteria.join('; '), width - linkLabelInset, 2, (text) => measure(text, 'chip')),
      };
    }
    return previous ? previous.card.y + previous.card.height : top;
  }

  const phases = itemsIn(root, 'phases');
  const widths = phases.map(({ node }) =>
    Math.max(
      columnWidth(phases.length, room),
      leastStepWidth + 2 * nesting * depthOf(node, 'steps', collapsed),
    ),
  );
  const width = Math.max(
    columnWidths.usual,
    widths.reduce((sum, next) => sum + next + phaseGap, -phaseGap),
  );
  const principles = memberPart(root, 'globalPrinciples');
  if (principles)
    cards.push(principlesCard(principles, width * leastFitZoom <= room ? width : room, measure));
  const top = cards[0] ? cards[0].height + 14 : 0;

  let previous: Card | undefined;
  for (const [index, phase] of phases.entries()) {
    const card = placeCard(
      phase,
      0,
      previous ? previous.x + previous.width + phaseGap : 0,
      top,
      widths[index] ?? 0,
    );
    if (previous) links.push({ from: previous, to: card, label: [] });
    previous = card;
  }
  return {
    cards,
    links,
    width,
    height: cards.reduce((bottom, { y, height }) => Math.max(bottom, y + height), 0),
  };
}

/** Columns narrow so that a few phases fit side by side. Many phases cannot, so they keep the usual width. */
function columnWidth(phases: number, room: number): number {
  const share = Math.floor((room + phaseGap) / phases - phaseGap);
  return share < columnWidths.least * 0.7
    ? columnWidths.usual
    : Math.max(columnWidths.least, Math.min(columnWidths.usual, share));
}

function depthOf(node: TreeNode, list: string, collapsed: ReadonlySet<number>): number {
  const steps = collapsed.has(node.key) ? [] : itemsOf(childOf(node, list));
  return steps.reduce((deepest, step) => Math.max(deepest, 1 + depthOf(step, 'subSteps', collapsed)), 0);
}

function wordingOf(
  { node: { value } }: Part,
  title: string,
  depth: number,
  size: number,
  folded: boolean,
): Wording {
  const hidden = folded ? [{ text: count(size, depth === 0 ? 'step' : 'sub-step'), tone: 'plain' }] : [];
  if (depth === 0)
    return { title, note: textOf(value, 'trigger'), chips: hidden, titleInset: numberWidth + buttonWidth };
  const chips = [...severityChips(listOf(value, 'rules')), ...toolChips(value), ...hidden];
  return { title, note: textOf(value, 'intent'), chips, titleInset: size > 0 ? buttonWidth : 0 };
}

/** One line when there is room: the title, and the counts at the right. */
function principlesCard({ node, place }: Part, width: number, measure: Measure): Card {
  const label = labelOf(place);
  const inner = width - 2 * padding;
  const stacked = faceOf(
    { title: label, note: '', chips: severityChips(itemsOf(node).map(({ value }) => value)), titleInset: 0 },
    inner,
    measure,
  );
  const last = stacked.chips.at(-1);
  const shift = last && last.y === stacked.chips[0]?.y ? inner - last.x - last.width : 0;
  const fitsBeside = shift > measure(label, 'title') + padding;
  const face = fitsBeside
    ? { ...stacked, chips: stacked.chips.map((chip) => ({ ...chip, x: chip.x + shift, y: 0 })), height: 18 }
    : stacked;
  return {
    key: node.key,
    kind: 'principles',
    path: place.path,
    label,
    face,
    depth: 0,
    size: 0,
    collapsed: false,
    x: 0,
    y: 0,
    width,
    height: face.height + 2 * padding,
  };
}
