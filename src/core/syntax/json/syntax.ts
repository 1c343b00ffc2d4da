import { earlierNodes } from '../../document/identity.ts';
import { restoreKeys } from '../../document/keep-keys.ts';
import type { Path } from '../../document/path.ts';
import { keyCodes, repeatedKeys } from '../repeated-keys.ts';
import type { Syntax, Unrepresentable } from '../syntax.ts';
import type { TreeNode } from '../../document/tree.ts';
import { excerptJson, jsonSplices } from './edit.ts';
import { removeEntry } from './entries.ts';
import { parseJson } from './parse.ts';
import { isJsonNumber, printTree } from './print.ts';
import { skimJsonNames } from './skim.ts';
import { jsonSlotAt } from './slot.ts';

function infinities({ value, spelling, entries }: TreeNode, path: Path = []): Unrepresentable[] {
  if (typeof value === 'number' && !Number.isFinite(value) && !isJsonNumber(spelling))
    return [{ path, reason: 'JSON has no such number, so it becomes null.' }];
  return entries.flatMap(({ node, segment }) => infinities(node, [...path, segment]));
}

export const json: Syntax = {
  id: 'json',
  parse: (text, previous) => parseJson(text, previous && earlierNodes(previous.parsed, previous.damage)),
  keepKeys: restoreKeys,
  repair: async (text) => (await import('./repair.ts')).repairJson(text),
  codes: Object.values(keyCodes),
  findings: (parsed) => repeatedKeys(parsed, removeEntry, 'Only the second would count.'),
  skimNames: skimJsonNames,
  splices: jsonSplices,
  quickSplices: jsonSplices,
  excerpt: excerptJson,
  slotAt: (text, { path, start }, caret) => {
    const slot = jsonSlotAt(text, start, caret);
    return slot && { ...slot, path: [...path, ...slot.path] };
  },
  print: (root) => `${printTree(root)}\n`,
  unrepresentable: (root) => infinities(root),
  besidesValue: () => [],
  byteOrderMarkHarm: () => 'JSON.parse rejects',
};
