import type { Range } from '../../../core/document/splice.ts';
import { lineEndAt, lineStartAt } from '../../../core/text/lines.ts';
import type { VerbatimKind } from '../value.ts';
import { LineCursor } from './line-cursor.ts';
import { contentColumnOf } from './read-layout.ts';
import {
  atxHeadingOf,
  closesFence,
  htmlKindOf,
  isDefinition,
  isDelimiterRow,
  isDivider,
  listMarkerOf,
  openingFenceOf,
  skipSpaces,
  underlineLevel,
  type HtmlKind,
} from './read-lines.ts';

/** Deeper markers are text. This keeps the tree within `maxDepth`, and the cost of a line bounded. */
const maxNesting = 40;

interface Extent {
  readonly from: number;
  to: number;
}

export interface ScannedItem extends Extent {
  readonly kind: 'item';
  readonly marker: string;
  readonly contentColumn: number;
  /** The indentation that it requires, beyond that of its container. */
  readonly width: number;
  readonly blocks: ScannedBlock[];
}

export interface ScannedHeading extends Extent {
  readonly kind: 'heading';
  readonly level: number;
  readonly words: Range;
}

interface ScannedVerbatim extends Extent {
  readonly kind: VerbatimKind;
  readonly fence?: string;
  readonly html?: HtmlKind;
}

export type ScannedBlock = ScannedItem | ScannedHeading | ScannedVerbatim;

/**
 * Yields the top-level blocks from a line start on, each as soon as it is complete. It follows CommonMark's block
 * structure, with GitHub's tables. It differs only where typing in an item would otherwise change the structure:
 *
 * - An empty item, "- ", may follow a paragraph, does not underline a heading, and keeps its blocks after a blank line.
 * - What looks like a heading, HTML or a link definition is text if it directly follows a list marker.
 */
export function* scanBlocks(text: string, from: number): Generator<ScannedBlock, void> {
  const scanner = new Scanner(text);
  for (let start = from; start < text.length;) {
    const end = lineEndAt(text, start);
    scanner.readLine(start, end);
    for (let block = scanner.takeComplete(); block; block = scanner.takeComplete()) yield block;
    start = end + 1;
  }
  yield* scanner.blocks;
}

class Scanner {
  /** Top-level blocks. Only the last can still change. */
  readonly blocks: ScannedBlock[] = [];
  /** The open items and quotes, outermost first. */
  private readonly containers: (ScannedItem | ScannedVerbatim)[] = [];
  /** The open block in the innermost container. */
  private leaf: ScannedVerbatim | undefined;

  /** How many of the containers the line is in so far. */
  private depth = 0;
  private readonly line: LineCursor;

  constructor(private readonly text: string) {
    this.line = new LineCursor(text);
  }

  /** Removes the first top-level block, if no later line can change it. */
  takeComplete(): ScannedBlock | undefined {
    return this.blocks.length > 1 ? this.blocks.shift() : undefined;
  }

  readLine(start: number, end: number): void {
    this.line.beginLine(start, end);
    this.depth = 0;
    const isBlank = this.line.isAtEnd;
    this.enterContainers();
    if (this.depth < this.containers.length || !this.continueRawBlock()) this.readBlockStarts();
    if (!isBlank) for (const container of this.containers) container.to = end;
  }

  private enterContainers(): void {
    for (const container of this.containers) {
      if (container.kind === 'item') {
        if (!this.line.isAtEnd && this.line.column < this.line.margin + container.width) return;
        this.line.margin += container.width;
      } else if (this.line.beginsWithOneOf('>') && !this.line.isIndented) this.line.enterQuote();
      else return;
      this.depth += 1;
    }
  }

  /** Returns whether the line belongs to open code or HTML, in which no other block can begin. */
  private continueRawBlock(): boolean {
    const { leaf } = this;
    if (leaf?.kind !== 'code' && leaf?.kind !== 'html') return false;
    const { rest } = this.line;
    if (rest === '') return leaf.kind === 'code' || leaf.html?.end !== undefined;
    if (leaf.kind === 'code' && leaf.fence === undefined && !this.line.isIndented) return false;
    leaf.to = this.line.end;
    const closes =
      leaf.fence === undefined
        ? leaf.html?.end?.test(rest)
        : !this.line.isIndented && closesFence(rest, leaf.fence);
    if (closes) this.leaf = undefined;
    return true;
  }

  private readBlockStarts(): void {
    let followsMarker = false;
    while (this.line.beginsWithOneOf('>-+*0123456789') && !this.line.isIndented && this.depth < maxNesting) {
      const { rest } = this.line;
      const marker = listMarkerOf(rest);
      if (rest.startsWith('>')) this.openQuote();
      else if (marker !== undefined && this.beginsItem(marker)) this.openItem(marker);
      else break;
      followsMarker = marker !== undefined;
    }
    if (this.line.isAtEnd) this.closeUnmatched();
    else if (this.line.isIndented || !this.readMarkedLeaf(followsMarker)) this.readText(followsMarker);
  }

