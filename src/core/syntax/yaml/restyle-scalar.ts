import { lineStartAt } from '../../text/lines.ts';
import { splice, type Splice } from '../../document/splice.ts';
import { rangeOf, type PositionedNode } from '../../document/tree.ts';
import { columnAt, indentBefore } from './layout.ts';
import { isWrap, marksAfter, marksIn, type Mark } from './marks.ts';
import { canBePlain, doubleQuoted, isBlockStyle, isPrintable } from './scalars.ts';
import { replaceValue, type EntryContext } from './entry-context.ts';

/** The layout of an existing string. */
interface Layout {
  readonly style: string;
  /** The column of its lines after the first, or of all in a block. */
  readonly indent: number;
  readonly marks: readonly Mark[];
}

/**
 * Yields candidate splices that change a string but keep its line breaks and escapes. While being typed, a string
 * may not fit its style. It is then double-quoted with the same line breaks, so that it can change back.
 */
export function* restyledScalars(
  context: EntryContext,
  after: string,
  preferredStyle: string | undefined,
): Generator<Splice[]> {
  const old = context.value;
  const before = old.node.value;
  if (typeof before !== 'string' || old.node.alias !== undefined || after.trim() === '') return;
  const { style, indent, marks: all } = layoutOf(context.text, old, before);
  const marks = marksAfter(all, before, after);
  const wraps = marks.filter(isWrap).map((mark) => ({ ...mark, written: `\n${' '.repeat(indent)}` }));
  const chosen = marks.filter(({ decoded, written }) => written !== escapeFor(decoded, style));
  // Drop quotes that are no longer needed, unless they hold escapes.
  const dropsQuotes =
    !isBlockStyle(style) &&
    !canBePlain(before, context.inFlow) &&
    canBePlain(after, context.inFlow) &&
    chosen.every(isWrap);
  const wanted = preferredStyle ?? (dropsQuotes ? '' : style);

  if (wanted.charAt(0) === style.charAt(0) && (isBlockStyle(style) ? indent > 0 : chosen.length > 0))
    yield* scalarCandidates(context, after, { style: wanted, indent, marks });
  if (wraps.length > 0 || (indent > 0 && isBlockStyle(wanted)))
    yield* scalarCandidates(context, after, {
      style: wanted,
      indent,
      marks: wanted.startsWith('|') ? [] : wraps,
    });
  if (wraps.length > 0) yield* scalarCandidates(context, after, { style: '"', indent, marks: wraps });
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

function* scalarCandidates(context: EntryContext, content: string, layout: Layout): Generator<Splice[]> {
  const { text, container, value: old, inFlow } = context;
  const { from, to } = rangeOf(old);
  const { style, indent } = layout;
  if (style !== '"' && !isPrintable(content)) return;
  if (!isBlockStyle(style)) {
    const source = style + linesOf(content, layout) + style;
    // Below its key, where the block's lines were, it is clear of a comment beside the key.
    yield isBlockStyle(old.node.style)
      ? replaceValue(context, { head: '', body: `\n${' '.repeat(indent)}${source}` })
      : [splice(from, to, source)];
    return;
  }
  // A last line of spaces would not count as part of the block.
  if (inFlow || /\n[ \t]+\n?$/.test(content)) return;
  const keeps = content.endsWith('\n\n') || style.includes('+');
  const ending = content.endsWith('\n') ? (keeps ? '+' : '') : '-';
  const depth = /^\n* /.test(content) || /\d/.test(style) ? indent - columnAt(text, container.start) : '';
  // A header may have its chomping and indentation indicators in either order.
  const head = style.charAt(0) + (/[+-]\d/.test(style) ? ending + depth : depth + ending);
  const lead = content.startsWith('\n') ? '\n' : `\n${' '.repeat(indent)}`;
  yield replaceValue(context, { head, body: lead + linesOf(content.replace(/\n$/, ''), layout) });
}

/** Prints a string without its quotes or block header. */
function linesOf(content: string, { style, indent, marks }: Layout): string {
  const byOffset = new Map(marks.map((mark) => [mark.at, mark]));
  let [source, at] = ['', 0];
  while (at < content.length) {
    const mark = byOffset.get(at);
    let end = at + 1;
    if (content[at] === '\n' && style !== '"') {
      while (content[end] === '\n') end += 1;
      const breaks = '\n'.repeat(end - at + Number(folds(content, at, end, style)));
      const own =
        mark?.written.replace(/[^\n]/g, '') === breaks && !mark.written.endsWith('\n')
          ? mark.written
          : undefined;
      source += end === content.length ? breaks : (own ?? breaks + ' '.repeat(indent));
    } else if (mark) {
      end = at + Math.max(1, mark.decoded.length);
      // In quotes, a space at the end of a line counts only when it is escaped.
      const isBare =
        style === '"' && /^\s/.test(mark.written) && content[at - 1] === ' ' && !byOffset.has(at - 1);
      source = (isBare ? `${source.slice(0, -1)}\\ ` : source) + mark.written;
    } else {
      while (end < content.length && content[end] !== '\n' && !byOffset.has(end)) end += 1;
      source += escapeFor(content.slice(at, end), style);
    }
    at = end;
  }
  return source;
}

/** Whether the first of these line breaks would be read as a space, so that the run needs one more. */
function folds(content: string, from: number, to: number, style: string): boolean {
  if (!style.startsWith('>')) return !style.startsWith('|');
  return /^[^ \t]{2}$/.test(
    from === 0 ? '' : content.charAt(lineStartAt(content, from)) + content.charAt(to),
  );
}

function escapeFor(content: string, style: string): string {
  if (style === '"') return doubleQuoted(content).slice(1, -1);
  return style === "'" ? content.replaceAll("'", "''") : content;
}
