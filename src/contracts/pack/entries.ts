import { textOf, type ValueObject } from '../../core/document/value.ts';
import { filesInLine, looksLikePath } from './path-line.ts';

const listMarker = /^\s*(?:\d{1,3}[.)]\s+|[-+*]\s+|[•・]\s*)/;
/** A code fence, a horizontal rule, or the heading of the pack's own list. */
const markupOnly = /^(?:(?:```|~~~)\S*|[-*_=]+|## relevant_files)$/;

const endsInColon = /[:：]\**$/;

/** Lines in which a tool puts other words before the path, and how to write each with the path first. */
const toolFormats: readonly (readonly [RegExp, string])[] = [
  // git status, in its short and its long form
  [/^([ADM](?=\s\s|\t)|[AM]?M|D|\?\?|modified|new file|deleted):?\s+(\S*[./]\S*)$/, '$2 — $1'],
  // Stack traces of JavaScript and of Python
  [/^at (?:([^()]+) \()?(\S+:\d+):\d+\)?$/, '$2 — $1'],
  [/^File "([^"]+)", line (\d+)(?:, (.*))?$/, '`$1:$2` — $3'],
  // The TypeScript compiler
  [/^([^\s(]+)\((\d+),\d+\): /, '$1:$2 — '],
];

interface PastedLine {
  text: string;
  readonly isItem: boolean;
}

function startsWithPath(line: string): boolean {
  return looksLikePath(textOf(filesInLine(line)[0], 'path'));
}

/** Several words, of which the first is no path and neither is the whole. */
function isProse(line: string): boolean {
  return /^[^\s./\\`"]+\s/.test(line) && !startsWithPath(line) && !isPathWithSpaces(line);
}

/** The lines without their markup. Prose that is indented under a list item is the rest of that item. */
function pastedLines(source: string): PastedLine[] {
  const lines: PastedLine[] = [];
  for (const written of source.split(/\r\n?|\n/)) {
    const line = written.replace(listMarker, '').trim();
    if (line === '' || markupOnly.test(line)) continue;
    const format = toolFormats.find(([pattern]) => pattern.test(line));
    const text = format ? line.replace(...format) : line;
    const [above, isItem] = [lines.at(-1), listMarker.test(written)];
    if (above?.isItem && !isItem && /^\s/.test(written) && isProse(text) && !endsInColon.test(text))
      above.text += ` ${text}`;
    else lines.push({ text, isItem });
  }
  return lines;
}

/**
 * The files in pasted lines such as `src/a.ts:10-40`, as the pack's own Markdown, a search or a stack trace writes
 * them. A heading or a lead-in such as "Read only:" becomes part of the reason of each file under it.
 */
export function filesIn(text: string): ValueObject[] {
  const lines = pastedLines(text);
  let leadIns: string[] = [];
  let leadInsUsed = false;
  return lines.flatMap(({ text: line, isItem }, index) => {
    const isPathFirst = startsWithPath(line);
    const isLeadIn =
      /^#{1,6} /.test(line) ||
      (endsInColon.test(line) && !isPathFirst) ||
      (!isItem && lines[index + 1]?.isItem === true && isProse(line));
    if (isLeadIn && index < lines.length - 1) {
      if (leadInsUsed) [leadIns, leadInsUsed] = [[], false];
      leadIns.push(line.replace(/^#+ +|^\*\*|(?:\*\*)?[:：]?(?:\*\*)?$/g, ''));
      return [];
    }
    leadInsUsed = true;
    return filesInLine(!isPathFirst && isPathWithSpaces(line) ? `\`${line}\`` : line).map((file) => {
      const reason = [...leadIns, textOf(file, 'reason')].filter(Boolean).join(': ');
      return reason ? { ...file, reason } : file;
    });
  });
}

/** "docs/My Notes.md" is one path, and not a path with a reason. */
function isPathWithSpaces(line: string): boolean {
  return /^[^`]+\.\w{1,8}(?::\d+(?:-\d+)?)?$/.test(line) && !/\s(?:—|--?)\s|[:,]\s|：/.test(line);
}
