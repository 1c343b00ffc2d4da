import { commandIn } from './commands.ts';
import { readDiff } from './diff.ts';
import { readFrame } from './frames.ts';
import { longestMatch, type Line, type Reading } from './line.ts';
import { readLocation, readStatus, readUnderHeading, statusReading } from './locations.ts';
import { hasKnownName } from './paths.ts';
import { isNoise, readFailure } from './runners.ts';

/** Maven's level, and the marks of a quotation or of bold text that an issue puts around output. */
const decoration = /^(?:\[(?:ERROR|WARNING)\] *|(?:> ?)+ *|\*\*)|\*\*$/g;

/** The part of a line that patterns are matched against. */
function matchable(text: string): string {
  return text.slice(0, longestMatch).trim().replace(decoration, '');
}

/** Reads a line that shows by itself, or with the line above, which tool printed it. */
function readLine(text: string, above: string): Reading | undefined {
  if (text === '') return undefined;
  const start = text.slice(0, longestMatch);
  const line = matchable(text);
  if (commandIn(start.trim()) !== undefined) return { role: 'command' };
  if (isNoise(line) || isNoise(start)) return { role: 'noise' };
  return (
    readFrame(line, above) ??
    readFailure(line) ??
    readStatus(start) ??
    readLocation(line, above) ??
    (/^\[(?:ERROR|WARNING)\]/.test(start) ? { role: 'detail' } : undefined)
  );
}

/** Jest's console output and pytest's warnings name files, but are not failures. If a line starts one, returns the pattern that ends it. */
function endOfAside(text: string): RegExp | undefined {
  if (/^ {2}console\.(?:log|info|debug|warn)$/.test(text)) return /^ {0,3}\S/;
  return /^={3,} warnings summary /.test(text) ? /^(?:={3}|-- Docs|```|\d+ (?:passed|failed))/ : undefined;
}

/** A run of output in which indented lines have a meaning of their own. */
type Section = 'untracked' | 'mocha' | 'commit';

/** The section that the next line is in. `line` is the `matchable` form of `text`. */
function sectionAfter(section: Section | undefined, text: string, line: string): Section | undefined {
  if (line === 'Untracked files:') return 'untracked';
  if (text.startsWith('Date:   ')) return 'commit';
  if (/^\d+ failing$/.test(line)) return 'mocha';
  return section === 'untracked' && !/^\s/.test(text) ? undefined : section;
}

/** Reads an untracked file of `git status`, or a failure in Mocha's list. */
function readInSection(section: Section | undefined, text: string, below: string = ''): Reading | undefined {
  if (section === 'untracked' && /^\s/.test(text)) return statusReading('untracked', matchable(text));
  if (section !== 'mocha' || !/^\s+\d+\) /.test(text)) return undefined;
  // Mocha puts the suite on the numbered line, and the test on the next.
  const suite = matchable(text).replace(/^\d+\) |:$/g, '');
  const title = /^(.*):$/.exec(matchable(below))?.[1];
  return { role: 'failure', test: [suite, title].filter(Boolean).join(' ') };
}

/** True if a line that looked like prose is the message of the trace, or of the compiler's warning, that starts below it. */
function isMessageAbove(above: string, text: string, reading: Reading | undefined): boolean {
  const isFrame = reading?.role === 'frame' && /^\s+at /.test(text);
  if (isFrame && /(?:error|exception)\b.*[^:]$/i.test(matchable(above))) return true;
  // React's component stack starts with elements that have no location, such as "at div".
  if (matchable(above).startsWith('Warning: ') && /^\s+at \S+(?:$| \()/.test(text)) return true;
  return /^warning(?:\[\w+\])?: /.test(above) && matchable(text).startsWith('--> ');
}

/** Gives a role to each line that a tool printed. The rest is `prose` for now. */
export function recognize(texts: readonly string[]): Line[] {
  const lines: Line[] = [];
  let heading: { readonly path: string; readonly index: number } | undefined;
  let section: Section | undefined;
  let isInTraceback = false;
  let asideEnd: RegExp | undefined;
  while (lines.length < texts.length) {
    const diff = readDiff(texts, lines.length);
    for (const line of diff) lines.push(line);
    if (diff.length > 0) continue;

    const printed = texts[lines.length] ?? '';
    if (asideEnd && !asideEnd.test(printed)) {
      lines.push({ text: printed, role: 'detail' });
      continue;
    }
    asideEnd = endOfAside(printed);
    // Git indents a commit's message.
    if (section === 'commit' && /^\S/.test(printed)) section = undefined;
    const text = section === 'commit' ? printed.replace(/^ {4}/, '') : printed;
    const line = matchable(text);
    const underHeading = heading && readUnderHeading(line, heading.path);
    if (heading && underHeading) lines[heading.index] = { text: heading.path, role: underHeading.role };
    let reading =
      underHeading ??
      readLine(text, matchable(texts[lines.length - 1] ?? '')) ??
      readInSection(section, text, texts[lines.length + 1]);
    const above = lines.at(-1);
    if (above?.role === 'prose' && isMessageAbove(above.text, text, reading))
      lines[lines.length - 1] = { text: above.text, role: 'message' };

    // The last line of a Python traceback is the error, whatever its class is called.
    if (isInTraceback && /^\S/.test(text) && !reading && /^[A-Za-z_][\w.]*(?:: |$)/.test(line))
      reading = { role: 'message' };
    isInTraceback = reading?.role === 'frame' ? line.startsWith('File "') : isInTraceback && /^\s/.test(text);

    section = sectionAfter(section, text, line);
    if (!reading && /^(?:\S+|(?:\/|[A-Z]:\\).*)$/.test(text.slice(0, longestMatch)) && hasKnownName(line))
      heading = { path: line, index: lines.length };
    else if (!underHeading && !/^(?:\d+-|--$)/.test(line)) heading = undefined;
    lines.push({ text, ...(reading ?? { role: 'prose' }) });
  }
  return lines;
}
