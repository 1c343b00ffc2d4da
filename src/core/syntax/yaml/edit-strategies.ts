import { Refusal, type Edit } from '../../document/edit.ts';
import { parseJson } from '../json/parse.ts';
import { indentAt, lineEndAt } from '../../text/lines.ts';
import { parentOf, samePath, type Path, type Segment } from '../../document/path.ts';
import { detach, splice, type Splice } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { indexOfEntry, locate, rangeOf, type PositionedNode, type TreeNode } from '../../document/tree.ts';
import { commentsInside, commentsOfEntry, looseComments, withComments } from './comments.ts';
import { insertInBlock, removeEntry } from './entries.ts';
import { flowEntryAt, insertInFlow, noComments, type EntryComments } from './flow.ts';
import {
  blockOf,
  columnAt,
  formatOf,
  indentStep,
  isBlock,
  isFlow,
  nodesSampled,
  shifted,
  valueOfEntry,
  type Format,
} from './layout.ts';
import { documentText, entryText, flowKey, flowText, isSmall, type PrintOptions } from './print.ts';
import { isBlockStyle, keyText } from './scalars.ts';
import { setValueCandidates } from './set-value.ts';
import { isInFlow, replaceValue, entryContextAt, type EntryContext } from './entry-context.ts';
import { withoutAnchors } from './tokens.ts';

/** Prints a new entry, in block style at a column or in flow style. */
interface NewEntry {
  readonly node: TreeNode;
  readonly inBlock: (column: number, flow: boolean) => string;
  readonly inFlow: (column: () => number) => {
    readonly entrySource: string;
    readonly comments: EntryComments;
  };
}

/** Yields candidate splices for an edit, the smallest change first. All their ranges refer to the current text. */
export function* editStrategies(parsed: Parsed, edit: Edit): Generator<Splice[]> {
  const { text } = parsed;
  const format = formatOf(parsed);
  const segment = edit.path.at(-1) ?? 0;
  const key = typeof segment === 'string' ? segment : undefined;

  if (edit.op === 'set' || edit.op === 'insert') {
    const read = parseJson(edit.spelling ?? JSON.stringify(edit.value));
    if ('error' in read) throw new Refusal(read.error.message);
    const { node } = read.root;
    if (edit.path.length === 0) yield [wholeDocument(parsed, node, format)];
    else if (edit.op === 'set')
      yield* setValueCandidates(entryContextAt(parsed, edit.path), node, edit.style);
    else
      for (const newEntry of printedEntries(segment, node, format, noComments))
        yield insertion(parsed, edit.path, edit.before, newEntry);
    return;
  }
  if (edit.op === 'remove') {
    yield removal(parsed, edit.path);
    return;
  }
  const context = entryContextAt(parsed, edit.op === 'rename' ? edit.path : edit.from);
  const { container, entry, index } = context;
  const renameTo = (newKey: string): Splice[] => [
    splice(container.start + entry.start, container.start + entry.nameEnd, renamedKeyText(context, newKey)),
  ];
  if (edit.op === 'rename') {
    yield renameTo(edit.name);
    return;
  }
  if (edit.op === 'move' && samePath(parentOf(edit.from), parentOf(edit.path))) {
    const distance = indexIn(container, edit.path, edit.before) - index;
    if (distance === 0 || distance === 1) yield key === undefined ? [] : renameTo(key);
  }
  const reprinted = printedEntries(
    segment,
    entry.node,
    format,
    commentsOfEntry(text, container, index, true),
  );
  for (const newEntry of [fromSource(context, key, edit.op === 'copy', reprinted[0]), ...reprinted]) {
    yield [
      ...insertion(parsed, edit.path, edit.before, newEntry),
      ...(edit.op === 'move' ? removal(parsed, edit.from) : []),
    ];
  }
}

function wholeDocument(parsed: Parsed, node: TreeNode, format: Format): Splice {
  const loose = parsed.node.height > 0 ? looseComments(parsed.text, parsed) : [];
  const lines = [documentText(node, format), ...loose.map((comment) => comment.text)];
  return splice(parsed.start, lineEndAt(parsed.text, rangeOf(parsed).to), lines.join('\n'));
}

function indexIn({ node }: PositionedNode, path: Path, before: string | undefined): number {
  const segment = path.at(-1);
  const index =
    typeof segment === 'number' ? segment : before === undefined ? -1 : indexOfEntry(node, before);
  return index < 0 ? node.entries.length : index;
}

