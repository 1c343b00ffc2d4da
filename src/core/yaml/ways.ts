import { Refusal, type Edit } from '../edit.ts';
import { parseJson } from '../json/parse.ts';
import { lineEndAt } from '../lines.ts';
import { parentOf, samePath, type Path } from '../path.ts';
import { detach, splice, type Splice } from '../splice.ts';
import type { Parsed } from '../syntax.ts';
import { indexOfEntry, locate, rangeOf, type Placed, type TreeNode } from '../tree.ts';
import { insertInBlock, insertInFlow, removeEntry } from './entries.ts';
import {
  blockOf,
  columnAt,
  habitsOf,
  isBlock,
  isFlow,
  shifted,
  valueOfEntry,
  type Habits,
} from './layout.ts';
import { documentText, entryText, flowText, isSmall } from './print.ts';
import { keyText } from './scalars.ts';
import { settings } from './set.ts';
import { isInFlow, replacing, spotAt, type Spot } from './spot.ts';
import { withoutAnchors } from './tokens.ts';

/** A new entry's text, for a block at some column, and for a place inside brackets. */
interface Newcomer {
  readonly node: TreeNode;
  readonly inBlock: (column: number, flow: boolean) => string;
  readonly inFlow: () => string;
}

/** The ways to make an edit, the least disturbing first. The splices of each are measured on the text as it is. */
export function* waysToEdit(parsed: Parsed, edit: Edit): Generator<Splice[]> {
  const { text } = parsed;
  const habits = habitsOf(parsed);
  const name = edit.path.at(-1);
  const key = typeof name === 'string' ? name : undefined;

  if (edit.op === 'set' || edit.op === 'insert') {
    const read = parseJson(edit.spelling ?? JSON.stringify(edit.value));
    if ('error' in read) throw new Refusal(read.error.message);
    const { node } = read.root;
    if (edit.path.length === 0)
      yield [splice(parsed.start, lineEndAt(text, rangeOf(parsed).to), documentText(node, habits))];
    else if (edit.op === 'set') yield* settings(spotAt(parsed, edit.path, habits), node, edit.style);
    else
      for (const newcomer of printed(key, node, habits))
        yield insertion(parsed, edit.path, edit.before, newcomer, habits);
    return;
  }
  if (edit.op === 'remove') {
    yield removal(parsed, edit.path, habits);
    return;
  }
  const spot = spotAt(parsed, edit.op === 'rename' ? edit.path : edit.from, habits);
  if (edit.op === 'rename') {
    yield [
      splice(
        spot.container.start + spot.entry.start,
        spot.container.start + spot.entry.nameEnd,
        renamed(spot, edit.name),
      ),
    ];
    return;
  }
  const { container, entry } = spot;
  if (edit.op === 'move' && samePath(parentOf(edit.from), parentOf(edit.path))) {
    const distance = indexIn(container, edit.path, edit.before) - container.node.entries.indexOf(entry);
    if (distance === 0 || distance === 1)
      yield key === undefined
        ? []
        : [splice(container.start + entry.start, container.start + entry.nameEnd, renamed(spot, key))];
  }
  for (const newcomer of [carried(spot, key, edit.op === 'copy'), ...printed(key, entry.node, habits)]) {
    yield [
      ...insertion(parsed, edit.path, edit.before, newcomer, habits),
      ...(edit.op === 'move' ? removal(parsed, edit.from, habits) : []),
    ];
  }
}

function indexIn({ node }: Placed, path: Path, before: string | undefined): number {
  const segment = path.at(-1);
  const index =
    typeof segment === 'number' ? segment : before === undefined ? -1 : indexOfEntry(node, before);
  return index < 0 ? node.entries.length : index;
}

