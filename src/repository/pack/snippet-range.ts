import type { LineRange } from '../../contracts/pack/ranges.ts';
import { anyOf } from '../../core/text/any-of.ts';

/** The longest definition that is quoted whole. */
const maxBlockLines = 60;
/** The most lines that are quoted of a range that was given. */
const maxLines = 120;
/** How far a snippet reaches to each side of a line that is in no definition of a useful size. */
const reach = 10;
/** What git shows on each side of a change. */
const contextLines = 3;

/** A line that goes on with the statement above it at the same indentation, such as `} else {` or `): void {`. */
const continuation = /^\s*(?:[)\]}{]|(?:end|else|elif|elsif|except|finally|rescue|ensure|where)\b)/;
/** A comment, a decorator or an attribute. */
const preamble = /^\s*(?:\/\/|\/\*|\*[\s/]|\*$|#|@)/;
const control =
  /^\s*(?:if|for|foreach|while|switch|match|try|with|do|loop|return|await|using|synchronized|case|select)\b/;
const namedFunction = /\b(?:def|fn|fun)\s|\b(?:function\*?|func)\s+[\w$(]/;
const testCase = /^\s*(?:it|test)\b[.( ]/;
const signatureWithBrace = /^\s*(?:[\w$<>[\],?*&:]+\s+)*[\w$#]+\s*\([^'"`]*\)[^=;]*\{\s*$/;
const methodWithModifier = /^\s*(?:public|private|protected)\s[^=]*\(/;
/** A callback is not a definition, since it means little without its caller. */
const definition = new RegExp(anyOf(namedFunction, testCase, signatureWithBrace, methodWithModifier));

/** Indexes into a file's lines, both included. */
interface Block {
  readonly start: number;
  readonly end: number;
}

function isBlank(line: string | undefined): boolean {
  return line === undefined || line.trim() === '';
}

function indentOf(line: string | undefined): number {
  return isBlank(line) ? Infinity : (line ?? '').search(/\S/);
}

/** The statement that a line starts or continues, with all that is indented under it. */
function blockAt(lines: readonly string[], index: number): Block {
  const indent = indentOf(lines[index]);
  const isInside = (at: number): boolean =>
    indentOf(lines[at]) > indent || (indentOf(lines[at]) === indent && continuation.test(lines[at] ?? ''));
  let [start, end] = [index, index];
  while (start > 0 && isInside(start)) start -= 1;
  for (let at = index + 1; at < lines.length && isInside(at); at += 1) if (!isBlank(lines[at])) end = at;
  return { start, end };
}

function parentOf(lines: readonly string[], { start }: Block): Block | undefined {
  const indent = indentOf(lines[start]);
  for (let at = start - 1; at >= 0; at -= 1) if (indentOf(lines[at]) < indent) return blockAt(lines, at);
  return undefined;
}

function isDefinition(line: string = ''): boolean {
  return line.length < 200 && !control.test(line) && !preamble.test(line) && definition.test(line);
}

/** The lines near one, cut at the farthest empty line on each side. */
function windowAt(lines: readonly string[], index: number): Block {
  const [low, high] = [Math.max(0, index - reach), Math.min(lines.length - 1, index + reach)];
  let [start, end] = [low, high];
  while (start > 0 && start <= index && !isBlank(lines[start - 1])) start += 1;
  while (end >= index && !isBlank(lines[end + 1])) end -= 1;
  return { start: start > index ? low : start, end: end < index ? high : end };
}

/** The definition or top-level statement that holds a line, if it is short enough, or else the lines near it. */
function surroundings(lines: readonly string[], index: number): Block {
  let block = isBlank(lines[index]) ? undefined : blockAt(lines, index);
  while (block && block.end - block.start < maxBlockLines) {
    const parent = isDefinition(lines[block.start]) ? undefined : parentOf(lines, block);
    if (!parent) {
      if (block.start === block.end) break;
      let { start } = block;
      while (block.start - start < reach && preamble.test(lines[start - 1] ?? '')) start -= 1;
      return { start, end: block.end };
    }
    block = parent;
  }
  return windowAt(lines, index);
}

/** The lines to quote for a frame or a hunk, found by indentation. The range must start inside the file. */
export function snippetRange(lines: readonly string[], { first, last }: LineRange): LineRange {
  let [start, end] = [first - 1, Math.min(last, lines.length, first + maxLines - 1) - 1];
  while (start < end && isBlank(lines[start])) start += 1;
  while (start < end && isBlank(lines[end])) end -= 1;
  // A hunk's context lines often reach into the next definition, which should not be quoted whole for that.
  const margin = last - first >= 2 * contextLines ? Math.min(contextLines, (end - start) >> 1) : 0;
  const [above, below] = [surroundings(lines, start + margin), surroundings(lines, end - margin)];
  const wide = { start: Math.min(start, above.start, below.start), end: Math.max(end, above.end, below.end) };
  if (wide.end - wide.start < maxLines) ({ start, end } = wide);
  while (start < first - 1 && isBlank(lines[start])) start += 1;
  return { first: start + 1, last: end + 1 };
}
