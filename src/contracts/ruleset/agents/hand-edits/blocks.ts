import { positionFinder } from '../../../../core/text/lines.ts';
import { findHeader } from '../../../rule-file/markdown/front-matter.ts';
import { scanBlocks } from '../../../rule-file/markdown/read-blocks.ts';
import { dedent } from '../../../rule-file/markdown/read-layout.ts';
import { unescapeComment } from '../escaping.ts';
import { labels } from '../labels.ts';
import { decoderFor } from './format-1.ts';

/** A heading, a list item with all that is nested in it, or any other top-level block of an exported file. */
export interface Block {
  readonly kind: 'heading' | 'item' | 'text';
  /** Its Markdown, without its marker, its "Step 1.2:" or its id. */
  readonly text: string;
  /** The text without what a formatter may change. */
  readonly key: string;
  readonly id: string | undefined;
  readonly line: number;
  /** The items under "Done when:", which make one block with it. */
  readonly criteria?: readonly string[];
  /** A heading's level, and 0 for any other block. */
  readonly level: number;
  /** The heading that it is under. */
  readonly section: Block | undefined;
  /** For an item, the block that introduces its list. For any other block, its section. */
  readonly governor: Block | undefined;
}

const idComment = / ?<!-- id: (\S*) -->/;

const exitLabel = `**${labels.exitCriteria}:**`;

export function unwrapped(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

const fencedCode = /^( *(?:```|~~~)[^]*?^ *(?:`{3,}|~{3,}))/m;

/** A line for each list item, indented by its depth, whatever the width of the indentation and the bullet were. */
function proseKey(prose: string): string {
  if (!prose.includes('\n')) return unwrapped(prose);
  const items = `\n${prose}`.split(/\n(?=[ \t]*(?:[-*+]|\d+[.)]) )/);
  const indentOf = (item: string): number => item.search(/\S|$/);
  const widths = [...new Set(items.slice(1).map(indentOf))].toSorted((a, b) => a - b);
  return items
    .map((item, index) =>
      index === 0
        ? unwrapped(item)
        : '  '.repeat(widths.indexOf(indentOf(item))) + unwrapped(item).replace(/^[*+]/, '-'),
    )
    .join('\n')
    .trim();
}

/** What is compared of a text. Line wrapping counts only in fenced code. */
export function keyOf(text: string): string {
  return text
    .split(fencedCode)
    .map((piece, index) => (index % 2 === 1 ? piece.replace(/[ \t]+$/gm, '') : proseKey(piece)))
    .join('\n')
    .trim();
}

/**
 * Lists the blocks after the header. It leaves out the stamp, and a heading or an item that only repeats its
 * section's title, which is what a ruleset puts where it needs a step or a rule and has none.
 */
export function blocksOf(file: string, toKey: (text: string) => string = keyOf): Block[] {
  const positionOf = positionFinder(file);
  const asTyped = decoderFor(file);
  const blocks: Block[] = [];
  let section: Block | undefined;
  let leadIn: Block | undefined;
  for (const scanned of scanBlocks(file, (findHeader(file)?.end ?? -1) + 1)) {
    const { from, to } = scanned.kind === 'heading' ? scanned.words : scanned;
    let source = file.slice(from, to);
    if (source.startsWith('<!-- Written by Contract Studio')) continue;
    if (scanned.kind === 'item') source = dedent(source.slice(scanned.marker.length), scanned.contentColumn);
    const id = idComment.exec(source)?.[1];
    if (scanned.kind === 'heading') {
      source = withoutNumber(source);
      while (section && section.level >= scanned.level) section = section.section;
    }
    const kind = scanned.kind === 'heading' || scanned.kind === 'item' ? scanned.kind : 'text';
    const text = asTyped(source.replace(idComment, '')).trim();
    const key = toKey(text);
    if (key === '' || (kind !== 'text' && key === section?.key && section.level > 1)) continue;
    const last = blocks.at(-1);
    if (kind === 'item' && last && (last.criteria ?? last.text === exitLabel)) {
      const criteria = [...(last.criteria ?? []), unwrapped(text)];
      const joined = `${exitLabel} ${criteria.join('; ')}`;
      blocks.splice(-1, 1, { ...last, text: joined, key: joined, criteria });
      continue;
    }
    const block: Block = {
      kind,
      text,
      key,
      id: id && unescapeComment(id),
      line: positionOf(scanned.from).line,
      level: scanned.kind === 'heading' ? scanned.level : 0,
      section,
      governor: kind === 'item' ? leadIn : section,
    };
    blocks.push(block);
    if (kind === 'heading') section = block;
    if (kind !== 'item') leadIn = block;
  }
  return blocks;
}

export function withoutNumber(heading: string): string {
  return heading.replace(/^(?:Phase|Step) \d+(?:\.\d+)*: ?/, '');
}

/** The words of a text in lower case. Scripts without spaces are taken by character. */
export function wordsOf(text: string): string[] {
  return (
    text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu) ?? []
  );
}
