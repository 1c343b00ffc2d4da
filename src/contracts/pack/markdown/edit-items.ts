import { landingOf, type Edit } from '../../../core/edit.ts';
import { lineEndAt } from '../../../core/lines.ts';
import { splice, type Splice } from '../../../core/splice.ts';
import type { Value } from '../../../core/value.ts';
import { isKeeper } from './keeper.ts';
import { gapIn, placeholders, printItem } from './print.ts';
import type { Item, ReadSection } from './read.ts';
import { isBlank } from './sections.ts';
import { wholeEnd } from './unread.ts';

/** Splices that change one item of a list and leave the text of the others. `list` is the list as it should be. */
export function itemSplices(
  text: string,
  section: ReadSection,
  items: readonly Item[],
  edit: Edit,
  list: readonly Value[],
): Splice[] {
  const { name, heading } = section;
  const body = section.body.filter((line) => !isKeeper(line) && !isBlank(line));
  const index = Number(edit.path[1]);
  const sample = items[0] && text.slice(items[0].from, items[0].from + 2);
  const bulleted = sample === '- ' || sample === '* ';
  const gap = name === 'observed_errors' && bulleted ? '\n' : gapIn(name);
  const endOf = (item: Item): number => lineEndAt(text, wholeEnd(section, item));

  function written(at: number): string {
    const value = list[at] ?? '';
    const printed = printItem(name === 'observed_errors' && bulleted ? 'constraints' : name, value);
    return bulleted ? printed.replace(/^(?:###|-) /, sample) : printed;
  }

  function insertion(at: number, words: string): Splice {
    const [next, last] = [items[at], body.at(-1)];
    if (next) return splice(next.from, next.from, words + gap);
    if (!last) return splice(heading.to, heading.to, `\n${words}`);
    const end = lineEndAt(text, last.to);
    const standsIn = [placeholders[name], '-', '*'].includes(last.text);
    return standsIn ? splice(last.from, end, words) : splice(end, end, gap + words);
  }

  function removal(item: Item): Splice {
    const end = endOf(item);
    const following = body.find((line) => line.from > end);
    if (item.from === body[0]?.from && !following && placeholders[name])
      return splice(item.from, end, placeholders[name]);
    const before = body.findLast((line) => line.to < item.from);
    // Other text keeps the blank line before it, or it would seem to wrap from the item above.
    const closesUp = following && (!before || items.some(({ from }) => from === following.from));
    return closesUp
      ? splice(item.from, end + (/^\s*\n/.exec(text.slice(end, following.from))?.[0].length ?? 0), '')
      : splice(lineEndAt(text, text.slice(0, item.from).trimEnd().length), end, '');
  }

  const own = items[index];
  if (own && (edit.path.length > 2 || edit.op === 'set')) {
    // The consumer reads nothing between a snippet's heading and its fence, and rewriting would take that along.
    const whole =
      own.lines.every((line, at) => at === 0 || text.slice(own.lines[at - 1]?.to, line.from).trim() === '') &&
      !own.unread?.text;
    return whole ? [splice(own.from, own.to, written(index))] : [];
  }
  if (edit.op === 'remove') return own ? [removal(own)] : [];
  const source =
    'from' in edit && edit.from.length === 2 && edit.from[0] === name
      ? items[Number(edit.from[1])]
      : undefined;
  const landing = edit.op === 'move' ? Number(landingOf(edit)[1]) : index;
  const added = insertion(index, source ? text.slice(source.from, endOf(source)) : written(landing));
  const removed = edit.op === 'move' && source ? [removal(source)] : [];
  return [added, ...removed].toSorted((a, b) => b.from - a.from || b.to - a.to);
}