function renamed({ text, container, entry, inFlow, habits }: Spot, name: string): string {
  const old = text.slice(container.start + entry.start, container.start + entry.nameEnd);
  if (name === entry.segment) return old;
  // Quotes that the old name needed are no habit to pass on.
  const chosen = /^["']/.test(old) && !/^["']/.test(keyText(String(entry.segment), '', inFlow, habits));
  return keyText(name, chosen ? old.charAt(0) : '', inFlow, habits);
}

/** In the usual style, and failing that on one line. */
function printed(name: string | undefined, node: TreeNode, habits: Habits): Newcomer[] {
  const inFlow = (): string =>
    (name === undefined ? '' : `${keyText(name, '', true, habits)}: `) + flowText(node, habits);
  return [
    { node, inFlow, inBlock: (column, flow) => entryText(name, node, column, habits, { flow }) },
    { node, inFlow, inBlock: (column) => entryText(name, node, column, habits, { flow: true, style: '"' }) },
  ];
}

/** An entry as its own text, comments and all. A copy has no anchors, which would take over the aliases below it. */
function carried(spot: Spot, name: string | undefined, isCopy: boolean): Newcomer {
  const { text, container, entry, habits, inFlow } = spot;
  const value = valueOfEntry(container, entry);
  const slice = (from: number, to: number): string =>
    isCopy ? withoutAnchors(text, from, to) : text.slice(from, to);
  const source = detach(slice(value.start, rangeOf(value).to));
  const sameKind = typeof entry.segment === (name === undefined ? 'number' : 'string');
  const key = name === undefined ? '' : sameKind ? renamed(spot, name) : keyText(name, '', true, habits);
  const isInline = !isBlock(text, value) && !source.includes('\n') && source !== '';
  return {
    node: entry.node,
    inFlow: () =>
      (key && `${key}: `) +
      (isInline && (inFlow || value.node.height > 0) ? source : flowText(entry.node, habits)),
    inBlock: (column) => {
      if (inFlow || !sameKind)
        return isInline ? `${key ? `${key}:` : '-'} ${source}` : entryText(name, entry.node, column, habits);
      const { from, to } = blockOf(text, container, container.node.entries.indexOf(entry));
      const block =
        slice(from, container.start + entry.start) +
        (key || '-') +
        slice(container.start + entry.nameEnd, to);
      return detach(shifted(block, columnAt(text, container.start), column));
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
    const alike = entries.filter(
      ({ node }) => node.kind === newcomer.node.kind && node.entries.length > 0 && node.alias === undefined,
    );
    // The style that most of its siblings have. A tie goes to the block, which has room to grow.
    const inFlow = alike.filter((entry) => isFlow(text, valueOfEntry(container, entry)));
    const flow = inFlow.length * 2 > alike.length && isSmall(newcomer.node, habits);
    return [insertInBlock(text, container, index, newcomer.inBlock(columnAt(text, container.start), flow))];
  }
  // `{}` and `[]` are how an empty block is written, so the first entry makes a block of it again.
  const isWord = kind === 'array' && /^[\w.-]+$/.test(newcomer.inFlow());
  if (entries.length > 0 || parent.length === 0 || isInFlow(parsed, parentOf(parent)) || isWord) {
    return insertInFlow(text, container, index, newcomer.inFlow(), kind === 'object' ? habits.padding : '');
  }
  const holder = spotAt(parsed, parent, habits);
  const step =
    holder.container.node.kind === 'array' ? 2 : kind === 'array' ? habits.dashIndent : habits.indent;
  const column = columnAt(text, holder.container.start) + step;
  return replacing(holder, { head: '', body: `\n${' '.repeat(column)}${newcomer.inBlock(column, false)}` });
}

function removal(parsed: Parsed, path: Path, habits: Habits): Splice[] {
  const { text, container, entry, inFlow } = spotAt(parsed, path, habits);
  const { entries, kind } = container.node;
  if (inFlow || entries.length > 1) return [removeEntry(text, container, entries.indexOf(entry))];
  const empty = kind === 'array' ? '[]' : '{}';
  if (path.length === 1) return [splice(container.start, lineEndAt(text, rangeOf(container).to), empty)];
  return replacing(spotAt(parsed, parentOf(path), habits), { head: empty, body: '' });
}
