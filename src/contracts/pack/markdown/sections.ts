import type { Range } from '../../../core/document/splice.ts';

/** A line without its line end, or the part of one that counts. */
export interface Line extends Range {
  readonly text: string;
  /** True for a line in a code fence, and for the fence's own two. */
  readonly fenced: boolean;
}

export interface Section {
  readonly name: string;
  readonly heading: Line;
  /** Without its `# ` lines, and trimmed as a whole: the first line loses its indentation. */
  readonly body: readonly Line[];
  /** The end of its last line that is not blank, whether or not that line is read. */
  readonly end: number;
}

/** A pack's text, split as ludi-agent-kit splits it: by a line grammar, not by CommonMark. */
export interface Sections {
  /** Every `# ` line outside a fence. None of them is read. */
  readonly titles: readonly Line[];
  readonly preamble: readonly Line[];
  readonly sections: readonly Section[];
  /** The line that opened a fence which the text ends inside. */
  readonly unclosed: Line | undefined;
}

export function isBlank({ text }: Line): boolean {
  return text.trim() === '';
}

export function part(line: Line, from: number, to: number = line.text.length): Line {
  return { text: line.text.slice(from, to), from: line.from + from, to: line.from + to, fenced: line.fenced };
}

export function trimmed(line: Line): Line {
  const from = line.text.length - line.text.trimStart().length;
  return part(line, from, Math.max(from, line.text.trimEnd().length));
}

/** The lines as they are once their joined text is trimmed. */
export function trimmedLines(lines: readonly Line[]): Line[] {
  const hasText = (line: Line): boolean => !isBlank(line);
  const kept = lines.slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1);
  return kept.map((line, index) => {
    if (index > 0 && index < kept.length - 1) return line;
    const { from, to } = trimmed(line);
    return part(
      line,
      index === 0 ? from - line.from : 0,
      index === kept.length - 1 ? to - line.from : undefined,
    );
  });
}

/** The index of the first range that starts at or after the offset, or the length if none does. They must be in order. */
export function indexFrom(ranges: readonly Range[], offset: number): number {
  let [low, high] = [0, ranges.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((ranges[middle]?.from ?? 0) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function joined(lines: readonly Line[]): string {
  return lines.map(({ text }) => text).join('\n');
}

/** The run of backticks or tildes with which a line opens or closes a fence. */
export function fenceMark(text: string): string | undefined {
  return /^\s*(`{3,}|~{3,})/.exec(text)?.[1];
}

export function sectionsOf(text: string): Sections {
  const titles: Line[] = [];
  const preamble: Line[] = [];
  const started: { readonly heading: Line; readonly lines: Line[]; end: number }[] = [];
  let open: { readonly mark: string; readonly line: Line } | undefined;
  let from = 0;
  for (const words of text.split('\n')) {
    const mark = fenceMark(words);
    const line = {
      text: words,
      from,
      to: from + words.length,
      fenced: open !== undefined || mark !== undefined,
    };
    from = line.to + 1;
    if (mark && !open) open = { mark, line };
    else if (open && mark?.startsWith(open.mark)) open = undefined;

    if (!line.fenced && /^## +\S/.test(words)) started.push({ heading: line, lines: [], end: line.to });
    else if (!line.fenced && words.startsWith('# ')) titles.push(line);
    else (started.at(-1)?.lines ?? preamble).push(line);
    const current = started.at(-1);
    if (current && !isBlank(line)) current.end = line.to;
  }
  const sections = started.map(({ heading, lines, end }) => ({
    name: heading.text.slice(2).trim(),
    heading,
    body: trimmedLines(lines),
    end,
  }));
  return { titles, preamble, sections, unclosed: open?.line };
}
