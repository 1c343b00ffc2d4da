import { Refusal } from '../../../core/document/edit.ts';
import { listOf, memberOf, textOf, type Value } from '../../../core/document/value.ts';
import { verbatimKinds, type VerbatimKind } from '../value.ts';
import { widthOf } from './edit-lines.ts';
import { atxWords, escapeLines, noText, proseLines, verbatimLines } from './escape.ts';
import { printHeader } from './front-matter-edit.ts';

const deepestLevel = 6;

export function headingMarker(level: number): string {
  if (level > deepestLevel)
    throw new Refusal(`A heading would be at level ${level}, and Markdown has only ${deepestLevel} levels.`);
  return '#'.repeat(level);
}

export function verbatimKindOf(block: Value | undefined): VerbatimKind | undefined {
  return verbatimKinds.find((kind) => typeof memberOf(block, kind) === 'string');
}

/** A new block as it will be read once it is written. Throws a `Refusal` for any other value. */
export function writableBlock(value: Value): Value {
  const kind = verbatimKindOf(value);
  if (kind === 'paragraph')
    return { paragraph: escapeLines(proseLines(textOf(value, kind), true), false).join('\n') || noText };
  if (kind) return { [kind]: verbatimLines(textOf(value, kind), kind === 'code').join('\n') };
  if (typeof memberOf(value, 'item') !== 'string')
    throw new Refusal('Only a list item or another Markdown block can go here.');
  return {
    item: escapeLines(proseLines(textOf(value, 'item')), true).join('\n'),
    content: listOf(value, 'content').map(writableBlock),
  };
}

/** A new section as it will be read once it is written. Throws a `Refusal` for any other value. */
export function writableSection(value: Value): Value {
  if (typeof memberOf(value, 'heading') !== 'string') throw new Refusal('Only a section can go here.');
  return {
    heading: atxWords(textOf(value, 'heading')),
    content: listOf(value, 'content').map(writableBlock),
    sections: listOf(value, 'sections').map(writableSection),
  };
}

function indentLines(source: string, indentation: string): string {
  return source.replace(/(^|\n)(?=[^\n])/g, `$1${indentation}`);
}

/** `lead` is an item's marker with the spaces after it. `bullet` is for the lists inside it. */
export function printBlock(block: Value, indentation: string, lead: string, bullet: string): string {
  const kind = verbatimKindOf(block);
  if (kind) return indentLines(textOf(block, kind), indentation);
  const margin = indentation + ' '.repeat(widthOf(indentation + lead) - widthOf(indentation));
  const words = indentLines(textOf(block, 'item'), margin).slice(margin.length);
  return indentation + lead + words + printContent(block, margin, bullet, '\n');
}

/** Each block comes after the line breaks that separate it. A list at the start follows `listGap`. */
function printContent(owner: Value, indentation: string, bullet: string, listGap: string): string {
  const blocks = listOf(owner, 'content');
  const gapBefore = (index: number): string => {
    if (verbatimKindOf(blocks[index]) ?? verbatimKindOf(blocks[index - 1])) return '\n\n';
    return index === 0 ? listGap : '\n';
  };
  return blocks
    .map((block, index) => gapBefore(index) + printBlock(block, indentation, `${bullet} `, bullet))
    .join('');
}

function printBody(body: Value, level: number, bullet: string, listGap: string): string {
  const sections = listOf(body, 'sections').map(
    (section) => `\n\n${printSection(section, level + 1, bullet, listGap)}`,
  );
  return printContent(body, '', bullet, listGap) + sections.join('');
}

export function printSection(section: Value, level: number, bullet: string, listGap: string): string {
  return `${headingMarker(level)} ${textOf(section, 'heading')}${printBody(section, level, bullet, listGap)}`;
}

/** A new file. The value has no markers or levels, so its lists are bulleted and its headings begin at "#". */
export function printRuleFile(value: Value): string {
  const header = memberOf(value, 'frontMatter');
  const writable = writableSection({
    heading: '',
    content: listOf(value, 'content'),
    sections: listOf(value, 'sections'),
  });
  const body = `${printBody(writable, 0, '-', '\n\n')}\n`;
  if (header !== undefined) return printHeader(header) + body.slice(1);
  // A divider on the first line would open a header.
  return body.replace(body.startsWith('\n\n---') ? /^\n/ : /^\n+/, '');
}
