import { textOf, type ValueObject } from '../../core/value.ts';
import { filesInLine, looksLikePath } from './path-line.ts';

const listMarker = /^\s*(?:\d{1,3}[.)]\s+|[-+*]\s+|[•・]\s*)/;
/** A code fence, a horizontal rule, or the heading of the pack's own list. */
const markupOnly = /^(?:(?:```|~~~)\S*|[-*_=]+|## relevant_files)$/;

/**
 * The files in pasted lines such as `src/a.ts:10-40`, as the pack's own Markdown, a search or a stack trace writes
 * them. A heading or a lead-in such as "Read only:" becomes part of the reason of each file under it.
 */
export function filesIn(text: string): ValueObject[] {
  const lines = text
    .split(/\r\n?|\n/)
    .map((line) => line.replace(listMarker, '').trim())
    .filter((line) => line !== '' && !markupOnly.test(line));
  let leadIns: string[] = [];
  let leadInsUsed = false;
  return lines.flatMap((line, index) => {
    const files = filesInLine(line);
    const startsWithPath = looksLikePath(textOf(files[0], 'path'));
    const isLeadIn = /^#{1,6} /.test(line) || (/[:：]\**$/.test(line) && !startsWithPath);
    if (isLeadIn && index < lines.length - 1) {
      if (leadInsUsed) [leadIns, leadInsUsed] = [[], false];
      leadIns.push(line.replace(/^#+ +|^\*\*|(?:\*\*)?[:：]?(?:\*\*)?$/g, ''));
      return [];
    }
    leadInsUsed = true;
    return (!startsWithPath && isPathWithSpaces(line) ? filesInLine(`\`${line}\``) : files).map((file) => {
      const reason = [...leadIns, textOf(file, 'reason')].filter(Boolean).join(': ');
      return reason ? { ...file, reason } : file;
    });
  });
}

/** "docs/My Notes.md" is one path, and not a path with a reason. */
function isPathWithSpaces(line: string): boolean {
  return /^[^`]+\.\w{1,8}(?::\d+(?:-\d+)?)?$/.test(line) && !/\s(?:—|--?)\s|[:,]\s|：/.test(line);
}
