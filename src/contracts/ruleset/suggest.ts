import { lineage, type SchemaLocation } from '../../core/schema/location.ts';
import { textsOf } from '../../core/document/value.ts';
import { partsUnder } from './structure.ts';
import { toolNames } from './tools.ts';

/** The words that the file already uses in lists of this kind. */
export function wordsInUse(list: SchemaLocation): string[] {
  const root = lineage(list)[0]?.value;
  if (list.path.at(-1) !== 'appliesDuring') return toolNames(root);
  return [...new Set(partsUnder(root).flatMap(({ value }) => textsOf(value, 'appliesDuring')))];
}
