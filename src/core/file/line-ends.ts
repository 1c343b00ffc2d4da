import { diffArrays } from 'diff';
import { mostCommon } from '../collections/most-common.ts';

const lineEnd = /\r\n|\r|\n/g;

/** Past this many changed lines, matching them up costs more than their line ends are worth. */
const maxChangedLines = 2000;

export interface LineEnds {
  /** The most common line end, which new lines get. */
  readonly usual: string;
  /** The original text, kept only when its line ends are mixed. */
  readonly mixed?: string;
}

export function toLf(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export function lineEndsOf(text: string): LineEnds {
  if (!text.includes('\r')) return { usual: '\n' };
  const ends = text.match(lineEnd) ?? [];
  const { item: usual = '\n', count } = mostCommon(ends) ?? {};
  return count === ends.length ? { usual } : { usual, mixed: text };
}

/** Restores a file's line ends in LF text. If they were mixed, each remaining line gets the one that it had. */
export function restoreLineEnds(text: string, { usual, mixed }: LineEnds): string {
  const lines = text.split('\n');
  const parts = mixed && diffArrays(mixed.split(lineEnd), lines, { maxEditLength: maxChangedLines });
  if (!parts) return lines.join(usual);
  const oldEnds = mixed.match(lineEnd) ?? [];
  const ends: string[] = [];
  let oldLine = 0;
  let replaced: string[] = [];
  for (const { added, removed, count } of parts) {
    // A changed line shows as removed and then added, and keeps the end that it had.
    const own = added ? replaced : oldEnds.slice(oldLine, oldLine + count);
    if (!added) oldLine += count;
    replaced = removed ? own : [];
    if (!removed) for (let line = 0; line < count; line += 1) ends.push(own[line] ?? usual);
  }
  return lines
    .map((line, index) => (index < lines.length - 1 ? line + (ends[index] ?? usual) : line))
    .join('');
}
