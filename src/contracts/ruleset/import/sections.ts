import type { ListItem, RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { endsWithColon, isClosingTag, statesBan } from '../../../core/text/lead-ins.ts';
import type { Lines } from './draft.ts';

/** A block of Markdown with its own source, less the indentation of what it lies in. */
export interface Block {
  readonly kind: 'prose' | 'table' | 'code' | 'comment' | 'other' | 'bullets' | 'numbers';
  readonly text: string;
  readonly lines: Lines;
  /** For a list: the blocks of each item. */
  readonly items: readonly (readonly Block[])[];
}

export interface Section {
  readonly title: string;
  readonly depth: number;
  readonly lines: Lines;
  /** True when it is only a bold line that acts as a heading. */
  readonly bold: boolean;
  /** The block that ends in a colon and so introduces this section and its siblings, as "Never do these:" does. */
  readonly introduction?: Block;
  readonly blocks: Block[];
  readonly inside: Section[];
}

/** Deeper lists stay as text, which also bounds the recursion. */
const maxListDepth = 6;
const longestBoldHeading = 80;

function linesOf({ position }: RootContent): Lines {
  return [position?.start.line ?? 1, position?.end.line ?? 1];
}

function sourceOf({ position }: RootContent, text: string): string {
  const { offset = 0, column = 1 } = position?.start ?? {};
  return text
    .slice(offset, position?.end.offset)
    .replace(new RegExp(`\\n[ \\t]{1,${Math.max(1, column - 1)}}`, 'g'), (indent) =>
      column > 1 ? '\n' : indent,
    );
}

function blockOf(node: RootContent, text: string, depth: number): Block {
  const source = sourceOf(node, text);
  const own = { text: source, lines: linesOf(node), items: [] };
  if (node.type === 'list' && depth < maxListDepth) {
    const items = node.children.map(({ children }: ListItem) =>
      children.map((child) => blockOf(child, text, depth + 1)),
    );
    return {
      ...own,
      kind: node.ordered ? 'numbers' : 'bullets',
      items: items.filter(({ length }) => length > 0),
    };
  }
  if (node.type === 'paragraph')
    return { ...own, kind: /^ *\|?[ :]*-{2,}[ :]*\|[-| :]*$/m.test(source) ? 'table' : 'prose' };
  if (node.type === 'code')
    return {
      ...own,
      kind: 'code',
      text: /^ *(?:```|~~~)/.test(source) ? source : `    ${source.trimStart()}`,
    };
  return {
    ...own,
    kind:
      node.type === 'html' &&
      source.startsWith('<!--') &&
      source.indexOf('-->') === source.trimEnd().length - 3
        ? 'comment'
        : 'other',
  };
}

const listItem = /^ {0,3}(?:[-*+]|\d{1,9}[.)])\s/;

/** True for a line such as "Never:" or "**Do not**". A wrapped line is indented or starts in lower case. */
function isUnindentedLabel(line: string): boolean {
  if (!/^[^\s\p{Ll}]/u.test(line) || listItem.test(line)) return false;
  return (
    endsWithColon(line) || /^\*\*[^*]+\*\*$/.test(line) || (line.split(' ').length <= 3 && statesBan(line))
  );
}

/**
 * Parses Markdown as its author meant it. To CommonMark, an unindented "Never:" between two bullets is more of the
 * bullet above. Here it gets a blank line, so that it introduces the bullets below. Line numbers stay the file's.
 */
function parseWithLeadIns(original: string): { readonly text: string; readonly nodes: RootContent[] } {
  const { children } = fromMarkdown(original);
  const lines = original.split('\n');
  const leadIns = new Set<number>();
  for (const [first, last] of children.filter(({ type }) => type === 'list').map(linesOf)) {
    for (let index = first; index < last; index += 1) {
      const line = lines[index]?.trimEnd() ?? '';
      const next = lines[index + 1]?.trim() ? lines[index + 1] : lines[index + 2];
      if (isClosingTag(line) || (isUnindentedLabel(line) && listItem.test(next ?? ''))) leadIns.add(index);
    }
  }
  if (leadIns.size === 0) return { text: original, nodes: children };
  const text = lines.map((line, index) => (leadIns.has(index) ? `\n${line}` : line)).join('\n');
  const numbers = lines.flatMap((_, index) => (leadIns.has(index) ? [index, index + 1] : index + 1));
  const renumber = (node: RootContent): void => {
    for (const point of node.position ? [node.position.start, node.position.end] : [])
      point.line = numbers[point.line - 1] ?? point.line;
    if ('children' in node) node.children.forEach(renumber);
  };
  const nodes = fromMarkdown(text).children;
  nodes.forEach(renumber);
  return { text, nodes };
}

/** The whole text as a section with no title. With `boldHeadings`, a line that is all bold begins a section too. */
export function sectionsOf(markdown: string, boldHeadings: boolean): Section {
  const top: Section = { title: '', depth: 0, lines: [1, 1], bold: false, blocks: [], inside: [] };
  const open = [top];
  const { text, nodes: parsed } = parseWithLeadIns(markdown);
  const nodes = parsed.filter(({ type }) => type !== 'thematicBreak');
  for (const [index, node] of nodes.entries()) {
    const source = sourceOf(node, text);
    const [, words] =
      (boldHeadings && node.type === 'paragraph' && /^(?:\*\*|__)([^*\n]+?):?(?:\*\*|__):?$/.exec(source)) ||
      [];
    // A bold sentence is an emphatic rule, a line that its list finishes is a lead-in, and one with nothing under it heads nothing.
    const next = nodes[index + 1];
    const leadsIn =
      /:\W*$/.test(source) &&
      (/\b(?:when|if|for|to)$/i.test(words ?? '') ||
        (next?.type === 'list' && next.ordered === true && (open.at(-1)?.depth ?? 0) > 1));
    const bold =
      words !== undefined &&
      words.length <= longestBoldHeading &&
      !/[.!。]$/.test(words) &&
      !leadsIn &&
      (next?.type ?? 'heading') !== 'heading';
    if (node.type !== 'heading' && !bold) {
      open.at(-1)?.blocks.push(blockOf(node, text, 0));
      continue;
    }
    const depth = node.type === 'heading' ? node.depth : 7;
    const title =
      words ?? source.replace(/^ *#{1,6}[ \t]*|[ \t]+#+[ \t]*$|\n *[-=]+ *$/g, '').replace(/\s*\n\s*/g, ' ');
    const last = open.at(-1)?.blocks.at(-1);
    const isNested = depth > (open.findLast((one) => !one.bold)?.depth ?? 0);
    while ((open.at(-1)?.depth ?? 0) >= depth) open.pop();
    const introduction =
      isNested && last && endsWithColon(last.text) ? last : open.at(-1)?.inside.at(-1)?.introduction;
    const section = { title, depth, lines: linesOf(node), bold, introduction, blocks: [], inside: [] };
    open.at(-1)?.inside.push(section);
    open.push(section);
  }
  return top;
}
