import { restoreListKeys, restoreLostKeys } from '../../../core/document/keep-keys.ts';
import { printTree } from '../../../core/syntax/json/print.ts';
import type { Syntax } from '../../../core/syntax/syntax.ts';
import { findHeader } from './front-matter.ts';
import { quickSplices, ruleFileSplices } from './edit.ts';
import { printRuleFile } from './print.ts';
import { readRuleFile } from './read.ts';

/** A rule file's Markdown. Any text parses. */
export const markdown: Syntax = {
  id: 'markdown',
  owner: 'rule-file',
  parse: (text, previous) => ({ root: { start: 0, node: readRuleFile(text, previous) } }),
  keepKeys: (after, before, edit) =>
    edit.op === 'move' && edit.from[0] === 'frontMatter'
      ? restoreLostKeys(after, before, edit)
      : restoreListKeys(after, before, edit),
  codes: [],
  findings: () => [],
  skimNames: () => [],
  splices: ruleFileSplices,
  quickSplices,
  excerpt: (_text, { node }) => printTree(node),
  slotAt: () => undefined,
  print: ({ value }) => printRuleFile(value),
  unrepresentable: () => [],
  besidesValue: () => [],
  byteOrderMarkHarm: (text) => (findHeader(text) ? 'hides its header from some agents' : undefined),
};
