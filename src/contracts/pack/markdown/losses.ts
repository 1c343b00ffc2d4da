import { differences, type Difference } from '../../../core/document/differences.ts';
import type { Unrepresentable } from '../../../core/syntax/syntax.ts';
import { isList, isObject, kindOf, type Value } from '../../../core/document/value.ts';
import { printPack } from './print.ts';
import { proseNames, readPack, sectionNames } from './read.ts';

export const fixedVersion = 'Markdown always means version 1.';

/** What writing a pack as Markdown would change, found by printing it, reading that and comparing. */
export function lostInMarkdown(pack: Value): Unrepresentable[] {
  const expected = isObject(pack) ? { version: 1, ...pack } : pack;
  return differences(expected, readPack(printPack(pack)).root.node.value).map((difference) => ({
    path: difference.path,
    reason: reasonFor(difference),
  }));
}

/** Explains a loss. The loss is certain; the reason is inferred from the value. */
export function reasonFor({ path, before, after }: Difference): string {
  const [section, last] = [String(path[0] ?? ''), path.at(-1)];
  if (section === 'version') return fixedVersion;
  if (!sectionNames.includes(section))
    return `Markdown has no section for ${section === 'budget' ? 'a budget' : 'this'}.`;
  if (before === undefined) return 'Markdown would read part of a neighbouring value as this.';
  if (after === undefined && (before === '' || before === false || (isList(before) && before.length === 0))) {
    return 'It is empty, so Markdown leaves it out.';
  }
  if (isList(before) && isList(after))
    return 'Markdown would read another number of items. An empty one, for instance, is dropped.';
  if (typeof before !== 'string' || (after !== undefined && kindOf(after) !== 'string'))
    return 'Markdown has no way to write this value.';
  return textReason(before, section, String(last), after);
}

function textReason(text: string, section: string, name: string, after: Value | undefined): string {
  const isCode = name === 'content' || section === 'observed_errors';
  const isProse = proseNames.includes(section) || name === 'note';
  if (text.includes('\r')) return 'Markdown cannot keep a carriage return.';
  if (name === 'content' && /^### /m.test(text))
    return 'In Markdown a line that starts with "### " begins another snippet, even inside a fence.';
  if (isCode) return 'Markdown cannot keep a final line break in a code block.';
  if (text.trim() === (after ?? '')) return 'Markdown does not keep white space at either end.';
  if (isProse && /^##? /m.test(text))
    return 'In Markdown a line that starts with "# " or "## " is a heading, and not part of the text.';
  if (isProse && /^\s*(?:```|~~~)/m.test(text))
    return 'In Markdown a code fence that is not closed swallows the sections after it.';
  if (text.includes('\n')) return 'Markdown cannot keep a line break in a list item.';
  if (name === 'path' && /:\d+(?:-\d+)?$/.test(text))
    return 'Markdown reads a path that ends in a colon and a number as a path with lines.';
  if (name === 'lines' && /^\d+-\d+$/.test(text)) return 'Markdown cannot hold lines without a path.';
  if (name === 'lines') return 'Markdown can hold lines only as two numbers, such as 10-40.';
  if (name === 'reason' && /^\(new\)/i.test(text))
    return 'Markdown reads a reason that starts with "(new)" as the mark of a new file.';
  if (name === 'summary' && /outcome:/i.test(text))
    return 'Markdown reads what follows a dash and "outcome:" as the outcome.';
  return text.includes('`')
    ? 'Markdown cannot hold a backtick here.'
    : 'Markdown would read this text back differently.';
}
