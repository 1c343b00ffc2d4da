import type { PositionedNode } from '../../../core/document/tree.ts';
import { unescapeComment } from '../agents/escaping.ts';
import { guide, guideToSections } from '../agents/write.ts';
import type { Lines } from './draft.ts';

// Reverses what export does to a line or a block: its escapes, its id comments and its joined lists.

/** A file that export wrote in the released style, with whatever has been added to it by hand. */
export interface GeneratedFile {
  readonly text: string;
  /** True if export wrote ids, so that a bullet without one was added by hand. */
  readonly hasIds: boolean;
  /** Reverses the escapes of the file's format. */
  readonly decode: (source: string) => string;
  readonly linesOf: (from: number, to: number) => Lines;
}

/** An `@path` in double backticks, which format 1 wrote so that no agent would import it. */
export const disabledMention = /(?<!`)``((?:@|&#64;)[^\s`]*[\w/])``(?!`)/g;

/** Format 1 wrote some characters as codes, and put mentions in double backticks. */
export function decodeFormat1(source: string): string {
  return source
    .replace(disabledMention, '$1')
    .replace(/&#(\d{1,5});/g, (_code: string, number: string) => String.fromCodePoint(Number(number)));
}

/** Takes the last id comment out of a line. Words that were typed after it stay. */
export function splitId(line: string): { readonly words: string; readonly id?: string } {
  const found = [...line.matchAll(/ ?<!-- id: (\S*) -->/g)].at(-1);
  if (!found) return { words: line };
  const words = line.slice(0, found.index) + line.slice(found.index + found[0].length);
  return { words, id: unescapeComment(found[1] ?? '') };
}

export function toolsIn({ decode }: GeneratedFile, line: string): string[] {
  const tools = [...line.matchAll(/(`+)(.+?)(?<!`)\1(?!`)|"([^"]*)"|([^\s,`"]+)/g)].map(
    ([, , code, inQuotes, bare]) => code?.trim() ?? decode(inQuotes ?? bare ?? ''),
  );
  return [...new Set(tools)];
}

/** Splits at semicolons, except for those in a phrase that is in quotation marks or ends in a character code. */
export function phrasesIn({ decode }: GeneratedFile, line: string): string[] {
  const parts = line.split(/(?<!&#\d+); /);
  const phrases: string[] = [];
  const isOpen = (words: string): boolean => words.split('“').length > words.split('”').length;
  for (let first = 0; first < parts.length; first += 1) {
    const own = parts[first] ?? '';
    const upTo = (last: number): string => parts.slice(first, last + 1).join('; ');
    const closesQuote = (part: string, at: number): boolean =>
      at > first && part.endsWith('”') && !isOpen(upTo(at));
    const last = own.startsWith('“') && isOpen(own) ? parts.findIndex(closesQuote) : -1;
    phrases.push(last < 0 ? own : upTo(last).slice(1, -1));
    first = Math.max(first, last);
  }
  return phrases.map(decode);
}

/** The Markdown of a block that is not a list item. Empty for the stamp, the guide and dividers, which are not content. */
export function contentOf({ node }: PositionedNode): string {
  const [entry] = node.entries;
  const source = typeof entry?.node.value === 'string' && entry.segment !== 'divider' ? entry.node.value : '';
  return [guide, guideToSections].includes(source) || source.startsWith('<!-- Written by Contract Studio (')
    ? ''
    : source;
}
