import { printTree } from '../../../core/syntax/json/print.ts';
import { lineStartAt, positionFinder } from '../../../core/text/lines.ts';
import { restoreListKeys } from '../../../core/document/keep-keys.ts';
import { reconcile } from '../../../core/document/reconcile.ts';
import type { Parsed, ParseError, Slot, Syntax } from '../../../core/syntax/syntax.ts';
import { unfence } from '../../../core/syntax/code-fence.ts';
import { markdownSplices } from './edit.ts';
import { sectionCodes, markdownFindings } from './findings.ts';
import { lostInMarkdown } from './losses.ts';
import { printPack } from './print.ts';
import { quickSplices } from './quick-splices.ts';
import { readPack, sectionNames } from './read.ts';
import { droppedTextCode } from './dropped.ts';
import { misreadCodes } from './misread.ts';

/** Only a section's name can be completed. */
function slotAt(text: string, _container: unknown, caret: number): Slot | undefined {
  const start = lineStartAt(text, caret);
  const typed = /^## +(\w*)$/.exec(text.slice(start, caret))?.[1];
  if (typed === undefined) return undefined;
  const write: Slot['write'] = (_value, name = '') =>
    sectionNames.includes(name) ? { text: name, caret: name.length } : { text: '', caret: 0 };
  return { path: [], expects: 'name', range: { from: caret - typed.length, to: caret }, write };
}

function unreadText({ text }: Parsed): string[] {
  const positionOf = positionFinder(text);
  const codes = [droppedTextCode.id, sectionCodes.unknownSection.id, sectionCodes.repeatedSection.id];
  return markdownFindings(text)
    .filter(({ code }) => codes.includes(code))
    .toSorted((a, b) => (a.range?.from ?? 0) - (b.range?.from ?? 0))
    .map(({ code, range, message }) =>
      code === droppedTextCode.id
        ? message
        : `Line ${positionOf(range?.from ?? 0).line} is left out. ${message}`,
    );
}

/** A whole pack inside a fence, where ludi-agent-kit would see no section at all. */
function fenceAround(text: string): ParseError | undefined {
  const fenced = unfence(text);
  const [before, inside] = [text.slice(0, fenced?.range.from), text.slice(fenced?.range.to).trimStart()];
  return fenced && !/^(?:# Context Pack|## )/m.test(before) && /^(?:# Context Pack|## task)\s/.test(inside)
    ? fenced
    : undefined;
}

/** A context pack in Markdown. Any text parses, even if most of it is then ignored. */
export const markdown: Syntax = {
  id: 'markdown',
  owner: 'pack',
  reformatsLines: true,
  parse: (text, previous) => {
    const error = fenceAround(text);
    return error
      ? { error }
      : { root: { start: 0, node: reconcile(previous?.parsed.node, readPack(text).root.node) } };
  },
  keepKeys: restoreListKeys,
  codes: Object.values({ ...sectionCodes, droppedTextCode, ...misreadCodes }),
  findings: ({ text }) => markdownFindings(text),
  skimNames: () => [],
  splices: markdownSplices,
  quickSplices,
  excerpt: (_text, { node }) => printTree(node),
  slotAt,
  print: ({ value }) => printPack(value),
  unrepresentable: ({ value }) => lostInMarkdown(value),
  besidesValue: unreadText,
  byteOrderMarkHarm: (text) =>
    text.startsWith('## ') ? 'hides the first section from the program that loads it' : undefined,
};
