import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toLf } from '../../../core/file/line-ends.ts';
import { groupLabels, labels } from './labels.ts';

// A model gets a file's raw text, and nothing decodes it on the way. So the user's characters are written as they
// are, and text that would change the file's structure is contained in a list item or a block quote.

/** The lines of a text that are not blank, without the spaces around them. */
export function trimmedLines(text: string): string[] {
  return text
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => line.trim())
    .filter((line) => line !== '');
}

/** Joins the lines of a text, for a heading or a labelled line. */
export function escapeInline(text: string): string {
  return trimmedLines(text).join(' ');
}

/** Percent-encodes an id or a setting for use inside an HTML comment. */
export function escapeComment(text: string): string {
  return text.replace(/[^\p{L}\p{N}_.:/+-]|(?<=-)-/gu, (character) =>
    Array.from(new TextEncoder().encode(character), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(
      '',
    ),
  );
}

export function unescapeComment(source: string): string {
  try {
    return decodeURIComponent(source);
  } catch {
    return source;
  }
}

const generatedLabel = new RegExp(
  `^(?:\\*\\*(?:${Object.values({ ...labels, ...groupLabels }).join('|')}):\\*\\*|Evidence:)`,
  'm',
);

function isPlain(node: Nodes, withLists: boolean): boolean {
  if (node.type === 'list' || node.type === 'listItem')
    return withLists && node.children.every((child) => isPlain(child, true));
  if (node.type === 'html') return node.value.trimStart().startsWith('<!--') && node.value.includes('-->');
  return node.type === 'paragraph' || node.type === 'code';
}

/** False for text that has only paragraphs, closed fences, closed comments and, with `withLists`, lists. */
function needsQuoting(words: string, withLists: boolean): boolean {
  // What follows must come out as a paragraph of its own, and not as the inside of a fence.
  const { children } = fromMarkdown(`${words}\n\nend`);
  const contained =
    children.at(-1)?.type === 'paragraph' && children.every((child) => isPlain(child, withLists));
  return !contained || generatedLabel.test(words);
}

export function quoted(text: string): string {
  return toLf(text)
    .trim()
    .split('\n')
    .map((line) => (line === '' ? '>' : `> ${line}`))
    .join('\n');
}

/** Returns the text inside a block quote, and any other text unchanged. */
export function unquoted(source: string): string {
  const lines = source.split('\n');
  return lines.every((line) => line.startsWith('>'))
    ? lines.map((line) => line.replace(/^> ?/, '')).join('\n')
    : source;
}

/**
 * Returns multi-line text unchanged if it cannot affect what follows it, and otherwise as a block quote. A list is
 * quoted too, unless `withLists` is set, because it would be imported as rules.
 */
export function block(text: string, withLists: boolean = false): string {
  const words = toLf(text).trim();
  return needsQuoting(words, withLists) ? quoted(words) : words;
}

/** The inverse of `block`. A quote that it would not have added is the user's own, and stays. */
export function unescapeBlock(source: string, withLists: boolean = false): string {
  const inner = unquoted(source);
  return inner !== source && needsQuoting(inner, withLists) ? inner : source;
}

/** Returns the unindented lines of text nested under a bullet. The last is empty if later text would merge with it. */
export function underBullet(text: string): string[] {
  if (text === '') return [];
  const beginsList = /^(?:[-*+]|1[.)]) \S/;
  const readsBack = !text.startsWith('Evidence:') && unescapeBlock(text, true) === text;
  if (!/[\n\r]/.test(text) && !beginsList.test(text) && !/^(?:```|~~~|<!--|[-=]+$)/.test(text) && readsBack)
    return [text];
  const words = block(text, true);
  return [...(beginsList.test(words) ? [] : ['']), ...words.split('\n'), ''];
}
