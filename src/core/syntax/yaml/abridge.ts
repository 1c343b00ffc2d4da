import type { Damage } from '../../document/identity.ts';
import { lineEndAt, lineStartAt } from '../../text/lines.ts';
import type { Range } from '../../document/splice.ts';
import type { Parsed } from '../syntax.ts';
import { endOf, type Entry, type PositionedNode } from '../../document/tree.ts';
import type { Kind } from '../../document/value.ts';
import { columnAt, indentBefore, isBlock, valueOfEntry } from './layout.ts';

/** A one-line entry that stands for a run of unchanged entries of a block. */
interface Stub {
  readonly kind: Kind;
  readonly length: number;
  readonly entries: readonly Entry[];
  /** The offset in the changed text that those entries' offsets count from. */
  readonly containerStart: number;
}

/** A changed text in which every run of entries away from the change is replaced by a stub. */
export interface Abridged {
  readonly text: string;
  /** The same parts of the text as they were before the change. */
  readonly before: string;
  /** By their offsets in `text`. */
  readonly stubs: ReadonlyMap<number, Stub>;
  /** The offset of the first stub after the change. An error from there on may be caused by the stub. */
  readonly trustedUpTo: number;
  /** Maps an offset in `text` to the whole changed text. */
  readonly offsetOf: (offset: number) => number;
}

/** Entries of one block, and their text from the first key or dash to the end of the last line. */
interface Run extends Range {
  readonly container: PositionedNode;
  readonly entries: readonly Entry[];
}

/** Shortens a changed text for an incremental parse. `parsed` is the text before the change. */
export function abridge(text: string, parsed: Parsed, damage: Damage): Abridged {
  const old = parsed.text;
  const growth = damage.newTo - damage.oldTo;
  // The next line with content stays, since an error often shows only there.
  const nextContent = /^[ \t]*[^ \t\n#]/gm;
  nextContent.lastIndex = lineEndAt(old, damage.oldTo) + 1;
  const window = { from: damage.from, to: lineEndAt(old, nextContent.exec(old)?.index ?? old.length) };

  const stubs = new Map<number, Stub>();
  const shifts: { readonly from: number; readonly by: number }[] = [];
  let [abridged, before, done, oldDone, trustedUpTo] = ['', '', 0, 0, Infinity];
  for (const { container, entries, from, to } of runsOutside(old, parsed, window)) {
    const shift = from > damage.from ? growth : 0;
    const { kind } = container.node;
    // The parser reads an unclosed quote differently when no such quote follows at all.
    const quotes = ['"', "'"].filter((quote) => from > damage.from && old.slice(from, to).includes(quote));
    const stub = `${kind === 'array' ? '-' : 'x:'} x${quotes.join('')}`;
    abridged += text.slice(done, from + shift);
    before += old.slice(oldDone, from);
    if (from > damage.from) trustedUpTo = Math.min(trustedUpTo, abridged.length);
    stubs.set(abridged.length, {
      kind,
      length: stub.length,
      entries,
      containerStart: container.start + shift,
    });
    abridged += stub;
    [done, oldDone] = [to + shift, to];
    shifts.push({ from: abridged.length, by: done - abridged.length });
  }
  return {
    text: abridged + text.slice(done),
    before: before + old.slice(oldDone),
    stubs,
    trustedUpTo,
    offsetOf: (offset) => offset + (shifts.findLast(({ from }) => from <= offset)?.by ?? 0),
  };
}

/** The runs of entries, at any depth and in the order of the text, that a change within the window cannot touch. */
function runsOutside(text: string, container: PositionedNode, window: Range): Run[] {
  const { node, start } = container;
  const { entries } = node;
  if (!isBlock(text, container)) return [];
  // An entry whose first two characters are intact still starts an entry of the same kind.
  const first = Math.max(
    0,
    entries.findLastIndex((entry) => start + entry.start + 1 < window.from),
  );
  const last = Math.max(
    first,
    entries.findLastIndex((entry) => start + entry.start <= window.to),
  );

  const run = (from: number, to: number): Run[] => {
    const [head, tail, next] = [entries[from], entries[to - 1], entries[to]];
    // A line that starts with a colon is an entry without a key, or the value of an entry above.
    if (!head || !tail || from >= to || head.segment === '' || next?.segment === '') return [];
    // After a dash, an anchor or a "?", the line has structure that a stub would lose.
    if (indentBefore(text, start + head.start)?.length !== columnAt(text, start))
      return from === 0 ? run(1, to) : [];
    const range = { from: start + head.start, to: lineEndAt(text, start + endOf(tail)) };
    const isOutside = range.to < lineStartAt(text, window.from) || range.from > window.to;
    return isOutside ? [{ container, entries: entries.slice(from, to), ...range }] : [];
  };
  const inside = [...new Set([entries[first], entries[last]])].flatMap((entry) =>
    entry ? runsOutside(text, valueOfEntry(container, entry), window) : [],
  );
  return [...run(0, first), ...inside, ...run(last + 1, entries.length)];
}
