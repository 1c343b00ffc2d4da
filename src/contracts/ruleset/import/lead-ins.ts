import {
  endsSentence,
  endsWithColon,
  governsList,
  introducesList,
  statesBan,
  withLeadIn,
} from '../../../core/text/lead-ins.ts';
import type { RuleDraft } from './draft.ts';
import type { Block, Section } from './sections.ts';
import { isGeneral, isIntroduction, looksEnglish, onOneLine, plainTitle } from './words.ts';

/** A lead-in made only of these words, such as "Follow these rules:", adds nothing to its items. */
const neutralWords = new Set(
  `a all are best conventions do follow following general guidelines here in instructions key list notes order
  please points practices principles rules steps the these this tips`.split(/\s+/),
);

/** A longer paragraph is repeated whole only if its list depends on more than the last sentence. */
const longestRepeated = 100;

/** The words of a quotation, a `<summary>`, or an opening tag such as `<forbidden>`. */
function wordsInMarkup({ kind, text }: Block): string {
  if (kind !== 'other') return '';
  if (text.startsWith('>')) return text.replace(/^(?: *>)+ ?(?:\[!\w+\])?/gm, '');
  const [, summary] = /<summary>(.*)<\/summary>$/.exec(text) ?? [];
  return summary?.replace(/<[^<>]*>/g, '') ?? /^<([\w-]+)>$/.exec(text)?.[1]?.replace(/[_-]/g, ' ') ?? '';
}

/** The words of a block that each item of the list under it must keep. Empty if there are none. */
export function leadInOf(block: Block | undefined): string {
  if (!block) return '';
  const text = onOneLine(
    block.kind === 'prose' ? block.text.replace(/^<\/[\w-]+>/, '') : wordsInMarkup(block),
  );
  const sentences = text.split(/(?<=[.!?] (?=\p{Lu})|[。！？])/u);
  const last = sentences.at(-1) ?? text;
  const governs = governsList(text);
  if (block.kind !== 'prose' && !governs) return '';
  const pointsAhead =
    (governs && introducesList(last)) ||
    sentences.slice(-2, -1).some((one) => statesBan(one) && introducesList(one.trim()));
  if (endsSentence(text) && !pointsAhead) return '';
  const leadIn = text.length > longestRepeated && (!governs || governsList(last)) ? last : text;
  const words = leadIn.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return !governs && words.every((word) => neutralWords.has(word)) ? '' : leadIn;
}

function isInEnglish({ title, blocks, inside }: Section): boolean {
  return (
    looksEnglish(title) ||
    blocks.some(({ kind, text }) => kind !== 'code' && looksEnglish(text)) ||
    (blocks.length === 0 && inside.some(isInEnglish))
  );
}

/**
 * What the rules under a heading must start with. A ban always counts, because a step's title is too far from
 * its rules to negate them. A global principle's heading is not in the prompt at all, so there a condition counts too,
 * and so does any heading in a language whose bans the word lists may miss.
 */
export function headingLeadIn(inherited: string, section: Section, isGlobal: boolean): string {
  const [introduction, title] = [leadInOf(section.introduction), plainTitle(section.title)];
  const above = governsList(introduction) ? withLeadIn(inherited, introduction) : inherited;
  // Under "Mistakes", the subheading "Do this instead" matters too.
  const mayGovern =
    governsList(title) || !(isGeneral(title) || isIntroduction(title) || isInEnglish(section));
  const counts = above !== '' || (isGlobal ? mayGovern : statesBan(title));
  return counts && title !== '' ? withLeadIn(above, title) : above;
}

const bareBan = /^\W*(?:never|do not|don['’]?ts?|avoid)\W*$/i;
const startsWithBan = /^\W*(?:never|do not|don['’]t|avoid|no)\s/i;

const positiveLabel = /^\W*(?:always|do|instead|good|correct)\b(?! not|n['’]t)/i;

/**
 * Joins a ban or condition that ends in a colon to the paragraphs that it introduces: a run of labels over lists
 * ("Never:", "Branches:", …, "Files:"), or else the next paragraph and its list. A bare ban takes every paragraph.
 */
export function joinLeadInsToParagraphs(blocks: readonly Block[]): Block[] {
  let open: { readonly block: Block; readonly overLabels: boolean } | undefined;
  return blocks.flatMap((block, index) => {
    const [isProse, next] = [block.kind === 'prose', blocks[index + 1]];
    const isLabel = isProse && endsWithColon(block.text);
    if (open) {
      const { block: lead, overLabels } = open;
      const isGoverned = overLabels
        ? isLabel && !(statesBan(lead.text) && positiveLabel.test(block.text))
        : isProse && !isLabel && (blocks[index - 1] === lead || bareBan.test(lead.text));
      if (isGoverned) return { ...block, text: withLeadIn(lead.text, block.text) };
      if (overLabels && block.items.length > 0) return block;
      open = undefined;
      if (block.items.length > 0) return [lead, block];
    }
    if (!isLabel || next?.kind !== 'prose' || !governsList(block.text)) return block;
    if (statesBan(block.text) && positiveLabel.test(next.text)) return block;
    open = { block, overLabels: endsWithColon(next.text) };
    return [];
  });
}

/** Starts a rule with its lead-in, unless that would only double a negation. */
export function addLeadIn(rule: RuleDraft, leadIn: string): void {
  if (leadIn === '' || (bareBan.test(leadIn) && startsWithBan.test(rule.summary))) return;
  rule.summary = withLeadIn(leadIn, rule.summary);
}
