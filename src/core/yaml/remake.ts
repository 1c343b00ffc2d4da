import { Refusal, type Edit } from '../edit.ts';
import { parseJson } from '../json/parse.ts';
import { lineStartAt } from '../lines.ts';
import { applySplice, splice, type Splice } from '../splice.ts';
import type { Parsed } from '../syntax.ts';
import { indexOfEntry, type Entry } from '../tree.ts';
import { composeYaml } from './compose.ts';
import { blockOf, columnAt, habitsOf, isBlock, shifted, valueOfEntry, type Habits } from './layout.ts';
import { entryText } from './print.ts';
import { keyText } from './scalars.ts';
import { spotAt } from './spot.ts';

type Splicer = (parsed: Parsed, edit: Edit) => Splice[];

/**
 * The way to set a block to a value whose entries are made from its own, as when a map becomes a list. Each
 * entry is its origin's text with another key and value, so it keeps its comments and its line breaks.
 */
export function* remakings(parsed: Parsed, edit: Edit, splicer: Splicer): Generator<Splice[]> {
  if (edit.op !== 'set' || !edit.origins || typeof edit.path.at(-1) !== 'string') return;
  const { text } = parsed;
  const habits = habitsOf(parsed);
  const { container, entry } = spotAt(parsed, edit.path, habits);
  const old = valueOfEntry(container, entry);
  const read = parseJson(JSON.stringify(edit.value));
  if (!isBlock(text, old) || 'error' in read || read.root.node.entries.length === 0) return;

  const { kind, entries } = read.root.node;
  const column = columnAt(text, old.start);
  const blocks = old.node.entries.map((_entry, index) => blockOf(text, old, index));
  const origins = new Map(edit.origins);
  const pieces = entries.map((wanted, index) => {
    const origin = origins.get(wanted.segment);
    const block = origin === undefined ? undefined : blocks[indexOfEntry(old.node, origin)];
    const [above, own] = [blocks[index - 1], blocks[index]];
    // Blank lines, and the comments that they set apart, stay where they are.
    const gap = index === 0 ? '' : above && own ? text.slice(above.to, own.from) : `\n${' '.repeat(column)}`;
    return gap + remade(block ? text.slice(block.from, block.to) : '', column, wanted, habits, splicer);
  });
  const step = kind === 'array' ? habits.dashIndent : habits.indent;
  const target = kind === old.node.kind ? column : columnAt(text, container.start) + step;
  const from = lineStartAt(text, blocks[0]?.from ?? old.start);
  yield [
    splice(from, blocks.at(-1)?.to ?? from, ' '.repeat(target) + shifted(pieces.join(''), column, target)),
  ];
}

/** One entry, which begins at `column`, with another key and value. */
function remade(
  block: string,
  column: number,
  { segment, node }: Entry,
  habits: Habits,
  splicer: Splicer,
): string {
  const name = typeof segment === 'string' ? segment : undefined;
  const anew = (/^(?:#.*\n *)*/.exec(block)?.[0] ?? '') + entryText(name, node, column, habits);
  const text = `${' '.repeat(column)}${block}\n`;
  const read = composeYaml(text);
  const own = 'root' in read ? read.root.node.entries[0] : undefined;
  if ('error' in read || !own || own.node.height > 0 || node.height > 0) return anew;

  const [from, nameEnd] = [read.root.start + own.start, read.root.start + own.nameEnd];
  const to = typeof own.segment === 'number' ? nameEnd : text.indexOf(':', nameEnd) + 1;
  const lead = splice(from, to, name === undefined ? '-' : `${keyText(name, '', false, habits)}:`);
  try {
    const steps = splicer({ ...read.root, text }, { op: 'set', path: [own.segment], value: node.value });
    return [...steps, lead].reduce(applySplice, text).slice(column, -1);
  } catch (error) {
    if (error instanceof Refusal) return anew;
    throw error;
  }
}
