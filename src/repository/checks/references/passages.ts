import type { Part } from '../../../contracts/rule-file/checks/subject.ts';
import { codeSpans } from '../../../contracts/rule-file/checks/imports.ts';
import { oncePer } from '../../../core/collections/memo.ts';
import { isWithin } from '../../../core/document/path.ts';
import { lineEndAt, lineStartAt } from '../../../core/text/lines.ts';
import type { ParsedFile } from '../parsed-file.ts';

/** The words around a passage, which tell whether what it names is meant to exist. */
export interface Context {
  /** The rest of its sentence, table row or line of code. Other code spans are emptied. */
  readonly before: string;
  readonly after: string;
  /** The line that introduces its list, table or code block. */
  readonly leadIn: string;
  /** Those of its section and of the sections around it. A title counts only until the next heading. */
  readonly headings: readonly string[];
  readonly isHeading: boolean;
  /** True if the next block is code. */
  readonly precedesCode: boolean;
}

/** A piece of a rule file that may name a path or a command. */
export interface Passage {
  /** A code span, the destination of a link, a line of a shell block, or a word of prose that has a slash. */
  readonly form: 'span' | 'link' | 'shell' | 'word';
  readonly text: string;
  readonly from: number;
  readonly part: Part;
  readonly context: Context;
}

type Surroundings = Omit<Context, 'before' | 'after'>;

const shellFence =
  /^(?:`{3,}|~{3,})[^\S\n]*(?:(?:ba|z)?sh|shell|console|terminal|fish|powershell|pwsh)?[^\S\n]*\n/i;
const linkDestination =
  /(?<=\]\(\s?)(?:(?<=\(\s?)<[^<>\n]+(?=>)|(?:[^\s()]|\([^\s()]*\))+(?=\s?\)|\s+["']))/g;
const definedDestination = /(?<=^\[[^\]^\n]+\]:\s+)\S+/gm;
const slashedWord = /(?<=^|[\s(*"])[\w.-]+(?:\/[\w.-]+)+\.[a-z]{1,6}(?=[.,:;)*"]*(?:\s|$))/g;
const sentenceEnd = /(?<!\b(?:e\.g|i\.e|eg|ex|etc|vs))[.!?]\s/i;
/** More of a sentence than this is not read, so that a huge paragraph takes linear time. */
const reach = 300;

function blanked(text: string): string {
  return text.replace(/[^\n]/g, ' ');
}

function proseIn(text: string, part: Part, surroundings: Surroundings): Passage[] {
  const source = text.slice(part.from, part.to);
  const spans = codeSpans(source);
  const pieces = spans.flatMap(({ from, to }, index) => [
    source.slice(spans[index - 1]?.to ?? 0, from),
    `\`${blanked(source.slice(from + 2, to))}\``,
  ]);
  const prose = (pieces.join('') + source.slice(spans.at(-1)?.to ?? 0)).replace(
    /<!--[^]*?-->|~~.+?~~/g,
    blanked,
  );
  const withoutLinks = prose.replace(linkDestination, blanked);
  const words = withoutLinks.replace(slashedWord, blanked);
  const passage = (form: Passage['form'], from: number, to: number): Passage => {
    const [start, end] =
      part.kind === 'table' ? [lineStartAt(prose, from), lineEndAt(prose, to)] : [0, Infinity];
    const before =
      words
        .slice(Math.max(start, from - reach), from)
        .split(sentenceEnd)
        .at(-1) ?? '';
    const after = words.slice(to, Math.min(end, to + reach)).split(sentenceEnd)[0] ?? '';
    const context = { ...surroundings, before, after };
    return { form, text: source.slice(from, to), from: part.from + from, part, context };
  };
  const links = [...prose.matchAll(part.kind === 'definition' ? definedDestination : linkDestination)];
  // The text of a link is only a label for its destination.
  const isLabel = (end: number): boolean => /^[*_]*\][([]/.test(prose.slice(end, end + 4));
  return [
    ...spans
      .filter(({ from, to }) => prose[from] === '`' && !isLabel(to))
      .map(({ from, to }) => {
        const padding = /^`+ ?/.exec(source.slice(from, to))?.[0].length ?? 1;
        const closing = / ?`+$/.exec(source.slice(from + padding, to))?.[0].length ?? 1;
        return passage('span', from + padding, to - closing);
      }),
    ...links.map(({ 0: link, index }) =>
      passage('link', index + Number(link.startsWith('<')), index + link.length),
    ),
    ...[...withoutLinks.matchAll(slashedWord)]
      .filter(({ 0: word, index }) => part.kind !== 'definition' && !isLabel(index + word.length))
      .map(({ 0: word, index }) => passage('word', index, index + word.length)),
  ].toSorted((a, b) => a.from - b.from);
}

function shellLinesIn(text: string, part: Part, surroundings: Surroundings): Passage[] {
  const source = text.slice(part.from, part.to);
  if (!shellFence.test(source)) return [];
  let comment = '';
  return [...source.matchAll(/\S.*/g)].slice(1).flatMap(({ 0: line, index }): Passage | [] => {
    const [code = '', after = ''] = line.split(/(?:^|\s)#(.*)/);
    if (code === '') {
      comment = after;
      return [];
    }
    const context = { ...surroundings, before: comment, after };
    return { form: 'shell', text: code, from: part.from + index, part, context };
  });
}

function levelOf(text: string, { from, to }: Part): number {
  const marks = /#+/.exec(text.slice(lineStartAt(text, from), from + 1));
  return marks?.[0].length ?? (/^\s*=/.test(text.slice(to, to + reach)) ? 1 : 2);
}

/** The passages of a rule file, in source order. */
export const passagesOf = oncePer(({ text, parts }: ParsedFile): Passage[] => {
  let paragraph = '';
  let sections: Part[] = [];
  let openItems: Part[] = [];
  return parts.flatMap((part, index) => {
    if (part.kind === 'heading') {
      const level = levelOf(text, part);
      sections = [
        ...sections.filter((outer) => levelOf(text, outer) > 1 && levelOf(text, outer) < level),
        part,
      ];
      paragraph = '';
    }
    openItems = openItems.filter(({ path }) => isWithin(part.path, path.slice(0, -1)));
    const leadIn = openItems.at(-1)?.value ?? (part.kind === 'paragraph' ? '' : paragraph);
    const precedesCode = part.kind !== 'code' && parts[index + 1]?.kind === 'code';
    const surroundings = {
      headings: sections.map(({ value }) => value),
      isHeading: part.kind === 'heading',
      precedesCode,
      leadIn: leadIn.slice(-reach).split(sentenceEnd).at(-1) ?? '',
    };
    if (part.kind === 'item') openItems.push(part);
    if (part.kind === 'paragraph') paragraph = part.value;
    if (part.kind === 'html') return [];
    return (part.kind === 'code' ? shellLinesIn : proseIn)(text, part, surroundings);
  });
});
