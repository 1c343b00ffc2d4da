import type { Subject } from '../../../contracts/rule-file/checks/subject.ts';
import { oncePer } from '../../../core/collections/memo.ts';
import type { Range } from '../../../core/document/splice.ts';

/** Shorter lines recur by chance. */
const minLength = 24;

/** A file's lines of prose and rules, without their list markers and spacing, each with where it first stands. */
export const linesOf = oncePer(({ text, parts }: Subject): ReadonlyMap<string, Range> => {
  const lines = new Map<string, Range>();
  for (const { kind, from, to } of parts) {
    if (kind === 'heading' || kind === 'html' || kind === 'code') continue;
    for (const { 0: line, index } of text.slice(from, to).matchAll(/\S.*/g)) {
      const words = line.trim().replace(/\s+/g, ' ');
      if (words.length >= minLength && /\p{L}/u.test(words) && !lines.has(words))
        lines.set(words, { from: from + index, to: from + index + line.length });
    }
  }
  return lines;
});

/** The lines of a file that another has too. */
export function sharedLines(file: Subject, other: Subject): Range[] {
  const theirs = linesOf(other);
  return [...linesOf(file)].filter(([line]) => theirs.has(line)).map(([, range]) => range);
}
