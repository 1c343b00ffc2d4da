import { Refusal } from '../edit.ts';
import { lineEndAt } from '../lines.ts';
import { parentOf, type Path } from '../path.ts';
import { splice, type Splice } from '../splice.ts';
import type { Parsed } from '../syntax.ts';
import { indexOfEntry, locate, rangeOf, type Entry, type Placed } from '../tree.ts';
import { isFlow, valueOfEntry, type Habits } from './layout.ts';
import type { Written } from './print.ts';
import { isBlockStyle } from './scalars.ts';

/** An entry that exists, and what is around it. */
export interface Spot {
  readonly text: string;
  readonly habits: Habits;
  readonly container: Placed;
  readonly entry: Entry;
  /** True anywhere inside brackets or braces. */
  readonly inFlow: boolean;
}

export function spotAt(parsed: Parsed, path: Path, habits: Habits): Spot {
  const container = locate(parsed, parentOf(path));
  const entry = container?.node.entries[indexOfEntry(container.node, path.at(-1) ?? '')];
  if (!container || !entry) throw new Refusal('The document has nothing at that place.');
  return { text: parsed.text, habits, container, entry, inFlow: isInFlow(parsed, parentOf(path)) };
}

export function isInFlow(parsed: Parsed, path: Path): boolean {
  const placed = locate(parsed, path);
  return (
    (placed !== undefined && isFlow(parsed.text, placed)) ||
    (path.length > 0 && isInFlow(parsed, parentOf(path)))
  );
}

/** Puts a written value in the place of an entry's own. A comment on the entry's first line stays on that line. */
export function replacing({ text, container, entry }: Spot, { head, body }: Written): Splice[] {
  const old = valueOfEntry(container, entry);
  const { from, to } = rangeOf(old);
  const nameEnd = container.start + entry.nameEnd;
  const mark = container.node.kind === 'array' ? nameEnd : text.indexOf(':', nameEnd) + 1;
  const firstLineEnd = lineEndAt(text, mark);

  if (from > firstLineEnd) {
    // The old value is wholly below its key. An anchor on the key's line must stay in front of the value.
    const afterAnchor = mark + (/^(?: +[&!]\S*)*/.exec(text.slice(mark, firstLineEnd))?.[0].length ?? 0);
    return [
      splice(firstLineEnd, lineEndAt(text, to), body),
      splice(afterAnchor, afterAnchor, head && ` ${head}`),
    ];
  }
  const { style = '' } = old.node;
  const ownEnd = isBlockStyle(style) ? from + style.length : to;
  const lead = mark + text.slice(mark, from).trimEnd().length;
  const spaced =
    from < to && head !== ''
      ? splice(from, ownEnd, head)
      : splice(lead, from < to ? ownEnd : lead, head && ` ${head}`);
  const rest = lineEndAt(text, ownEnd);
  return [splice(rest, Math.max(rest, to), body), spaced];
}
