import type { Syntax } from '../syntax.ts';
import { excerptJson, jsonSplices } from './edit.ts';
import { removeEntry } from './entries.ts';
import { parseJson } from './parse.ts';
import { skimJsonNames } from './skim.ts';
import { jsonSlotAt } from './slot.ts';

export const json: Syntax = {
  id: 'json',
  parse: parseJson,
  skimNames: skimJsonNames,
  splices: jsonSplices,
  removeEntry,
  excerpt: excerptJson,
  slotAt: jsonSlotAt,
};
