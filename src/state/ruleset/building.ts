import { hasOnlyStandIn, newRule } from '../../contracts/ruleset/starters.ts';
import type { Edit } from '../../core/edit.ts';
import { parentOf, type Path } from '../../core/path.ts';
import { placeAt, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { isList } from '../../core/value.ts';
import { count } from '../../core/wording.ts';
import { placeIn, type OpenDocument } from '../document.ts';
import { dispatch } from '../editing.ts';
import { announce } from '../notices.ts';

/** The edit that makes a list if it is missing, so that what follows can insert into it. */
export function ensureList(list: Place): Edit[] {
  return list.value === undefined ? [put(list, [])] : [];
}

export function sizeOf({ value }: Place): number {
  return isList(value) ? value.length : 0;
}

/** Adds a rule for each sentence, in one step. The first takes the place of a new step's stand-in rule. */
export function addRules(open: OpenDocument, path: Path, sentences: readonly string[]): boolean {
  const root = placeIn(open);
  const list = placeAt(root, path);
  const replaces = hasOnlyStandIn(placeAt(root, parentOf(path)).value);
  const changes = sentences.map((sentence, index): Edit => ({
    op: replaces && index === 0 ? 'set' : 'insert',
    path: [...path, (replaces ? 0 : sizeOf(list)) + index],
    value: newRule(sentence),
  }));
  const added = dispatch({ changes: [...ensureList(list), ...changes] });
  if (added) announce(`Added ${count(sentences.length, 'rule')}.`);
  return added;
}
