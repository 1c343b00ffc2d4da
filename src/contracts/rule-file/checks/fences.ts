import { infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import { splice, type Range } from '../../../core/document/splice.ts';
import { lineEndAt, lineStartAt, positionFinder } from '../../../core/text/lines.ts';
import { closesFence, isUnclosedFence, openingFenceOf } from '../markdown/read-lines.ts';
import { findingOn, type Part, type Subject } from './subject.ts';

export const fenceCodes = {
  unclosed: warningCode(
    'rule-file/unclosed-fence',
    'A code block is not closed, so the text after it reads as code.',
  ),
  mismatched: infoCode(
    'rule-file/mismatched-fence',
    'The fences pair up, but Markdown leaves one open: an example holds a fence as long as its own, or code is not indented under its item.',
  ),
};

/** A line that begins with a fence. */
interface Fence extends Range {
  readonly marks: string;
  readonly language: string;
  readonly column: number;
}

function fencesIn({ text, parts }: Subject): Fence[] {
  const start = lineStartAt(text, parts[0]?.from ?? text.length);
  return [
    ...text.slice(start).matchAll(/^([ \t\u00a0]*(?:(?:[-*+]|\d+[.)])[ \t\u00a0]+)?)((?:```|~~~).*)/gm),
  ].flatMap(({ 1: lead = '', 2: line = '', index }) => {
    const marks = openingFenceOf(line);
    if (marks === undefined) return [];
    const from = start + index + lead.length;
    const column = lead.replaceAll('\t', '    ').length;
    return { from, to: from + line.length, marks, language: line.slice(marks.length).trim(), column };
  });
}

interface Pairing {
  /** If the fences do not pair up: the one that probably lacks its end, and the one that it runs into. */
  readonly unclosed?: { readonly open: Fence; readonly next?: Fence };
  /** The first block that holds a fence which Markdown takes for its end, and the length of the longest inside it. */
  readonly outer?: { readonly open: Fence; readonly close: Fence; readonly longest: number };
}

/** Pairs fences as a reader would, who takes one with a language for the start of a block even inside another. */
function pairFences(all: readonly Fence[]): Pairing {
  const stack: Fence[] = [];
  let suspect: Pairing['unclosed'];
  let outer: Pairing['outer'];
  let longest = 0;
  for (const fence of all) {
    const open = stack.at(-1);
    if (open && (!fence.marks.startsWith(open.marks) || fence.column >= open.column + 4)) continue;
    if (open && closesFence(fence.marks + fence.language, open.marks)) {
      stack.pop();
      if (stack.length === 0 && longest > 0) outer ??= { open, close: fence, longest };
      continue;
    }
    if (open) longest = Math.max(longest, fence.marks.length);
    if (open && !/^(?:markdown|mdx?|mdc)\b/i.test(open.language)) suspect ??= { open, next: fence };
    stack.push(fence);
  }
  const [open] = stack;
  return open ? { unclosed: suspect ?? { open } } : { outer };
}

/** Offered only if the code is one run of lines. After a blank line, prose may have begun. */
function closeFenceFixes({ text }: Subject, open: Fence, next: Fence | undefined): Fix[] {
  const code = text.slice(open.from, next ? lineStartAt(text, next.from) : undefined).trimEnd();
  if (!code.includes('\n') || /\n[ \t]*\n/.test(code)) return [];
  const indent = text.slice(lineStartAt(text, open.from), open.from).replace(/\S/g, ' ');
  const end = open.from + code.length;
  return [{ title: 'Close the code block', changes: [splice(end, end, `\n${indent}${open.marks}`)] }];
}

function mismatch(subject: Subject, leftOpen: Part, outer: Pairing['outer']): Finding {
  if (!outer) {
    const range = { from: leftOpen.from, to: lineEndAt(subject.text, leftOpen.from) };
    const message =
      'Markdown leaves this code block open. Under a list item, indent the code and both its fences as far as the item’s text.';
    return findingOn(subject, fenceCodes.mismatched, range, message);
  }
  const { open, close, longest } = outer;
  const marks = open.marks.charAt(0).repeat(longest + 1);
  const changes = [close, open].map((fence) => splice(fence.from, fence.from + fence.marks.length, marks));
  const message =
    'This example holds a code block, whose fence ends it early. The outer fence must be the longer one.';
  return findingOn(subject, fenceCodes.mismatched, { from: open.from, to: open.to }, message, [
    { title: 'Lengthen the outer fence', changes },
  ]);
}

export function fences(subject: Subject): Finding[] {
  const { text, parts } = subject;
  const code = parts.filter(({ kind }) => kind === 'code');
  const leftOpen = code.find(({ value }) => isUnclosedFence(value));
  const { unclosed, outer } = pairFences(fencesIn(subject));
  if (!unclosed) return leftOpen ? [mismatch(subject, leftOpen, outer)] : [];
  const { open, next } = unclosed;
  const block = code.find(({ from, to }) => from <= open.from && open.from < to);
  // Markdown must agree that something is wrong.
  if (!block || !(leftOpen || (next && next.from < block.to))) return [];
  const problem = next
    ? `This code block is not closed before the next one starts, on line ${positionFinder(text)(next.from).line}.`
    : 'This code block is never closed, so the text after it reads as code.';
  const hint =
    open.language === '' ? ' If this fence is meant to end a block, one is missing further up.' : '';
  const range = { from: open.from, to: open.to };
  return [
    findingOn(subject, fenceCodes.unclosed, range, problem + hint, closeFenceFixes(subject, open, next)),
  ];
}
