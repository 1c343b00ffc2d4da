import { textOf, type Value } from '../../../core/document/value.ts';
import { formatInteger } from '../../../core/text/format.ts';
import { maxDescriptionLength } from '../../../repository/agents/skill-format.ts';
import { sourceOf } from './header.ts';
import type { ExportStyle } from './target.ts';
import { titleOf } from './write.ts';

/** Readers look for the closing "---" without parsing, so none is left in the line. */
function flattened(words: string): string {
  return words
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .replace(/-{3,}/g, '—')
    .trim();
}

/** One line that fits a header's description. */
export function oneLine(words: string): string {
  const line = flattened(words);
  if (line.length <= maxDescriptionLength) return line;
  return `${line.slice(0, maxDescriptionLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

export interface Description {
  /** Empty if the ruleset has none. */
  readonly text: string;
  readonly warnings: readonly string[];
}

/** A header's description: the kept header's as it stands, or else the ruleset's own. */
export function descriptionOf(root: Value): Description {
  const kept = textOf(sourceOf(root)?.header, 'description');
  if (kept.trim() !== '') return { text: kept, warnings: [] };
  const own = flattened(textOf(root, 'description'));
  const warning =
    `The header has only the first ${formatInteger(maxDescriptionLength)} characters of the description. ` +
    `The text below it has all ${formatInteger(own.length)}.`;
  return { text: oneLine(own), warnings: own.length > maxDescriptionLength ? [warning] : [] };
}

/** Stands in for a missing description. */
export function titleAsDescription(root: Value, style: ExportStyle): string {
  return oneLine(style === 'plain' ? titleOf(root) : `Instructions for working as ${titleOf(root)}.`);
}
