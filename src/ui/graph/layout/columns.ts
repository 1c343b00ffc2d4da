import type { Card, GraphModel, Group } from '../model.ts';
import type { Arrangement, LayoutOptions } from '../scene.ts';
import { bannerColumns } from './face.ts';
import { memoByIdentity } from './memo.ts';
import { outermostCards } from './outermost.ts';
import { spacingOf } from './spacing.ts';

/** The part of an arrangement that is chosen before any text is wrapped. */
export type Columns = Omit<Arrangement, 'cardColumns'>;

const columnWidths = {
  rows: { min: 290, max: 560 },
  titles: { min: 210, max: 320 },
  loneCard: { min: 290, max: 880 },
};
/** Widths change in steps, so that resizing the pane seldom wraps the text again. */
const widthStep = 8;
/** A shorter group is never split into columns, however low the pane is. */
const minSplitHeight = 480;
/** More columns, or more splitting, must shorten the scene to this share to be worth it. */
const maxHeightRatio = 0.92;

/** Tries each number of columns that the pane has room for, and picks the one that makes the shortest scene. */
export function chooseColumns(model: GraphModel, options: LayoutOptions): Columns {
  const { pane, detail } = options;
  const { gutter, margin, channel } = spacingOf(model);
  const room = pane.width - 2 * margin + gutter;
  const estimates = model.groups.map((group) => estimateGroup(group, options));
  const isLoneCard =
    estimates.length === 1 && estimates.every(({ group, maxSpan }) => !group.framed && maxSpan === 1);
  const { min, max } = columnWidths[isLoneCard ? 'loneCard' : detail];
  const targetHeight = Math.max(minSplitHeight, pane.height - 100);
  const banner = withCards({ fixed: 0, characters: 0 }, model.banner ? [model.banner] : [], options);
  let best: Columns = { columnCount: 1, columnWidth: min, spans: new Map() };
  let bestHeight = Infinity;
  for (let columnCount = 1; columnCount <= Math.max(1, room / (min + gutter)); columnCount++) {
    const fitting = Math.floor((room / columnCount - gutter) / widthStep) * widthStep;
    const columnWidth = Math.max(min, Math.min(max, fitting));
    const across = bannerColumns(columnCount * (columnWidth + gutter) - gutter);
    // Only a banner that would push the groups out of view is a reason for more columns.
    const bannerExcess = Math.max(0, heightAt(banner, columnWidth) / across - targetHeight / 2);
    for (const limit of [Infinity, 2 * targetHeight, targetHeight]) {
      const blocks = estimates.map((estimate) => {
        const { group, maxSpan, wholeCards } = estimate;
        const height = heightAt(estimate, columnWidth);
        const wanted = group.framed ? Math.ceil(height / limit) : columnCount;
        const usableSpan = Math.min(maxSpan, columnCount);
        return {
          key: group.key,
          framed: group.framed,
          height,
          minHeight: wholeCards.reduce((tallest, card) => Math.max(tallest, heightAt(card, columnWidth)), 0),
          maxSpan: usableSpan,
          span: Math.max(1, Math.min(usableSpan, wanted)),
        };
      });
      const rows = intoRows(blocks, columnCount);
      for (const row of rows) shareSpareColumns(row, columnCount, targetHeight);
      const total = rows.reduce(
        (sum, row) => sum + Math.max(...row.map(splitHeight)) + channel,
        bannerExcess,
      );
      // A framed group is split only as far as it takes to fit.
      const height = blocks.some(({ framed, span }) => framed && span > 1)
        ? Math.max(total, targetHeight)
        : total;
      if (height >= bestHeight * maxHeightRatio) continue;
      best = { columnCount, columnWidth, spans: new Map(blocks.map(({ key, span }) => [key, span])) };
      bestHeight = height;
    }
  }
  return best;
}

/** Fills rows from left to right, and starts another when a block does not fit. */
export function intoRows<T extends { readonly span: number }>(
  blocks: readonly T[],
  columnCount: number,
): T[][] {
  const rows: T[][] = [];
  let used = Infinity;
  for (const block of blocks) {
    if (used + block.span > columnCount) {
      rows.push([]);
      used = 0;
    }
    rows.at(-1)?.push(block);
    used += block.span;
  }
  return rows;
}

