import { Refusal, type Edit } from '../../document/edit.ts';
import { parseJson } from '../json/parse.ts';
import { indentAt, lineEndAt } from '../../text/lines.ts';
import { parentOf, samePath, type Path } from '../../document/path.ts';
import { detach, splice, type Splice } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { indexOfEntry, locate, rangeOf, type PositionedNode, type TreeNode } from '../../document/tree.ts';
import { commentsInside, commentsOfEntry, looseComments, withComments } from './comments.ts';
import { insertInBlock, removeEntry } from './entries.ts';
import { flowEntryAt, insertInFlow, noComments, type EntryComments } from './flow.ts';
import {
  blockOf,
  columnAt,
  habitsOf,
  isBlock,
  isFlow,
  nodesSampled,
  shifted,
  valueOfEntry,
  type Habits,
} from './layout.ts';
import { documentText, entryText, flowText, isSmall, type Wishes } from './print.ts';
import { isBlockStyle, keyText } from './scalars.ts';
import { settings } from './set-value.ts';
import { isInFlow, replacing, entryContextAt, type EntryContext } from './entry-context.ts';
import { withoutAnchors } from './tokens.ts';

/** A new entry's text, for a block at some column, and for a place inside brackets. */
interface Newcomer {
  readonly node: TreeNode;
  readonly inBlock: (column: number, flow: boolean) => string;
  readonly inFlow: (column: () => number) => { readonly words: string; readonly comments: EntryComments };
}

/** The ways to make an edit, the least disturbing first. The splices of each are measured on the text as it is. */
export function* editStrategies(parsed: Parsed, edit: Edit): Generator<Splice[]> {
  const { text } = parsed;
  const habits = habitsOf(parsed);
  const name = edit.path.at(-1);
  const key = typeof name === 'string' ? name : undefined;

  if (edit.op === 'set' || edit.op === 'insert') {
    const read = parseJson(edit.spelling ?? JSON.stringify(edit.value));
    if ('error' in read) throw new Refusal(read.error.message);
    const { node } = read.root;
    if (edit.path.length === 0) yield [wholeDocument(parsed, node, habits)];
    else if (edit.op === 'set') yield* settings(entryContextAt(parsed, edit.path, habits), node, edit.style);
    else
      for (const newcomer of printed(key, node, habits, noComments))
        yield insertion(parsed, edit.path, edit.before, newcomer, habits);
    return;
  }
  if (edit.op === 'remove') {
    yield removal(parsed, edit.path, habits);
    return;
  }
  const context = entryContextAt(parsed, edit.op === 'rename' ? edit.path : edit.from, habits);
  if (edit.op === 'rename') {
    yield [
      splice(
        context.container.start + context.entry.start,
        context.container.start + context.entry.nameEnd,
        renamed(context, edit.name),
      ),
    ];
    return;
  }
  const { container, entry, index } = context;
  if (edit.op === 'move' && samePath(parentOf(edit.from), parentOf(edit.path))) {
    const distance = indexIn(container, edit.path, edit.before) - index;
    if (distance === 0 || distance === 1)
      yield key === undefined
        ? []
        : [splice(container.start + entry.start, container.start + entry.nameEnd, renamed(context, key))];
  }
  const reprinted = printed(key, entry.node, habits, commentsOfEntry(text, container, index, true));
  for (const newcomer of [carried(context, key, edit.op === 'copy', reprinted[0]), ...reprinted]) {
    yield [
      ...insertion(parsed, edit.path, edit.before, newcomer, habits),
      ...(edit.op === 'move' ? removal(parsed, edit.from, habits) : []),
    ];
  }
}

function wholeDocument(parsed: Parsed, node: TreeNode, habits: Habits): Splice {
  const loose = parsed.node.height > 0 ? looseComments(parsed.text, parsed) : [];
  const lines = [documentText(node, habits), ...loose.map((comment) => comment.text)];
  return splice(parsed.start, lineEndAt(parsed.text, rangeOf(parsed).to), lines.join('\n'));
}

function indexIn({ node }: PositionedNode, path: Path, before: string | undefined): number {
  const segment = path.at(-1);
  const index =
    typeof segment === 'number' ? segment : before === undefined ? -1 : indexOfEntry(node, before);
  return index < 0 ? node.entries.length : index;
}