function renamedKeyText({ text, container, entry, inFlow, format }: EntryContext, name: string): string {
  const old = text.slice(container.start + entry.start, container.start + entry.nameEnd);
  if (name === entry.segment) return old;
  // Keep the quotes only if the old key did not need them.
  const chosen = /^["']/.test(old) && !/^["']/.test(keyText(String(entry.segment), '', inFlow, format));
  return keyText(name, chosen ? old.charAt(0) : '', inFlow, format);
}

/** Prints an entry in the document's style, and as a fallback on one line. */
function printedEntries(
  segment: Segment,
  node: TreeNode,
  format: Format,
  comments: EntryComments,
): [NewEntry, NewEntry] {
  const inFlow: NewEntry['inFlow'] = () => ({
    entrySource: flowKey(segment, format) + flowText(node, format),
    comments,
  });
  const inBlock = (column: number, options: PrintOptions): string =>
    withComments(entryText(segment, node, column, format, options), comments, column);
  return [
    { node, inFlow, inBlock: (column, flow) => inBlock(column, { flow }) },
    { node, inFlow, inBlock: (column) => inBlock(column, { flow: true, style: '"' }) },
  ];
}

/**
 * Reuses an entry's source text with its comments, or `reprinted` where that text would be invalid. A copy drops its
 * anchors, which would capture the aliases below it.
 */
function fromSource(
  context: EntryContext,
  name: string | undefined,
  isCopy: boolean,
  reprinted: NewEntry,
): NewEntry {
  const { text, container, entry, index, value, format, inFlow } = context;
  const slice = (from: number, to: number): string =>
    isCopy ? withoutAnchors(text, from, to) : text.slice(from, to);
  const sameKind = typeof entry.segment === (name === undefined ? 'number' : 'string');
  const key =
    name === undefined ? '' : sameKind ? renamedKeyText(context, name) : keyText(name, '', true, format);
  // An anchor or a tag stands between the key, the dash or the comma, and the value.
  const item = isFlow(text, container) && container.node.kind === 'array';
  const leadStart = item ? flowEntryAt(text, container, index)?.from : container.start + entry.nameEnd;
  const properties = /(?<=^|\s)(?:[&!]\S* +)+$/.exec(text.slice(leadStart, value.start).replace(/#.*/g, ''));
  const source = detach(slice(value.start - (properties?.[0].length ?? 0), rangeOf(value).to));
  const fitsLine =
    value.node.length > 0 &&
    (isFlow(text, value) ||
      !(isBlock(text, value) || isBlockStyle(value.node.style) || source.includes('\n')));
  const sourceAt = (column: () => number): string =>
    source.includes('\n') ? shifted(source, indentAt(text, value.start).length, column()) : source;
  const comments = commentsOfEntry(text, container, index, false);
  return {
    node: entry.node,
    inFlow: (column) =>
      fitsLine && (inFlow || value.node.height > 0 || value.node.style !== '' || !/[,[\]{}]/.test(source))
        ? { entrySource: (key && `${key}: `) + sourceAt(column), comments }
        : reprinted.inFlow(column),
    inBlock: (column) => {
      if (!inFlow && sameKind) {
        const { from, to } = blockOf(text, container, index);
        const block =
          slice(from, container.start + entry.start) +
          (key || '-') +
          slice(container.start + entry.nameEnd, to);
        return detach(shifted(block, columnAt(text, container.start), column));
      }
      if (!fitsLine) return reprinted.inBlock(column, false);
      const line = `${key ? `${key}:` : '-'} ${sourceAt(() => column + 2)}`;
      const beside = comments.beside === undefined ? '' : ` ${comments.beside}`;
      return withComments(line + beside, { above: comments.above }, column);
    },
  };
}

function insertion(parsed: Parsed, path: Path, before: string | undefined, newEntry: NewEntry): Splice[] {
  const { text } = parsed;
  const format = formatOf(parsed);
  const parent = parentOf(path);
  const container = locate(parsed, parent) ?? parsed;
  const { entries, kind } = container.node;
  const index = indexIn(container, path, before);
  if (!isInFlow(parsed, parent)) {
    // Only a merge that brings in nothing leaves a block without entries.
    if (entries.length === 0) throw new Refusal('This map holds only an empty merge. Edit it in Source.');
    const alike = entries
      .slice(0, nodesSampled)
      .filter(
        ({ node }) => node.kind === newEntry.node.kind && node.entries.length > 0 && node.alias === undefined,
      );
    // The style that most of its siblings have. A tie goes to the block, which has room to grow.
    const inFlow = alike.filter((entry) => isFlow(text, valueOfEntry(container, entry)));
    const flow = inFlow.length * 2 > alike.length && isSmall(newEntry.node, format);
    return [insertInBlock(text, container, index, newEntry.inBlock(columnAt(text, container.start), flow))];
  }
  const { entrySource, comments } = newEntry.inFlow(() =>
    columnAt(text, container.start + (entries[0]?.start ?? 1)),
  );
  // `{}` and `[]` are how an empty block is written, so the first entry makes a block of it again.
  const isWord =
    kind === 'array' &&
    /^[\w.-]+$/.test(entrySource) &&
    comments.above.length === 0 &&
    comments.beside === undefined;
  const isEmpty = entries.length === 0 && commentsInside(text, container).length === 0;
  const padding = kind === 'object' ? format.padding : '';
  if (!isEmpty || parent.length === 0 || isInFlow(parsed, parentOf(parent)) || isWord)
    return insertInFlow(text, container, index, entrySource, comments, padding);
  const owner = entryContextAt(parsed, parent);
  const step = indentStep(container.node, owner.container.node.kind === 'array', format);
  const column = columnAt(text, owner.container.start) + step;
  const body = `\n${' '.repeat(column)}${newEntry.inBlock(column, false)}`;
  // Comments below the empty brackets stay above the new entry, set apart from it.
  const end = blockOf(text, owner.container, owner.index).to;
  return end > lineEndAt(text, rangeOf(container).to)
    ? [splice(end, end, `\n${body}`), ...replaceValue(owner, { head: '', body: '' })]
    : replaceValue(owner, { head: '', body });
}

function removal(parsed: Parsed, path: Path): Splice[] {
  const { text, container, index, inFlow } = entryContextAt(parsed, path);
  const { entries, kind } = container.node;
  if (inFlow || entries.length > 1) return [removeEntry(text, container, index)];
  const empty = kind === 'array' ? '[]' : '{}';
  if (path.length === 1) return [splice(container.start, lineEndAt(text, rangeOf(container).to), empty)];
  return replaceValue(entryContextAt(parsed, parentOf(path)), { head: empty, body: '' });
}
