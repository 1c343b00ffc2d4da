import type { Range } from '../../../core/document/splice.ts';
import { joined, part, trimmed, type Line } from './sections.ts';

/** A list item: its own line, and the indented bullets that are joined to it. */
export interface Bullet extends Range {
  readonly lines: readonly Line[];
  /**
   * The text that is read. Only its start offset is reliable, because joined lines are not adjacent in the
   * source.
   */
  readonly words: Line;
  /** The part of each line that is in `words`. */
  readonly pieces: readonly Line[];
}

export interface Fence extends Range {
  readonly lines: readonly Line[];
  readonly info: Line;
  readonly content: Line;
}

export function bulletsIn(body: readonly Line[]): Bullet[] {
  const groups: Line[][] = [];
  for (const line of body) {
    if (/^[-*] /.test(line.text)) groups.push([line]);
    else if (/^\s+[-*] /.test(line.text)) groups.at(-1)?.push(line);
  }
  return groups.flatMap((lines) => {
    const pieces = lines.map((line, index) => {
      const item = index === 0 ? line : trimmed(line);
      // Skip the marker and its space. An empty nested bullet has lost the space to trimming.
      return trimmed(part(item, Math.min(2, item.text.length)));
    });
    const [first, head, last] = [pieces[0], lines[0], lines.at(-1)];
    if (!first || !head || !last) return [];
    const words = {
      ...first,
      text: pieces.map(({ text }) => text).join(' '),
      to: pieces.at(-1)?.to ?? first.to,
    };
    return { from: head.from, to: last.to, lines, words, pieces };
  });
}

/**
 * The fenced blocks whose content is read. This is looser than the rule by which fences hide headings:
 * any line that ends in the opening mark closes the block, and failing that a shorter mark is tried.
 */
export function fencesIn(body: readonly Line[]): Fence[] {
  const fences: Fence[] = [];
  const endings = body.map(({ text }) => endingOf(text));
  /** For each fence character and line, the longest run that ends that line or a later one. */
  const longestAhead = new Map(['`', '~'].map((character) => [character, body.map(() => 0)]));
  for (const [character, longest] of longestAhead) {
    for (let at = body.length - 1; at >= 0; at -= 1) {
      const ending = endings[at];
      longest[at] = Math.max(longest[at + 1] ?? 0, ending?.character === character ? ending.length : 0);
    }
  }

  for (let at = 0; at < body.length; at += 1) {
    const opener = body[at];
    const [, indent = '', run = ''] = /^( *)(`{3,}|~{3,})/.exec(opener?.text ?? '') ?? [];
    const length = Math.min(run.length, longestAhead.get(run.charAt(0))?.[at + 1] ?? 0);
    if (!opener || length < 3) continue;
    const first = at + 1;
    do at += 1;
    while (endings[at]?.character !== run.charAt(0) || (endings[at]?.length ?? 0) < length);
    const inside = body.slice(first, at + 1);
    const closer = inside.at(-1) ?? opener;
    const lastWords = withoutEndSpaces(closer.text.slice(0, (endings[at]?.end ?? 0) - length));
    const lines = [...inside.slice(0, -1), ...(lastWords === '' ? [] : [part(closer, 0, lastWords.length)])];
    // One empty last line is not read either.
    if (lines.at(-1)?.text === '') lines.pop();
    const content = {
      text: joined(lines),
      from: opener.to + 1,
      to: lines.at(-1)?.to ?? opener.to + 1,
      fenced: true,
    };
    fences.push({
      from: opener.from,
      to: closer.to,
      lines: [opener, ...inside],
      info: trimmed(part(opener, indent.length + length)),
      content,
    });
  }
  return fences;
}

/** Returns the run of one character that ends a line, ignoring trailing spaces and tabs. */
function endingOf(text: string): {
  readonly character: string;
  readonly length: number;
  readonly end: number;
} {
  let end = text.length;
  while (text[end - 1] === ' ' || text[end - 1] === '\t') end -= 1;
  const character = text.charAt(end - 1);
  let start = end;
  while (start > 0 && text[start - 1] === character) start -= 1;
  return { character, length: end - start, end };
}

function withoutEndSpaces(text: string): string {
  let end = text.length;
  while (text[end - 1] === ' ') end -= 1;
  return text.slice(0, end);
}
