import { sameValue } from '../../../core/document/differences.ts';
import { lineEndAt } from '../../../core/text/lines.ts';
import { applySplice, splice } from '../../../core/document/splice.ts';
import { isList, type Value } from '../../../core/document/value.ts';
import { sectionsOf, type Line } from './sections.ts';

/** The consumer trims a section, and an empty last bullet goes with that. So a line that is not read follows it. */
export const keeper = '<!-- Fill in the item above. -->';

export function isKeeper({ text, fenced }: Line): boolean {
  return !fenced && text.trim() === keeper;
}

/** The text with a keeper in the section if `list`, which it should read as, needs one, and with none otherwise. */
export function withKeeper(text: string, name: string, list: Value | undefined): string {
  if (!isList(list)) return text;
  const endsEmpty = list.at(-1) === '' || sameValue(list.at(-1), { summary: '' });
  if (!endsEmpty && !text.includes(keeper)) return text;
  const body = sectionsOf(text).sections.find((section) => section.name === name)?.body ?? [];
  const last = body.findLast((line) => !isKeeper(line) && line.text.trim() !== '');
  const cuts = body.filter(isKeeper).map(({ from, to }) => splice(text.lastIndexOf('\n', from), to, ''));
  const end = last && lineEndAt(text, last.to);
  const added =
    endsEmpty && end !== undefined && /^[-*] *$/.test(last?.text ?? '')
      ? [splice(end, end, `\n${keeper}`)]
      : [];
  return [...cuts, ...added].toSorted((a, b) => b.to - a.to).reduce(applySplice, text);
}