/** Splits a sequence into at most `count` runs with the tallest as short as it can be, and returns the run of each. */
export function balance(heights: readonly number[], count: number): number[] {
  if (count === 1) return heights.map(() => 0);
  const runsUnder = (limit: number): number[] => {
    let [run, used] = [0, 0];
    return heights.map((height, index) => {
      const leavesRunEmpty = heights.length - index < count - run;
      if (index > 0 && (used + height > limit || leavesRunEmpty)) [run, used] = [run + 1, 0];
      used += height;
      return run;
    });
  };
  let [low, high] = [0, Math.ceil(heights.reduce((sum, height) => sum + height, 0))];
  while (low < high) {
    const limit = Math.floor((low + high) / 2);
    if ((runsUnder(limit).at(-1) ?? 0) < count) high = limit;
    else low = limit + 1;
  }
  return runsUnder(high);
}

interface Block {
  readonly height: number;
  /** No number of columns makes it shorter than this. */
  readonly minHeight: number;
  /** The most columns that it could fill. */
  readonly maxSpan: number;
  span: number;
}

function splitHeight({ height, minHeight, span }: Block): number {
  return Math.max(minHeight, height / span);
}

/** Gives the columns that a row leaves empty to its tallest group, if that is too tall or already split. */
function shareSpareColumns(row: readonly Block[], columnCount: number, limit: number): void {
  for (let used = row.reduce((sum, { span }) => sum + span, 0); used < columnCount; used++) {
    const tallest = row.reduce((a, b) => (splitHeight(b) > splitHeight(a) ? b : a));
    if ((tallest.span === 1 && tallest.height <= limit) || tallest.span === tallest.maxSpan) return;
    tallest.span++;
  }
}

/** An estimate of height for any width. Wrapping all the text for each width that is tried would be too slow. */
interface HeightEstimate {
  /** The pixels that do not depend on the width. */
  readonly fixed: number;
  readonly characters: number;
}

/** The area of an average character, and the part of a column that holds no text. */
const pixelsPerCharacter = 6.4 * 18;
const textInset = 60;
const typicalHeights = { head: 54, row: 15, exit: 8 };

function heightAt({ fixed, characters }: HeightEstimate, width: number): number {
  return fixed + (characters * pixelsPerCharacter) / (width - textInset);
}

interface GroupEstimate extends HeightEstimate {
  readonly group: Group;
  readonly maxSpan: number;
  /** The cards in the columns of a group without a frame. One of them is often a large part of it. */
  readonly wholeCards: readonly HeightEstimate[];
}

function estimateGroup(group: Group, options: LayoutOptions): GroupEstimate {
  const cards = options.collapsed.has(group.key) ? [] : group.cards;
  const outermost = outermostCards(cards, options.collapsed);
  const unsplit = group.framed ? [] : outermost.filter(({ spread }) => !spread);
  return {
    ...withCards({ fixed: typicalHeights.head, characters: 0 }, cards, options),
    group,
    maxSpan: Math.max(1, outermost.length),
    wholeCards: unsplit.map((card) => withCards({ fixed: 0, characters: 0 }, [card], options)),
  };
}

function withCards(
  { fixed, characters }: HeightEstimate,
  cards: readonly Card[],
  options: LayoutOptions,
): HeightEstimate {
  for (const card of cards) {
    const isOpen = !options.collapsed.has(card.key);
    const own = estimateCard(card, isOpen && options.detail === 'rows');
    const all = isOpen ? withCards(own, card.cards, options) : own;
    fixed += all.fixed;
    characters += all.characters;
  }
  return { fixed, characters };
}

const estimateCard = memoByIdentity(({ rows, note, exits }: Card, withRows: boolean): HeightEstimate => {
  if (!withRows) return { fixed: typicalHeights.head, characters: 0 };
  const texts = [
    note,
    ...exits,
    ...rows.map(({ text, brief }) => (brief ? text.slice(0, 50 * brief) : text)),
  ];
  return {
    fixed: typicalHeights.head + rows.length * typicalHeights.row + exits.length * typicalHeights.exit,
    characters: texts.reduce((sum, { length }) => sum + length, 0),
  };
});