  /** The open paragraph, if the line is in all of its containers. */
  private get paragraph(): ScannedVerbatim | undefined {
    return this.leaf?.kind === 'paragraph' && this.depth === this.containers.length ? this.leaf : undefined;
  }

  /** Only a bullet or the number 1 can interrupt a paragraph. */
  private beginsItem(marker: string): boolean {
    const { rest } = this.line;
    if (isDivider(rest)) return false;
    if (!this.paragraph) return true;
    const canInterrupt = marker.length === 1 || Number.parseInt(marker, 10) === 1;
    return canInterrupt && (rest !== marker || this.containers.at(-1)?.kind === 'item');
  }

  private openQuote(): void {
    const quote: ScannedVerbatim = { kind: 'quote', from: this.line.marginOffset(), to: this.line.end };
    this.add(quote);
    this.depth = this.containers.push(quote);
    this.line.enterQuote();
  }

  private openItem(marker: string): void {
    const [from, markerEnd] = [this.line.offset, this.line.column + marker.length];
    this.line.advance(marker.length);
    const contentColumn = contentColumnOf(markerEnd, this.line.isAtEnd ? undefined : this.line.column);
    const width = contentColumn - this.line.margin;
    const item: ScannedItem = {
      kind: 'item',
      from,
      to: this.line.end,
      marker,
      contentColumn,
      width,
      blocks: [],
    };
    this.add(item);
    this.depth = this.containers.push(item);
    this.line.margin = contentColumn;
  }

  /** Reads a line that punctuation makes a heading, a fence, HTML, a divider or a table. Returns whether it is one. */
  private readMarkedLeaf(followsMarker: boolean): boolean {
    if (!this.line.beginsWithOneOf('-#`~<=*_|:')) return false;
    const { paragraph } = this;
    const { rest, end: to } = this.line;
    if (paragraph && (this.underline(paragraph) || this.beginTable(paragraph))) return true;
    const from = this.line.marginOffset();
    const heading = followsMarker ? undefined : atxHeadingOf(rest);
    const html = followsMarker ? undefined : htmlKindOf(rest, this.leaf?.kind === 'paragraph');
    const fence = openingFenceOf(rest);
    if (heading) {
      const words = { from: this.line.offset + heading.words.from, to: this.line.offset + heading.words.to };
      this.add({ kind: 'heading', from, to, level: heading.level, words });
    } else if (fence !== undefined) this.openLeaf({ kind: 'code', from, to, fence });
    else if (html?.end?.test(rest)) this.add({ kind: 'html', from, to });
    else if (html) this.openLeaf({ kind: 'html', from, to, html });
    else if (isDivider(rest)) this.add({ kind: 'divider', from, to });
    else return false;
    return true;
  }

  /** Turns the open paragraph into a heading if the line underlines it. Returns whether it does. */
  private underline({ from, to }: ScannedVerbatim): boolean {
    const level = underlineLevel(this.line.rest);
    if (level === undefined) return false;
    this.siblings()?.pop();
    this.add({
      kind: 'heading',
      from,
      to: this.line.end,
      level,
      words: { from: skipSpaces(this.text, from), to },
    });
    return true;
  }

  /** The paragraph's last line becomes the table's header. */
  private beginTable(paragraph: ScannedVerbatim): boolean {
    if (!isDelimiterRow(this.line.rest, () => this.text.slice(this.line.offsetAbove, paragraph.to)))
      return false;
    const headerStart = lineStartAt(this.text, paragraph.to);
    const isWhole = headerStart <= paragraph.from;
    const from = isWhole
      ? paragraph.from
      : Math.min(this.line.offsetAbove, this.line.marginOffset(headerStart));
    if (isWhole) this.siblings()?.pop();
    else paragraph.to = headerStart - 1;
    this.openLeaf({ kind: 'table', from, to: this.line.end });
    return true;
  }

  private readText(followsMarker: boolean): void {
    const { leaf } = this;
    const to = this.line.end;
    const isRow = leaf?.kind === 'table' && this.depth === this.containers.length && !this.line.isIndented;
    // A paragraph continues even on a line that lacks the indentation of its item.
    if (leaf?.kind === 'paragraph' || isRow) {
      leaf.to = to;
      return;
    }
    const from = this.line.marginOffset();
    if (this.line.isIndented) this.openLeaf({ kind: 'code', from, to });
    else if (!followsMarker && isDefinition(this.line.rest)) this.add({ kind: 'definition', from, to });
    else this.openLeaf({ kind: 'paragraph', from, to });
  }

  /** The list that a new block joins. A quote is kept as its text, so its blocks are not collected. */
  private siblings(): ScannedBlock[] | undefined {
    const container = this.containers.at(-1);
    if (!container) return this.blocks;
    return container.kind === 'item' ? container.blocks : undefined;
  }

  private closeUnmatched(): void {
    while (this.containers.length > this.depth) this.containers.pop();
    this.leaf = undefined;
  }

  private add(block: ScannedBlock): void {
    this.closeUnmatched();
    this.siblings()?.push(block);
  }

  private openLeaf(leaf: ScannedVerbatim): void {
    this.add(leaf);
    this.leaf = leaf;
  }
}
