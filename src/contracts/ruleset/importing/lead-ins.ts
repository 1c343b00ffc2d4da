import { endsSentence, governsList, introducesList, statesBan, withLeadIn } from '../../../core/lead-ins.ts';
import type { RuleDraft } from './draft.ts';
import type { Block, Section } from './sections.ts';
import { onOneLine, plainTitle } from './words.ts';

/** A lead-in made only of these words, such as "Follow these rules:", adds nothing to its items. */
const neutralWords = new Set(
  `a all are best conventions do follow following general guidelines here in instructions key list notes order
  please points practices principles rules steps the these this tips`.split(/\s+/),
);

/** A longer paragraph is repeated whole only if its list depends on more than the last sentence. */
const longestRepeated = 100;

/** The words of a paragraph that each item of the list under it must keep. Empty if there are none. */
export function leadInOf(block: Block | undefined): string {
  if (block?.kind !== 'prose') return '';
  const text = onOneLine(block.text);
  const last = text.split(/(?<=[.!?] (?=\p{Lu})|[。！？])/u).at(-1) ?? text;
  const governs = governsList(text);
  if (endsSentence(text) && !(governs && introducesList(last))) return '';
  const leadIn = text.length > longestRepeated && (!governs || governsList(last)) ? last : text;
  const words = leadIn.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return !governs && words.every((word) => neutralWords.has(word)) ? '' : leadIn;
}

/**
 * What the rules under a heading must start with. A ban always counts, because a step's title is too far from
 * its rules to negate them. A condition counts only for global principles, whose heading is not in the prompt.
 */
export function headingLeadIn(inherited: string, section: Section, isGlobal: boolean): string {
  const [introduction, title] = [leadInOf(section.introduction), plainTitle(section.title)];
  const above = governsList(introduction) ? withLeadIn(inherited, introduction) : inherited;
  // Under "Mistakes", the subheading "Do this instead" matters too.
  const counts = above !== '' || (isGlobal ? governsList(title) : statesBan(title));
  return counts && title !== '' ? withLeadIn(above, title) : above;
}

const bareBan = /^\W*(?:never|do not|don['’]?ts?|avoid)\W*$/i;
const startsWithBan = /^\W*(?:never|do not|don['’]t|avoid|no)\s/i;

/** Starts a rule with its lead-in, unless that would only double a negation. */
export function addLeadIn(rule: RuleDraft, leadIn: string): void {
  if (leadIn === '' || (bareBan.test(leadIn) && startsWithBan.test(rule.summary))) return;
  rule.summary = withLeadIn(leadIn, rule.summary);
}
