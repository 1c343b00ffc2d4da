import { diffWordsWithSpace } from 'diff';
import { spliceBetween } from '../../document/splice.ts';

/** A part of a string whose source differs from its value: a line break or an escape. */
export interface Mark {
  /** The offset in the string's value. */
  readonly at: number;
  readonly decoded: string;
  readonly written: string;
}

const flowBreak = /[ \t]*\n[ \t\n]*/.source;
const escape = /\\(?:x..|u.{4}|U.{8}|.)/.source;
const flowMarks: Readonly<Record<string, RegExp>> = {
  '': new RegExp(flowBreak, 'g'),
  "'": new RegExp(`''|${flowBreak}`, 'g'),
  // An escaped line break has no value, so it is grouped with the next character.
  '"': new RegExp(`(?:\\\\\\n[ \\t]*)+(?:${escape}|.)|${escape}|${flowBreak}`, 'g'),
};

/** In a long change, a shorter common run is a coincidence, and does not keep its line breaks. */
const minSharedLength = 8;
const maxWordsChanged = 200;

/** A line break that reads as a space. */
export function isWrap({ decoded, written }: Mark): boolean {
  return decoded === ' ' && /^\s*\n/.test(written);
}

/** Finds the marks in `source`, whose value is `text`. It is the inside of quotes, or a block indented by `indent`. */
export function marksIn(source: string, text: string, style: string, indent: number): Mark[] {
  const marks: Mark[] = [];
  let surplus = 0;
  for (const { 0: written, index } of source.matchAll(
    flowMarks[style] ?? new RegExp(`(?:\\n {0,${indent}})+`, 'g'),
  )) {
    const at = index - surplus;
    const length = /^\s/.test(written)
      ? decodedBreaks(written, text, at, style)
      : /\\U(?!0000)/.test(written)
        ? 2
        : 1;
    surplus += written.length - length;
    // Such a space is escaped only for as long as it ends its line.
    if (written !== '\\ ' || source[index + 2] !== '\n')
      marks.push({ at, decoded: text.slice(at, at + length), written });
  }
  return source.length - surplus === text.length ? marks : [];
}

/** Folding takes one line break from a run. A literal block never folds, nor a folded one beside an indented line. */
function decodedBreaks(written: string, text: string, at: number, style: string): number {
  if (text[at] !== '\n') return 1;
  const breaks = written.split('\n').length - 1;
  return !(style in flowMarks) && text[at + breaks - 1] === '\n' ? breaks : breaks - 1;
}

/** Maps marks from one value to another, dropping those inside the changed parts. */
export function marksAfter(marks: readonly Mark[], before: string, after: string): Mark[] {
  if (marks.length === 0) return [];
  const { from, to, insert } = spliceBetween(before, after);
  const kept = [
    { from: 0, to: from, shift: 0 },
    { from: to, to: before.length, shift: after.length - before.length },
  ];
  // Renaming a parameter changes several parts of a string at once.
  const parts = diffWordsWithSpace(before.slice(from, to), insert, { maxEditLength: maxWordsChanged });
  let [old, now] = [from, from];
  for (const { value, added, removed } of parts ?? []) {
    if (!added && !removed && value.length >= minSharedLength)
      kept.push({ from: old, to: old + value.length, shift: now - old });
    if (!added) old += value.length;
    if (!removed) now += value.length;
  }
  return marks.flatMap((mark) => {
    const range = kept.find((one) => one.from <= mark.at && mark.at + mark.decoded.length <= one.to);
    if (!isWrap(mark)) return range ? { ...mark, at: mark.at + range.shift } : [];
    // Deleting one of two spaces does not join their lines.
    const at = range ? mark.at + range.shift : insert === '' ? from : undefined;
    const space = at === undefined ? undefined : spaceToWrapAt(after, at);
    return space === undefined ? [] : { ...mark, at: space };
  });
}

/** The last of the spaces at an offset, if they stand between words: a line that began with one would read otherwise. */
function spaceToWrapAt(text: string, offset: number): number | undefined {
  let [from, to] = [offset, offset];
  while (text[from - 1] === ' ') from -= 1;
  while (text[to] === ' ') to += 1;
  return from < to && /^[^\n\t]{2}$/.test(text.charAt(from - 1) + text.charAt(to)) ? to - 1 : undefined;
}
