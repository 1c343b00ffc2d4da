import type { Badge, Card, Group, Item, Row } from '../model.ts';
import type { BadgeBox, Face, LayoutOptions, Measure, RowBox, TextBox } from '../scene.ts';
import { memoByIdentity } from './memo.ts';
import { badgeBox, bottomOf, moved, movedBadge, shrunk, textBox } from './text-box.ts';
import { badgePadding } from './text-styles.ts';

type Editing = LayoutOptions['editing'];
/** What a card shows. One without rows has room for the button that adds the first, in a scene that has buttons. */
type Content = 'title' | 'rows' | 'button';

const paddingX = 10;
const paddingY = 8;
/** The room at the right of a title for the button that collapses what is inside. */
const toggleWidth = 22;
const badgeGap = 4;
/** A row's box reaches this far beyond its content, for its highlight. */
const rowPadding = { x: 5, y: 3 };
const markerSize = 18;
/** The room at the right of a row's text for the icon of a problem. */
const problemMarkWidth = 13;
const buttonHeight = 24;
const indent = 18;
const maxIndents = 5;
/** The least room for an aside, so that a title does not wrap again when a number arrives or grows. */
const minAsideWidth = 68;
const columnGap = 10;
const minBannerColumn = 340;
const bannerTitleWidth = 150;

export function groupFace(
  group: Group,
  width: number,
  position: number | undefined,
  options: LayoutOptions,
): Face {
  return cachedGroupFace(group, width, position, options.measure, editingIn(group, options));
}

export function cardFace(card: Card, width: number, options: LayoutOptions): Face {
  return cachedCardFace(card, width, contentOf(card, options), options.measure, editingIn(card, options));
}

/** Like a card's face, but a wide one has its rows side by side, to the right of the title. */
export function bannerFace(card: Card, width: number, options: LayoutOptions): Face {
  if (width < bannerTitleWidth + minBannerColumn || card.note !== '' || card.badges.length > 0)
    return cardFace(card, width, options);
  return cachedBannerFace(card, width, contentOf(card, options), options.measure, editingIn(card, options));
}

export function indentOf(depth: number): number {
  return Math.min(depth, maxIndents) * indent;
}

export function bannerColumns(width: number): number {
  return Math.max(1, Math.floor((width - bannerTitleWidth - paddingX) / minBannerColumn));
}

function contentOf(
  { key, rows, rowGap, summary }: Card,
  { detail, collapsed, footer }: LayoutOptions,
): Content {
  if (detail === 'titles' || collapsed.has(key)) return 'title';
  return rows.length === 0 && rowGap && summary !== '' && footer > 0 ? 'button' : 'rows';
}

/** Undefined unless the edited text is on this face, so that other faces stay cached. */
function editingIn(item: Card | Group, { editing }: LayoutOptions): Editing {
  if (!editing || editing.key === item.key) return editing;
  return item.kind === 'card' && item.rows.some(({ key }) => key === editing.key) ? editing : undefined;
}

function editorHeight({ key }: Item, editing: Editing): number {
  return editing?.key === key ? editing.height : 0;
}

function titleBox(item: Item, x: number, width: number, measure: Measure, editing: Editing): TextBox {
  const box = textBox(item.text, 'title', width, measure);
  return { ...box, x, y: paddingY, height: Math.max(box.height, editorHeight(item, editing)) };
}

function noteBox(note: string, y: number, width: number, measure: Measure): TextBox | undefined {
  if (note.trim() === '') return undefined;
  return moved(textBox(note, 'note', width - 2 * paddingX, measure), paddingX, y);
}

function asideBox(text: string, room: number, measure: Measure): TextBox {
  const box = shrunk(textBox(text, 'note', room / 2, measure, 1), measure);
  return moved(box, paddingX + room - box.width, paddingY + 2);
}

const cachedGroupFace = memoByIdentity(
  (group: Group, width: number, position: number | undefined, measure: Measure, editing: Editing): Face => {
    const number =
      position === undefined
        ? undefined
        : moved(shrunk(textBox(String(position), 'title', width, measure), measure), paddingX, paddingY);
    const left = number ? number.x + number.width + 6 : paddingX;
    const title = titleBox(group, left, width - left - paddingX - toggleWidth, measure, editing);
    const note = noteBox(group.note, bottomOf(title), width, measure);
    return { title, number, note, badges: [], rows: [], height: bottomOf(note ?? title) + paddingY };
  },
);

