import type { Nodes } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { createElement, Fragment, memo, type ReactNode } from 'react';
import { capitalise } from '../../../core/text/format.ts';
import { Code } from './Code.tsx';

const tags: Readonly<Partial<Record<Nodes['type'], string>>> = {
  paragraph: 'p',
  listItem: 'li',
  blockquote: 'blockquote',
  emphasis: 'em',
  strong: 'strong',
};

/** CommonMark's worst cases take time out of all proportion, so long prose is shown plain. */
const maxProse = 20_000;
const maxDepth = 20;

/** A backslash or an entity is more likely part of a path or of code than an escape. */
const parserOptions = {
  extensions: [{ disable: { null: ['characterEscape', 'characterReference', 'hardBreakEscape'] } }],
};

/** True for asterisks around whole words. The characters in `__init__.py`, `2*x*y` and globs are literal text. */
function isMeantAsEmphasis({ position }: Nodes, source: string): boolean {
  const [start = 0, end = 0] = [position?.start.offset, position?.end.offset];
  return (
    /^\*+[\p{L}\p{N}`]/u.test(source.slice(start, end)) &&
    !/[\w/\\.-]/.test(source.charAt(start - 1)) &&
    !/^[.-]?[\w/\\]/.test(source.slice(end, end + 2))
  );
}

/**
 * Makes elements from a short list, and nothing else. Markup, links and images stay as the text that was
 * written, so nothing in a pack can run, load or lead anywhere.
 */
function render(node: Nodes, source: string, depth: number): ReactNode {
  const written = source.slice(node.position?.start.offset, node.position?.end.offset);
  const inside =
    'children' in node && depth < maxDepth
      ? node.children.map((child) => render(child, source, depth + 1))
      : [written];
  const tag = tags[node.type];
  if ((node.type === 'emphasis' || node.type === 'strong') && !isMeantAsEmphasis(node, source))
    return written;
  if (tag) return createElement(tag, null, ...inside);
  if (node.type === 'root') return createElement(Fragment, null, ...inside);
  if (node.type === 'list')
    return createElement(node.ordered ? 'ol' : 'ul', { start: node.start }, ...inside);
  if (node.type === 'heading') return createElement('h4', null, ...inside);
  if (node.type === 'text') return node.value;
  if (node.type === 'inlineCode') return <code>{node.value}</code>;
  if (node.type === 'code') return <Code code={node.value} language={node.lang ?? ''} />;
  return depth === 1 ? <p>{written}</p> : written;
}

const Prose = memo(function Prose({ text }: { readonly text: string }): ReactNode {
  return text.length > maxProse ? <p>{text}</p> : render(fromMarkdown(text, parserOptions), text, 0);
});

/** One section of a printed pack. Its code blocks are taken out first, so that no size of code slows the parser. */
export const Rendered = memo(function Rendered({ markdown }: { readonly markdown: string }): ReactNode {
  const [heading = '', ...lines] = markdown.split('\n');
  const parts: ReactNode[] = [];
  let start = 0;
  let open: { readonly mark: string; readonly language: string } | undefined;
  for (const [index, line] of lines.entries()) {
    const [, mark, language = ''] = /^(`{3,})([^`\s]*)\s*$/.exec(line) ?? [];
    if (!mark || (open && (language !== '' || !mark.startsWith(open.mark)))) continue;
    const text = lines.slice(start, index).join('\n');
    parts.push(
      open ? (
        <Code key={parts.length} code={text} language={open.language} />
      ) : (
        <Prose key={parts.length} text={text} />
      ),
    );
    open = open ? undefined : { mark, language };
    start = index + 1;
  }
  const tail = lines.slice(start).join('\n');
  return (
    <>
      <h3>{capitalise(heading.replace('## ', '').replaceAll('_', ' '))}</h3>
      {parts}
      <Prose text={tail.trim() === '-' ? '(none)' : tail} />
    </>
  );
});
