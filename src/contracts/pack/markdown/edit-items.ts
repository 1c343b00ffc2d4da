import { landingOf, type Edit } from '../../../core/edit.ts';
import { detach, splice, type Splice } from '../../../core/splice.ts';
import type { Value } from '../../../core/value.ts';
import { gapIn, placeholders, printItem } from './print.ts';
import type { Item, ReadSection } from './read.ts';

/** An empty last item would be trimmed away with its section's end, so an unread dash follows it. */
const guard = '\n-';

/** Splices that change one item of a list and leave the text of the others. `list` is the list as it should be. */
export function itemSplices(
  text: string,
  section: ReadSection,
  items: readonly Item[],
  edit: Edit,
  list: readonly Value[],
): Splice[] {
  const { name, heading, body } = section;
  const index = Number(edit.path[1]);
  const sample = items[0] && text.slice(items[0].from, items[0].from + 2);
  const bulleted = sample === '- ' || sample === '* ';
  const gap = name === 'observed_errors' && bulleted ? '\n' : gapIn(name);
  const endOf = ({ to }: Item): number =>
    text.startsWith(`${guard}\n`, to) || text.slice(to) === guard ? to + guard.length : to;

  function written(at: number): string {
    const value = list[at] ?? '';
    const printed = printItem(name === 'observed_errors' && bulleted ? 'constraints' : name, value);
    return bulleted ? printed.replace(/^(?:###|-) /, sample) : printed;
  }

  function insertion(at: number, words: string): Splice {
    const [next, last] = [items[at], body.at(-1)];
    if (next) return splice(next.from, next.from, words + gap);
    const final = words.trim().length === 1 ? words + guard : words;
    if (!last) return splice(heading.to, heading.to, `\n${final}`);
    if (last.text === placeholders[name] || last.text === '-') return splice(last.from, last.to, final);
    return splice(last.to, last.to, gap + final);
  }

  function removal(at: number): Splice[] {
    const item = items[at];
    if (!item) return [];
    const end = endOf(item);
    const alone = item.from === body[0]?.from && end === body.at(-1)?.to;
    if (alone)
      return [placeholders[name] ? splice(item.from, end, placeholders[name]) : splice(heading.to, end, '')];
    const following = body.find((line) => line.from > end && line.text.trim() !== '');
    if (following) return [splice(item.from, following.from, '')];
    const before = items[at - 1];
    const cut = body.findLast((line) => line.to < item.from && line.text.trim() !== '')?.to ?? heading.to;
    return [splice(cut, end, before?.to === cut && before.value.node.value === '' ? guard : '')];
  }

  const own = items[index];
  if (own && (edit.path.length > 2 || edit.op === 'set')) {
    const words = written(index);
    // The consumer reads nothing between a snippet's heading and its fence, and rewriting would take that along.
    const whole =
      own.lines.every((line, at) => at === 0 || text.slice(own.lines[at - 1]?.to, line.from).trim() === '') &&
      !own.unread?.text;
    return whole
      ? [
          splice(
            own.from,
            endOf(own),
            index === items.length - 1 && words.trim().length === 1 ? words + guard : words,
          ),
        ]
      : [];
  }
  if (edit.op === 'remove') return removal(index);
  const source =
    'from' in edit && edit.from.length === 2 && edit.from[0] === name
      ? items[Number(edit.from[1])]
      : undefined;
  const landing = edit.op === 'move' ? Number(landingOf(edit)[1]) : index;
  const added = insertion(index, source ? detach(text.slice(source.from, source.to)) : written(landing));
  const removed = edit.op === 'move' && source ? removal(items.indexOf(source)) : [];
  return [added, ...removed].toSorted((a, b) => b.from - a.from);
}