const cachedCardFace = memoByIdentity(
  (card: Card, width: number, content: Content, measure: Measure, editing: Editing): Face => {
    const room = width - 2 * paddingX;
    const headRoom = room - (card.cards.length > 0 ? toggleWidth : 0);
    const aside = card.aside === undefined ? undefined : asideBox(card.aside, headRoom, measure);
    const titleRoom = headRoom - (aside ? Math.max(minAsideWidth, aside.width + badgeGap) : 0);
    const fullTitle = titleBox(card, paddingX, titleRoom, measure, editing);
    const badges = badgesOf(card, content).map((badge) => badgeBox(badge, room, measure));
    const badgesWidth = badges.reduce((sum, badge) => sum + badge.width + badgeGap, 0);
    const fitBeside =
      fullTitle.lines.length <= 1 && shrunk(fullTitle, measure).width + 12 + badgesWidth <= titleRoom;
    const title = fitBeside ? { ...fullTitle, width: titleRoom - badgesWidth } : fullTitle;
    const note = content !== 'title' ? noteBox(card.note, bottomOf(title), width, measure) : undefined;
    const textBottom = bottomOf(note ?? title);
    const placed = fitBeside
      ? flowBadges(badges, paddingX + title.width + badgeGap, paddingY + 1, Infinity)
      : flowBadges(badges, paddingX, textBottom + badgeGap, room);
    const headBottom = Math.max(textBottom, ...placed.map(bottomOf));
    const rows =
      content === 'rows' ? rowGrid(card.rows, paddingX, headBottom + 2, room, 1, measure, editing) : [];
    return {
      title,
      note,
      aside,
      badges: placed,
      rows,
      height: heightOf(headBottom, rows) + (content === 'button' ? buttonHeight : 0),
    };
  },
);

const cachedBannerFace = memoByIdentity(
  (card: Card, width: number, content: Content, measure: Measure, editing: Editing): Face => {
    const title = titleBox(card, paddingX, bannerTitleWidth - 2 * paddingX, measure, editing);
    const room = width - bannerTitleWidth - paddingX;
    const columns = Math.min(card.rows.length, bannerColumns(width));
    const top = paddingY + 1;
    const badges = badgesOf(card, content).map((badge) =>
      movedBadge(badgeBox(badge, room, measure), bannerTitleWidth, top),
    );
    const rows =
      content === 'rows'
        ? rowGrid(card.rows, bannerTitleWidth, top - rowPadding.y, room, columns, measure, editing)
        : [];
    return { title, badges, rows, height: heightOf(bottomOf(title), rows) };
  },
);

function heightOf(headBottom: number, rows: readonly RowBox[]): number {
  return rows.reduce((most, row) => Math.max(most, bottomOf(row) - rowPadding.y), headBottom) + paddingY;
}

/** The summary is a badge on a card that shows no rows, unless the card is only there to hold others. */
function badgesOf({ badges, summary, rows, cards }: Card, content: Content): readonly Badge[] {
  const hasSummary =
    summary !== '' && content !== 'button' && (rows.length > 0 ? content === 'title' : cards.length === 0);
  return hasSummary ? [{ text: summary, tone: 'plain' }, ...badges] : badges;
}

function flowBadges(badges: readonly BadgeBox[], left: number, top: number, width: number): BadgeBox[] {
  let [x, y] = [0, top];
  return badges.map((badge) => {
    if (x > 0 && x + badge.width > width) [x, y] = [0, y + badge.height + badgeGap];
    const placed = movedBadge(badge, left + x, y);
    x += badge.width + badgeGap;
    return placed;
  });
}

/** Fills each line of the grid from left to right. */
function rowGrid(
  rows: readonly Row[],
  left: number,
  top: number,
  room: number,
  columns: number,
  measure: Measure,
  editing: Editing,
): RowBox[] {
  const width = Math.floor((room + 2 * rowPadding.x + columnGap) / columns) - columnGap;
  let [y, bottom] = [top, top];
  return rows.map((row, index) => {
    const column = index % columns;
    if (column === 0) y = bottom;
    const x = left - rowPadding.x + column * (width + columnGap);
    const { marker, text } = rowContent(row, width, measure);
    const textHeight = Math.max(text.height, editorHeight(row, editing));
    const height = textHeight + 2 * rowPadding.y;
    bottom = Math.max(bottom, y + height);
    const placed = moved(textHeight > text.height ? { ...text, height: textHeight } : text, x, y);
    return { item: row, x, y, width, height, marker: marker && movedBadge(marker, x, y), text: placed };
  });
}

/** Relative to the top left of the row. */
const rowContent = memoByIdentity(
  (row: Row, width: number, measure: Measure): Pick<RowBox, 'marker' | 'text'> => {
    const x = rowPadding.x + indentOf(row.depth);
    const badge = row.marker && badgeBox(row.marker, (width - x) / 2, measure);
    const isBare = row.marker?.tone === 'bare';
    const unusedPadding = isBare ? 2 * badgePadding : 0;
    // Markers of one character share a width, so that the text beside them lines up.
    const marker = badge && {
      ...badge,
      x,
      y: rowPadding.y,
      width: badge.badge.text.length > 1 ? Math.max(markerSize, badge.width - unusedPadding) : markerSize,
    };
    const left = marker ? x + marker.width + (isBare ? 2 : 6) : x;
    const text = textBox(row.text, 'body', width - left - problemMarkWidth, measure, row.brief);
    return { marker, text: moved(text, left, rowPadding.y) };
  },
);
