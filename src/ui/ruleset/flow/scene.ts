import { isWithin, type Path } from '../../../core/document/path.ts';
import type { Face } from './face.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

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

/** An arrow from a phase to the next phase, from a step to the next step, or out of a last step that has exit criteria. */
export interface Link {
  readonly from: Card;
  /** `from` again where nothing follows. */
  readonly to: Card;
  readonly start: Point;
  readonly end: Point;
  /** The exit criteria of the step that it leaves, cut to fit. */
  readonly label: readonly string[];
}

/** Where everything goes. It is derived from the document and never stored in it. */
export interface Scene extends Size {
  /** Each card comes before the cards inside it. */
  readonly cards: readonly Card[];
  readonly links: readonly Link[];
}

export const padding = 10;
/** How far a card is inset from the sides of the card around it. */
export const nesting = 8;
export const phaseGap = 22;
export const numberWidth = 18;
export const linkLineHeight = 15;
/** Arrows between phases run level with their titles, and those between steps near their left edge. */
export const arrowOffset = 20;
export const linkLabelOffset = 11;

/** Returns the innermost visible card that contains a path. */
export function cardHolding({ cards }: Scene, path: Path): Card | undefined {
  return cards.findLast((card) => isWithin(path, card.path));
}

/** Returns the visible cards directly inside a card. */
export function cardsIn({ cards }: Scene, { path, depth }: Card): Card[] {
  return cards.filter((card) => card.depth === depth + 1 && isWithin(card.path, path));
}

/** The height of a card's own text with its margins, above any cards inside it. */
export function headHeight({ face }: Card): number {
  return face.height + 2 * padding;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
