import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { toLf } from '../../../core/file/line-ends.ts';
import { groupLabels, labels } from './labels.ts';

// The user's text is Markdown to the agent, and its code spans and emphasis are meant. Only what would change the
// file's structure, or make the agent's own program act, is written another way. Importing reverses each.

/** A sign as a character code, which Markdown shows as the sign and does not act on. */
export function coded(sign: string): string {
  return `&#${sign.codePointAt(0)};`;
}

/** Text for within a line. It cannot end the line, or open a comment that would hide what follows. */
export function inline(text: string): string {
  return text.replace(/&(?=#\d+;)|<(?=!--)|[\n\r\u2028\u2029]|^[ \t]|[ \t]$/g, coded);
}

/** Text that begins a line, where it must not begin a heading, a list, a fence or the like. */
export function leading(text: string): string {
  const beginsBlock =
    /^(?:#{1,6}(?:\s|$)|>|[-+*](?:\s|$)|[-=_*\s]+$|\d+[.)](?:\s|$)|```|~~~|<|\[[ xX]\]|\[[^\]]*\]:|\*\*(?:Critical|Required|Recommended):\*\*|Evidence:)/;
  const safe = inline(text);
  return beginsBlock.test(safe) ? coded(safe.charAt(0)) + safe.slice(1) : safe;
}

export function fromInline(source: string): string {
  return source.replace(/&#(\d{1,5});/g, (_code: string, number: string) =>
    String.fromCodePoint(Number(number)),
  );
}

/** An id or a setting inside a comment. */
export function inComment(text: string): string {
  return text.replace(/[^\p{L}\p{N}_.:/+-]|(?<=-)-/gu, (sign) =>
    Array.from(new TextEncoder().encode(sign), (byte) => `%${byte.toString(16).padStart(2, '0')}`).join(''),
  );
}

export function fromComment(source: string): string {
  try {
    return decodeURIComponent(source);
  } catch {
    return source;
  }
}

const ownLabel = new RegExp(
  `^(?:\\*\\*(?:${Object.values({ ...labels, ...groupLabels }).join('|')}):\\*\\*|Evidence:)`,
  'm',
);

function isPlain(node: Nodes, withLists: boolean): boolean {
  if (node.type === 'list' || node.type === 'listItem')
    return withLists && node.children.every((child) => isPlain(child, true));
  return node.type === 'paragraph' || node.type === 'code';
}

/**
 * Several lines as they are, if they are paragraphs and closed fences. Anything else is quoted, which contains it.
 * So is a list, which would be taken for rules, unless `withLists`.
 */
export function block(text: string, withLists: boolean = false): string {
  const words = toLf(text)
    .trim()
    .replace(/&(?=#\d+;)|<(?=!--)/g, coded);
  // What follows must come out as a paragraph of its own, and not as the inside of a fence.
  const { children } = fromMarkdown(`${words}\n\nend`);
  const contained =
    children.at(-1)?.type === 'paragraph' && children.every((child) => isPlain(child, withLists));
  return contained && !ownLabel.test(words) ? words : words.replace(/^/gm, '> ').replace(/^> $/gm, '>');
}

/** The lines of a text that goes on from a bullet, not yet indented. The last is empty where more would run into it. */
export function underBullet(text: string): string[] {
  const beginsList = /^(?:[-*+]|1[.)]) \S/;
  if (!text.includes('\n') && !beginsList.test(text)) return text === '' ? [] : [leading(text)];
  const words = block(text, true);
  return [...(beginsList.test(words) ? [] : ['']), ...words.split('\n'), ''];
}

export function fromBlock(source: string): string {
  return fromInline(/^(?:>.*\n?)+$/.test(source) ? source.replace(/^> ?/gm, '') : source);
}

function proseIn(node: Nodes): Nodes[] {
  if (node.type === 'text' || node.type === 'html') return [node];
  return 'children' in node ? node.children.flatMap(proseIn) : [];
}

function inProse(markdown: string, change: (prose: string, touchesCode: boolean) => string): string {
  let [result, done] = ['', 0];
  for (const { position } of proseIn(fromMarkdown(markdown))) {
    const [from = done, to = done] = [position?.start.offset, position?.end.offset];
    result +=
      markdown.slice(done, from) +
      change(markdown.slice(from, to), /^`@|@\S*`$/.test(markdown.slice(Math.max(0, from - 1), to + 1)));
    done = to;
  }
  return result + markdown.slice(done);
}

/** Outside code, `@path` makes several agents read that file in. In a code span it is only a word. */
export function withoutImports(markdown: string): string {
  if (!markdown.includes('@')) return markdown;
  const spanned = inProse(markdown, (prose, touchesCode) =>
    touchesCode ? prose : prose.replace(/(?<![\w.`])@[^\s`]*[\w/](?![\w/]*`)/g, (path) => `\`\`${path}\`\``),
  );
  // Stray backticks nearby can undo a span. Whatever is left is written as a character code.
  return spanned.includes('@')
    ? inProse(spanned, (prose) => prose.replace(/(?<![\w.])@(?=\S)/g, coded))
    : spanned;
}

export function withImports(markdown: string): string {
  return markdown.replace(/(?<!`)``((?:@|&#64;)[^\s`]*[\w/])``(?!`)/g, '$1');
}

/** A skill's text has arguments filled in and commands run before the model reads it, inside code too. */
export function withoutSubstitutions(text: string): string {
  return text
    .replace(/(\\*)\$(?=\d|ARGUMENTS|\{CLAUDE_)/g, (_found: string, slashes: string) =>
      slashes.length > 1 ? `${slashes} \\$` : '\\$',
    )
    .replace(/\$\{(?=CLAUDE_)/g, '$\\{')
    .replaceAll('!`', '! `')
    .replace(/(```|~~~)[ \t]*!/g, '$1text !');
}
