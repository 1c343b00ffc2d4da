import { codeIndent, columnAfter } from './read-layout.ts';
import { isSpace } from './read-lines.ts';

/** A position in the line that is being scanned, as an offset and as a column with tabs expanded. */
export class LineCursor {
  start = 0;
  end = 0;
  /** The first character that is neither a space nor a container's marker, and its column. */
  offset = 0;
  column = 0;
  /** The column at which the content of the innermost container that has been entered begins. */
  margin = 0;
  /** Where the text of the line before begins. */
  offsetAbove = 0;

  constructor(private readonly text: string) {}

  /** Moves to the first character of a line that is not a space. */
  beginLine(start: number, end: number): void {
    this.offsetAbove = this.offset;
    this.start = this.offset = start;
    this.end = end;
    this.column = this.margin = 0;
    this.advance(0);
  }

  get rest(): string {
    return this.text.slice(this.offset, this.end);
  }

  get isAtEnd(): boolean {
    return this.offset >= this.end;
  }

  /** True if the rest is indented enough to be code. */
  get isIndented(): boolean {
    return this.column - this.margin >= codeIndent;
  }

  /** Rules out most lines without copying them, as `rest` would. */
  beginsWithOneOf(characters: string): boolean {
    return !this.isAtEnd && characters.includes(this.text.charAt(this.offset));
  }

  /** Steps over a marker and the spaces after it. */
  advance(length: number): void {
    this.offset += length;
    this.column += length;
    for (; isSpace(this.text[this.offset]); this.offset += 1)
      this.column = columnAfter(this.text[this.offset], this.column);
  }

  /** Steps over a ">". One space after it belongs to the marker. */
  enterQuote(): void {
    this.margin = this.column + (isSpace(this.text[this.offset + 1]) ? 2 : 1);
    this.advance(1);
  }

  /** The offset at which this line, or an earlier one, reaches the margin. */
  marginOffset(lineStart: number = this.start): number {
    let offset = lineStart;
    for (let column = 0; column < this.margin && offset < this.end; offset += 1)
      column = columnAfter(this.text[offset], column);
    return offset;
  }
}
