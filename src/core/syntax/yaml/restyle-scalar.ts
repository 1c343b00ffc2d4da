import { lineStartAt } from '../../text/lines.ts';
import { splice, type Splice } from '../../document/splice.ts';
import { rangeOf, type PositionedNode } from '../../document/tree.ts';
import { columnAt, indentBefore, valueOfEntry } from './layout.ts';
import { isWrap, marksAfter, marksIn, type Mark } from './marks.ts';
import { canBePlain, doubleQuoted, isBlockStyle, isPrintable } from './scalars.ts';
import { replacing, type EntryContext } from './entry-context.ts';

/** How a text that exists is laid out. */
interface Layout {
  readonly style: string;
  /** The column of its lines after the first, or of all in a block. */
  readonly indent: number;
  readonly marks: readonly Mark[];
}

/**
 * Ways to change a text that keep its author's line breaks and escapes. Halfway through typing, a text may
 * not fit its style. It then goes into double quotes with the same line breaks, and can come back with them.
 */
export function* restyledScalars(
  context: EntryContext,
  after: string,
  wish: string | undefined,
): Generator<Splice[]> {
  const old = valueOfEntry(context.container, context.entry);
  const before = old.node.value;
  if (typeof before !== 'string' || old.node.alias !== undefined || after.trim() === '') return;
  const { style, indent, marks: all } = layoutOf(context.text, old, before);
  const marks = marksAfter(all, before, after);
  const wraps = marks.filter(isWrap).map((mark) => ({ ...mark, written: `\n${' '.repeat(indent)}` }));
  const chosen = marks.filter(({ meant, written }) => written !== spelt(meant, style));
  // Quotes that the old text needed go once they are not, unless they hold escapes.
  const freed =
    !isBlockStyle(style) &&
    !canBePlain(before, context.inFlow) &&
    canBePlain(after, context.inFlow) &&
    chosen.every(isWrap);
  const wanted = wish ?? (freed ? '' : style);

  if (wanted.charAt(0) === style.charAt(0) && (isBlockStyle(style) ? indent > 0 : chosen.length > 0))
    yield* placings(context, after, { style: wanted, indent, marks });
  if (wraps.length > 0 || (indent > 0 && isBlockStyle(wanted)))
    yield* placings(context, after, { style: wanted, indent, marks: wanted.startsWith('|') ? [] : wraps });
  if (wraps.length > 0) yield* placings(context, after, { style: '"', indent, marks: wraps });
}

function layoutOf(text: string, old: PositionedNode, value: string): Layout {
  const { from, to } = rangeOf(old);
  const style = old.node.style ?? '';
  const source = text.slice(from, to);
  const second = /\n( *)\S/.exec(source)?.[1]?.length ?? 0;
  if (!isBlockStyle(style)) {
    const inside = source.slice(style.length, source.length - style.length);
    return {
      style,
      indent: second || (indentBefore(text, from)?.length ?? 0),
      marks: marksIn(inside, value, style, 0),
    };
  }
  // The spaces that the text itself begins with are no indentation.
  const indent = Math.max(0, second - (/^( *)\S/m.exec(value)?.[1]?.length ?? 0));
  // With the break after the header, blank lines at the start are a run like any other.
  const marks = marksIn(source.replace(/^.*/, ''), `\n${value.replace(/\n$/, '')}`, style, indent);
  return { style, indent, marks: marks.slice(1).map((mark) => ({ ...mark, at: mark.at - 1 })) };
}

function* placings(context: EntryContext, words: string, layout: Layout): Generator<Splice[]> {
  const { text, container, entry, inFlow } = context;
  const old = valueOfEntry(container, entry);
  const { from, to } = rangeOf(old);
  const { style, indent } = layout;
  if (style !== '"' && !isPrintable(words)) return;
  if (!isBlockStyle(style)) {
    const source = style + linesOf(words, layout) + style;
    // Below its key, where the block's lines were, it is clear of a comment beside the key.
    yield isBlockStyle(old.node.style)
      ? replacing(context, { head: '', body: `\n${' '.repeat(indent)}${source}` })
      : [splice(from, to, source)];
    return;
  }
  // A last line of spaces would not count as part of the block.
  if (inFlow || /\n[ \t]+\n?$/.test(words)) return;
  const keeps = words.endsWith('\n\n') || style.includes('+');
  const ending = words.endsWith('\n') ? (keeps ? '+' : '') : '-';
  const depth = /^\n* /.test(words) || /\d/.test(style) ? indent - columnAt(text, container.start) : '';
  // A header may have its two signs in either order.
  const head = style.charAt(0) + (/[+-]\d/.test(style) ? ending + depth : depth + ending);
  const lead = words.startsWith('\n') ? '\n' : `\n${' '.repeat(indent)}`;
  yield replacing(context, {
    head,
    body: lead + linesOf(words.replace(/\n$/, ''), layout),
  });
}

/** A text without its quotes or its header. */
function linesOf(words: string, { style, indent, marks }: Layout): string {
  const byOffset = new Map(marks.map((mark) => [mark.at, mark]));
  let [source, at] = ['', 0];
  while (at < words.length) {
    const mark = byOffset.get(at);
    let end = at + 1;
    if (words[at] === '\n' && style !== '"') {
      while (words[end] === '\n') end += 1;
      const breaks = '\n'.repeat(end - at + Number(folds(words, at, end, style)));
      const own =
        mark?.written.replace(/[^\n]/g, '') === breaks && !mark.written.endsWith('\n')
          ? mark.written
          : undefined;
      source += end === words.length ? breaks : (own ?? breaks + ' '.repeat(indent));
    } else if (mark) {
      end = at + Math.max(1, mark.meant.length);
      // In quotes, a space at the end of a line counts only when it is escaped.
      const isBare =
        style === '"' && /^\s/.test(mark.written) && words[at - 1] === ' ' && !byOffset.has(at - 1);
      source = (isBare ? `${source.slice(0, -1)}\\ ` : source) + mark.written;
    } else {
      while (end < words.length && words[end] !== '\n' && !byOffset.has(end)) end += 1;
      source += spelt(words.slice(at, end), style);
    }
    at = end;
  }
  return source;
}

/** Whether the first of these line breaks would be read as a space, so that the run needs one more. */
function folds(words: string, from: number, to: number, style: string): boolean {
  if (!style.startsWith('>')) return !style.startsWith('|');
  return /^[^ \t]{2}$/.test(from === 0 ? '' : words.charAt(lineStartAt(words, from)) + words.charAt(to));
}

function spelt(words: string, style: string): string {
  if (style === '"') return doubleQuoted(words).slice(1, -1);
  return style === "'" ? words.replaceAll("'", "''") : words;
}
