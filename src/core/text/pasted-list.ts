import {
  endsSentence,
  endsWithColon,
  governsList,
  introducesList,
  isClosingTag,
  withLeadIn,
} from './lead-ins.ts';

export interface PastedList {
  readonly items: readonly string[];
  /** Headings that are in no item. Tell the user about them. */
  readonly omittedHeadings: readonly string[];
}

/** A heading, a list item or a plain line, with its wrapped lines. */
interface Block {
  kind: 'heading' | 'bullet' | 'number' | 'plain';
  /** The level of a heading, or else the indentation. */
  depth: number;
  readonly lines: string[];
  readonly afterBlank: boolean;
}

/** A block that later blocks may belong to. */
interface Parent {
  readonly block: Block;
  readonly text: string;
  /** What each item inside it starts with. */
  readonly leadIn: string;
  firstChild?: Parent;
}

/** A bullet, or a number or letter (which is captured), with any checkbox after it. */
const listMarker =
  /^(?:[-*+–—]\s+|[-*+]$|[•・◦▪‣●]\s*|(\(?(?:\d{1,9}|[a-z])[.)]\s+|\d{1,9}[、．）](?!\d)\s*))(?:\[[ xX]\]\s+)?/;
const fenceMarker = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
/** The heading level of a line that is all bold: below every real heading. */
const boldLevel = 7;
/** Without a limit, many lines that all end in a colon would nest, and give text of quadratic size. */
const maxNesting = 16;
/** A line this long may have been wrapped. */
const wrapWidth = 60;

function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|[\n\u2028\u2029]/);
  const isQuoted = lines.every((line) => /^>(?: |$)/.test(line) || line.trim() === '');
  return isQuoted ? lines.map((line) => line.slice(2)) : lines;
}

function isOneLine(text: string): boolean {
  return !/[\r\n\u2028\u2029]/.test(text.trim());
}

/** True if a line without a list marker is the wrapped rest of the block above. */
function continues(
  { kind, depth, lines }: Block,
  line: string,
  indent: number,
  hasMarkers: boolean,
): boolean {
  const last = lines.at(-1) ?? '';
  if (kind === 'heading' || endsWithColon(last)) return false;
  const isUnfinished = !endsSentence(last);
  const isLowerCase = /^\p{Ll}/u.test(line);
  if (kind === 'plain') return hasMarkers && isUnfinished && (isLowerCase || last.endsWith(','));
  if (endsWithColon(line)) return indent > depth && isLowerCase;
  return indent > depth || (isUnfinished && (isLowerCase || last.length >= wrapWidth));
}

