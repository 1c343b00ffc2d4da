import { anyOf } from '../../../core/text/any-of.ts';
import { cleanLines } from './clean.ts';
import { longestMatch, type Line, type Role } from './line.ts';
import { hasKnownName, mentionOf } from './paths.ts';
import { recognize } from './recognize.ts';

const writtenShapes: readonly RegExp[] = [
  // A heading, a label or a list item
  /^(?:#{2,6} |# \p{Lu}|\*\*\p{L}|(?:[-*]|\d+\.) [\p{L}`[]|<\/?(?:details|summary|!--))/u,
  /^(?:Steps|Environment|Versions?|Notes?|Workaround|Context|Reproduction):$/,
  // A sentence, a short title, or text in a script without spaces
  /^[\p{L}`][^\s:=]*(?: \S+){0,3}?(?: [\p{L}'’]+,?){2}/u,
  /^\p{Lu}[\p{L}'’,]*(?: [\p{L}'’,]+)+[.:]?$|^[\p{L}' ]+[?!]$/u,
  /^\S.*[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/u,
];
/** Output that has the shape of a sentence, a heading or a list item. */
const toolSentences = anyOf(
  // Jest and TAP
  /A worker process has failed|Jest did not exit|Force exiting Jest|- (?:Expected|Received|Snapshot)|# Subtest/,
  // Python's chained exceptions
  /During handling of|The above exception/,
  // A panic in a Go terminal program, Node.js, and React's error overlay
  /Caught panic:|Restoring terminal|Require stack:|View compiled/,
);
const printedSentence = new RegExp(`^${toolSentences}`);

/** True for a line that a person wrote, as far as its shape tells. That includes an item of a list of files. */
function isWritten(text: string): boolean {
  const line = text.slice(0, longestMatch);
  if (printedSentence.test(line)) return false;
  const [, path = ''] = /^([^\s:]+)(?:$|(?::[\d-]+)? [—–-] )/.exec(line) ?? [];
  return hasKnownName(path) || writtenShapes.some((shape) => shape.test(line));
}

/** Node.js above an uncaught error, and a bundler's overlay, print a location on a line of its own. */
function asDetail({ text }: Line): Line {
  const [, path = '', line, lastLine] =
    /^(\S+?):(\d+)(?::\d+|-(\d+))?$/.exec(text.slice(0, longestMatch)) ?? [];
  return { text, role: 'detail', mention: mentionOf('frame', path, 'Named in the output', line, lastLine) };
}

const selfContained: ReadonlySet<Role> = new Set(['frame', 'diff', 'listing', 'diagnostic']);

const reporting: ReadonlySet<Role> = new Set(['failure', 'message', 'frame', 'diagnostic']);

/** True if the output above may have ended, so that a sentence under it is the author's. */
function mayEndOutput({ role, text }: Line): boolean {
  return (
    selfContained.has(role) || /^[-=]*$/.test(text) || (role === 'command' && /^[a-z][\w .:/-]*$/.test(text))
  );
}

/** Outside a code block, output goes on until someone writes again. What precedes it is output too, if nobody wrote it. */
function markDetails(lines: readonly Line[]): Line[] {
  const first = lines.findIndex(({ role }) => role !== 'prose');
  const hasAuthor = first > 0 && lines.slice(0, first).some(({ text }) => isWritten(text));
  let isOutput = first > 0 && !hasAuthor;
  return lines.map((line, index) => {
    const above = lines[index - 1];
    if (line.role !== 'prose') isOutput = true;
    else if (isOutput && above && isWritten(line.text)) {
      const followsQuotedError = hasAuthor && above.role === 'message' && /^\p{Lu}.*[.?!]$/u.test(line.text);
      isOutput = !followsQuotedError && !mayEndOutput(above) && !/^(?:##|<)/.test(line.text);
    }
    return isOutput && line.role === 'prose' ? asDetail(line) : line;
  });
}

/** A code block holds output, or else code that belongs to the prose. One marked as source needs firmer evidence. */
function markBlock(block: readonly Line[], isClosed: boolean): Line[] {
  const [opening, ...rest] = block;
  const language = /\w+/.exec(opening?.text ?? '')?.[0] ?? '';
  const isSource = !/^(?:|te?xt|log|console|shell|sh|bash|zsh|output|diff|patch)$/i.test(language);
  const isOutput = isSource
    ? rest[0]?.role === 'message' || rest.some(({ role }) => selfContained.has(role))
    : rest.some(({ role }) => role !== 'prose' && role !== 'command');
  if (!isOutput) return block.map(({ text, role }) => ({ text, role: role === 'command' ? role : 'code' }));
  // A diff, a listing or the output that was expected reports no error, and is a part of what the author says.
  if (!rest.some(({ role }) => reporting.has(role)))
    return block.map((line) => ({ ...line, role: line.role === 'command' ? line.role : 'code' }));
  return block.map((line, index) => {
    if (index === 0 || (isClosed && index === rest.length)) return { text: '', role: 'noise' };
    return line.role === 'prose' ? asDetail(line) : line;
  });
}

/** The cleaned lines of a text, each with its role. */
export function scan(text: string): Line[] {
  const parts: Line[][] = [];
  let part: Line[] = [];
  let fence: string | undefined;
  for (const line of recognize(cleanLines(text))) {
    const [, marks, info] =
      (line.role !== 'diff' && /^ {0,3}(`{3,}(?!`)|~{3,}(?!~))([^`~^]*)$/.exec(line.text)) || [];
    if (fence === undefined && marks !== undefined) {
      parts.push(markDetails(part));
      [part, fence] = [[line], marks];
    } else if (fence !== undefined && marks?.startsWith(fence) && info === '') {
      parts.push(markBlock([...part, line], true));
      [part, fence] = [[], undefined];
    } else part.push(line);
  }
  parts.push(fence === undefined ? markDetails(part) : markBlock(part, false));
  return parts.flat();
}