function renamed({ text, container, entry, inFlow, habits }: EntryContext, name: string): string {
  const old = text.slice(container.start + entry.start, container.start + entry.nameEnd);
  if (name === entry.segment) return old;
  // Quotes that the old name needed are no habit to pass on.
  const chosen = /^["']/.test(old) && !/^["']/.test(keyText(String(entry.segment), '', inFlow, habits));
  return keyText(name, chosen ? old.charAt(0) : '', inFlow, habits);
}

/** In the usual style, and failing that on one line. */
function printed(
  name: string | undefined,
  node: TreeNode,
  habits: Habits,
  comments: EntryComments,
): [Newcomer, Newcomer] {
  const inFlow: Newcomer['inFlow'] = () => ({
    words: (name === undefined ? '' : `${keyText(name, '', true, habits)}: `) + flowText(node, habits),
    comments,
  });
  const inBlock = (column: number, wishes: Wishes): string =>
    withComments(entryText(name, node, column, habits, wishes), comments, column);
  return [
    { node, inFlow, inBlock: (column, flow) => inBlock(column, { flow }) },
    { node, inFlow, inBlock: (column) => inBlock(column, { flow: true, style: '"' }) },
  ];
}

/**
 * An entry as its own text, comments and all, or as `reprinted` where that text cannot stand. A copy has no
 * anchors, which would take over the aliases below it.
 */
function carried(
  context: EntryContext,
  name: string | undefined,
  isCopy: boolean,
  reprinted: Newcomer,
): Newcomer {
  const { text, container, entry, index, habits, inFlow } = context;
  const value = valueOfEntry(container, entry);
  const slice = (from: number, to: number): string =>
    isCopy ? withoutAnchors(text, from, to) : text.slice(from, to);
  const sameKind = typeof entry.segment === (name === undefined ? 'number' : 'string');
  const key = name === undefined ? '' : sameKind ? renamed(context, name) : keyText(name, '', true, habits);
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
        ? { words: (key && `${key}: `) + sourceAt(column), comments }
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

function insertion(
  parsed: Parsed,
  path: Path,
  before: string | undefined,
  newcomer: Newcomer,
  habits: Habits,
): Splice[] {
  const { text } = parsed;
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
        ({ node }) => node.kind === newcomer.node.kind && node.entries.length > 0 && node.alias === undefined,
      );
    // The style that most of its siblings have. A tie goes to the block, which has room to grow.
    const inFlow = alike.filter((entry) => isFlow(text, valueOfEntry(container, entry)));
    const flow = inFlow.length * 2 > alike.length && isSmall(newcomer.node, habits);
    return [insertInBlock(text, container, index, newcomer.inBlock(columnAt(text, container.start), flow))];
  }
  const { words, comments } = newcomer.inFlow(() =>
    columnAt(text, container.start + (entries[0]?.start ?? 1)),
  );
  // `{}` and `[]` are how an empty block is written, so the first entry makes a block of it again.
  const isWord =
    kind === 'array' &&
    /^[\w.-]+$/.test(words) &&
    comments.above.length === 0 &&
    comments.beside === undefined;
  const isEmpty = entries.length === 0 && commentsInside(text, container).length === 0;
  if (!isEmpty || parent.length === 0 || isInFlow(parsed, parentOf(parent)) || isWord)
    return insertInFlow(text, container, index, words, comments, kind === 'object' ? habits.padding : '');
  const holder = entryContextAt(parsed, parent, habits);
  const step =
    holder.container.node.kind === 'array' ? 2 : kind === 'array' ? habits.dashIndent : habits.indent;
  const column = columnAt(text, holder.container.start) + step;
  const body = `\n${' '.repeat(column)}${newcomer.inBlock(column, false)}`;
  // Comments below the empty brackets stay above the new entry, set apart from it.
  const end = blockOf(text, holder.container, holder.index).to;
  return end > lineEndAt(text, rangeOf(container).to)
    ? [splice(end, end, `\n${body}`), ...replacing(holder, { head: '', body: '' })]
    : replacing(holder, { head: '', body });
}

function removal(parsed: Parsed, path: Path, habits: Habits): Splice[] {
  const { text, container, index, inFlow } = entryContextAt(parsed, path, habits);
  const { entries, kind } = container.node;
  if (inFlow || entries.length > 1) return [removeEntry(text, container, index)];
  const empty = kind === 'array' ? '[]' : '{}';
  if (path.length === 1) return [splice(container.start, lineEndAt(text, rangeOf(container).to), empty)];
  return replacing(entryContextAt(parsed, parentOf(path), habits), { head: empty, body: '' });
}