function blocksOf(lines: readonly string[]): Block[] {
  const hasMarkers = lines.some((line) => listMarker.test(line.trim()));
  const blocks: Block[] = [];
  let afterBlank = false;
  let fence: { readonly marker: string; readonly indent: number; readonly lines: string[] } | undefined;
  for (const source of lines) {
    const line = source.trim();
    const indent = source.slice(0, source.length - source.trimStart().length).replaceAll('\t', '    ').length;
    const previous = blocks.at(-1);
    const add = (kind: Block['kind'], depth: number, text: string): void => {
      if (text !== '') blocks.push({ kind, depth, lines: [text], afterBlank });
    };
    const [opening] = fenceMarker.exec(line) ?? [];
    const [hashes] = /^#{1,6}\s/.exec(line) ?? [];
    const [, bold] = /^(?:\*\*|__)([^*_]+)(?:\*\*|__)$/.exec(line) ?? [];
    const [marker, number] = listMarker.exec(line) ?? [];

    if (fence) {
      fence.lines.push(`\n${' '.repeat(Math.max(0, indent - fence.indent))}${line}`);
      if (line.startsWith(fence.marker)) fence = undefined;
    } else if (opening || /^\|.*\|$/.test(line)) {
      // Code stays whole, with the text that it illustrates. A table's rows mean nothing without its header.
      if (previous && previous.kind !== 'heading') previous.lines.push(`\n${line}`);
      else add('plain', indent, line);
      if (opening) fence = { marker: opening, indent, lines: blocks.at(-1)?.lines ?? [] };
    } else if (isClosingTag(line)) {
      add('plain', indent, line);
    } else if (/^(?:[-*_=] ?){3,}$/.test(line)) {
      if (previous?.kind === 'plain' && !afterBlank && !endsSentence(previous.lines.at(-1) ?? ''))
        Object.assign(previous, { kind: 'heading', depth: line.startsWith('=') ? 1 : 2 });
    } else if (hashes)
      add('heading', hashes.length - 1, line.slice(hashes.length).replace(/ #+$/, '').trim());
    else if (marker) add(number ? 'number' : 'bullet', indent, line.slice(marker.length));
    else if (bold && indent === 0 && !endsWithColon(bold) && !endsSentence(bold))
      add('heading', boldLevel, bold);
    else if (
      previous &&
      line !== '' &&
      (afterBlank ? isSecondParagraph(previous, line, indent) : continues(previous, line, indent, hasMarkers))
    )
      previous.lines.push(` ${line}`);
    else add('plain', indent, line);
    afterBlank = line === '';
  }
  return blocks;
}

function isSecondParagraph({ kind, depth }: Block, line: string, indent: number): boolean {
  return (kind === 'bullet' || kind === 'number') && indent > depth && !endsWithColon(line);
}

function belongsTo(
  { block: parent, text: parentText, firstChild }: Parent,
  block: Block,
  text: string,
): boolean {
  if (parent.kind === 'heading') return block.kind !== 'heading' || block.depth > parent.depth;
  if (block.kind === 'heading' && block.depth < boldLevel) {
    // A list under "Never:" may be divided by headings.
    if (firstChild) return firstChild.block.kind === 'heading' && block.depth >= firstChild.block.depth;
    return parent.kind === 'plain' && endsWithColon(parentText) && governsList(parentText);
  }
  if (!firstChild) {
    if (parent.kind !== 'plain')
      return (
        block.kind !== 'heading' &&
        (block.depth > parent.depth || (block.depth === parent.depth && endsWithColon(parentText)))
      );
    const isNested = block.kind === 'plain' ? block.depth > parent.depth : block.kind !== 'heading';
    return endsWithColon(parentText) || (isNested && introducesList(parentText));
  }
  const sibling = firstChild.block;
  if (block.kind === 'heading' || sibling.kind === 'heading') return block.kind === sibling.kind;
  if (block.depth > parent.depth) return true;
  if (parent.kind === 'plain' && block.kind !== 'plain')
    return block.depth >= Math.min(parent.depth, sibling.depth);
  if (block.depth !== sibling.depth || block.kind !== sibling.kind) return false;
  if (block.kind !== parent.kind) return true;
  // The items look just like their lead-in, so the next lead-in or a gap ends them.
  if (endsWithColon(firstChild.text)) return endsWithColon(text);
  return !endsWithColon(text) && (!block.afterBlank || sibling.afterBlank);
}

/**
 * Splits pasted prose into items that each mean alone what they meant in the list. An item starts with the
 * lead-ins above it ("Never:", a parent bullet) and with any heading that states a ban or a condition. Other
 * headings are omitted unless `keepHeadings` is set. A single line is one item, exactly as typed.
 */
export function splitPastedList(pasted: string, keepHeadings: boolean = false): PastedList {
  if (isOneLine(pasted)) return { items: [pasted.trim()].filter(Boolean), omittedHeadings: [] };
  const items: string[] = [];
  const omitted = new Set<string>();
  const open: Parent[] = [];
  const close = (): void => {
    const closed = open.pop();
    if (closed && !closed.firstChild && closed.leadIn !== (open.at(-1)?.leadIn ?? ''))
      items.push(closed.leadIn);
  };
  for (const block of blocksOf(linesOf(pasted))) {
    const text = block.lines.join('');
    for (let top = open.at(-1); top && !belongsTo(top, block, text); top = open.at(-1)) close();
    if (isClosingTag(text)) continue;
    if (open.length === maxNesting) close();
    const parent = open.at(-1);
    const inherited = parent?.leadIn ?? '';
    // Under "Mistakes", the subheading "Do this instead" matters too.
    const isKept =
      block.kind !== 'heading' ||
      keepHeadings ||
      inherited !== '' ||
      endsWithColon(text) ||
      governsList(text);
    if (!isKept) omitted.add(text);
    const current = { block, text, leadIn: isKept ? withLeadIn(inherited, text) : inherited };
    if (parent) parent.firstChild ??= current;
    open.push(current);
  }
  while (open.length > 0) close();
  return items.length > 0
    ? { items, omittedHeadings: [...omitted] }
    : { items: [...omitted], omittedHeadings: [] };
}

/** A pasted line without its bullet or number. A leading `*` or `+` stays, since it may be part of the text. */
export function withoutListMarker(line: string): string {
  return /^\s*[*+]/.test(line) ? line : line.trimStart().replace(listMarker, '');
}

/** One item for each line, without its list marker. For paths and commands. A single line stays as typed. */
export function splitPastedLines(pasted: string): string[] {
  if (isOneLine(pasted)) return [pasted.trim()].filter(Boolean);
  return linesOf(pasted)
    .map((line) => line.trim().replace(listMarker, ''))
    .filter((line) => line !== '' && !fenceMarker.test(line));
}

/** Splits at commas outside brackets, quotes and code. `open` is true if one of those is left unclosed. */
function splitAtCommas(line: string): { readonly parts: string[]; readonly open: boolean } {
  const parts: string[] = [];
  let [start, depth, quote] = [0, 0, ''];
  for (const { 0: mark, index } of line.matchAll(/[,，、\t()[\]{}（）"`]/g)) {
    if (quote !== '') quote = mark === quote ? '' : quote;
    else if ('"`'.includes(mark)) quote = mark;
    else if ('([{（'.includes(mark)) depth += 1;
    else if (')]}）'.includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      parts.push(line.slice(start, index));
      start = index + 1;
    }
  }
  return { parts: [...parts, line.slice(start)], open: depth > 0 || quote !== '' };
}

/** True if a comma typed after this text would be part of a name, as in `Bash(a, b)`. */
export function isInsideName(typed: string): boolean {
  return splitAtCommas(typed).open;
}

/** The distinct short names, such as tools, in text that separates them with lines or commas. */
export function splitNames(text: string): string[] {
  const names = splitPastedLines(text.replace(/^\s*\[\s*("[^]*")\s*\]\s*$/, '$1'))
    .flatMap((line) => splitAtCommas(line).parts)
    .map((name) => name.trim().replace(/^(?:"([^"]+)"|`([^`]+)`)$/, '$1$2'));
  return [...new Set(names)].filter(Boolean);
}
