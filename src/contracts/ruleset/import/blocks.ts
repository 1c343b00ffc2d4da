import { endsWithColon, governsList, isClosingTag, statesBan } from '../../../core/text/lead-ins.ts';
import { groupDraft, type GroupDraft, type RuleDraft } from './draft.ts';
import { addLeadIn, joinLeadInsToParagraphs, leadInOf } from './lead-ins.ts';
import type { Block } from './sections.ts';
import {
  firstSentence,
  instructs,
  labelsExample,
  numbersRules,
  onOneLine,
  suggestedSeverity,
} from './words.ts';

/** A rule longer than this keeps its first sentence as the summary. */
const longestSummary = 140;
const longestTitle = 60;

/** A rule from a list item or a paragraph. Whatever follows its first words is its detail. */
export function ruleFrom([first, ...more]: readonly Block[], context: string = ''): RuleDraft {
  const lines = [first?.lines[0] ?? 1, (more.at(-1) ?? first)?.lines[1] ?? 1] as const;
  const own = first?.kind === 'prose' ? first.text.replace(/^\[[ xX]\] +(?=\S)/, '') : '';
  // CommonMark knows no lettered items, and reads them as more of the paragraph.
  const [words = '', ...lettered] = own.split(/\n *(?=(?:[a-z]|[ivx]+)[.)] )/);
  const whole = onOneLine(words);
  const [summary, rest] = whole.length > longestSummary ? firstSentence(whole) : [whole, ''];
  const detail = [
    rest,
    lettered.map(onOneLine).join('\n'),
    ...(own === '' && first ? [first, ...more] : more).map(({ text }) => text),
  ].filter(Boolean);

  const suggested = suggestedSeverity(summary) ?? suggestedSeverity(context);
  const guesses =
    suggested && suggested.severity !== 'required'
      ? [`“${suggested.by}” suggests ${suggested.severity}`]
      : [];
  if (first?.kind === 'prose' && own !== first.text) guesses.push('A task box, read as a rule');
  return {
    summary: summary || firstWords(first?.text ?? ''),
    detail,
    severity: suggested?.severity ?? 'required',
    lines,
    guesses,
  };
}

/** The text of an item that ends in a colon and has nothing under it. Empty for any other item. */
function labelOf([first, second]: readonly Block[]): string {
  return first?.kind === 'prose' && !second && endsWithColon(first.text) ? onOneLine(first.text) : '';
}

/** A rule for each item. An item such as "Never:" introduces the items after it, as far as the next label. */
function rulesFrom({ items }: Block, leadIn: string, title: string): RuleDraft[] {
  let label = '';
  return items.flatMap((item, index) => {
    const [own, next] = [labelOf(item), items[index + 1]];
    if (own !== '') label = '';
    if (own !== '' && next && labelOf(next) === '') {
      label = own;
      return [];
    }
    const rule = ruleFrom(item, `${label} ${leadIn} ${title}`.trim());
    addLeadIn(rule, label);
    addLeadIn(rule, leadIn);
    return rule;
  });
}

/** For an item that begins with code or a list: its first line that has words. */
function firstWords(text: string): string {
  return (
    text
      .split('\n')
      .find((line) => /[\p{L}\p{N}]/u.test(line) && !/^ *(?:```|~~~)/.test(line))
      ?.trim() ?? text.trim()
  );
}

/** An item that is a short name over a list, and so acts as a heading. */
function isNamedList([first, ...more]: readonly Block[]): boolean {
  const isName =
    first?.kind === 'prose' &&
    !first.text.includes('\n') &&
    first.text.length <= longestTitle &&
    !governsList(first.text);
  return isName && more.some(({ items }) => items.length > 0);
}

/** A numbered item as a step: named by its bold lead or its first words, with what is under it as its rules. */
function stepFrom(item: readonly Block[]): GroupDraft {
  const [first, ...more] = item;
  const own = ruleFrom(item);
  const [, lead, after = ''] =
    (first?.kind === 'prose' && /^\*\*([^*]+?)[:：]?\*\*[\s:：—–-]*([^]*)$/.exec(first.text)) || [];
  if (
    first &&
    (isNamedList(item) || (lead !== undefined && !statesBan(lead) && (after !== '' || more.length > 0)))
  ) {
    const step = groupDraft(
      onOneLine(lead ?? first.text).replace(/[:：]$/, ''),
      own.lines,
      'A numbered item, read as a step',
    );
    fill(step, [...(after === '' ? [] : [{ ...first, text: after }]), ...more], true);
    return step;
  }
  const step = groupDraft(shortTitle(own.summary), own.lines, 'A numbered item, read as a step');
  step.rules.push(own);
  return step;
}

function shortTitle(summary: string): string {
  const words = firstSentence(summary)[0]
    .replaceAll('**', '')
    .replace(/[.:。：]$/, '');
  if (words.length <= longestTitle) return words || summary;
  const cut = Math.max(
    words.lastIndexOf(', ', longestTitle),
    words.lastIndexOf(': ', longestTitle),
    words.lastIndexOf(' (', longestTitle),
  );
  return cut > 15
    ? words.slice(0, cut)
    : `${words.slice(0, longestTitle).replace(/\s+\S*$|[\ud800-\udbff]$/, '')}…`;
}

/** True when the items only finish the sentence that leads to them, and would say nothing alone. Bans are repeated instead. */
function belongsToLead(lead: Block, list: Block): boolean {
  if (!/[:：]\**$/.test(lead.text)) return false;
  const standing = list.items.filter(([first]) => instructs(first?.text ?? '')).length;
  return !statesBan(lead.text) && list.kind === 'bullets' && standing < list.items.length / 2;
}

/**
 * Sorts a section's blocks into a step's rules, sub-steps, description and notes. With `needsRule`, its first
 * paragraph is a rule even if it only describes. `withSteps` is false where numbers cannot be steps. Every rule
 * starts with `headings`, the bans and conditions among the headings above it.
 */
export function fill(
  step: GroupDraft,
  source: readonly Block[],
  needsRule: boolean,
  withSteps: boolean = true,
  headings: string = '',
): void {
  const blocks = joinLeadInsToParagraphs(source);
  /** The latest paragraph's lead-in. It holds past code and tables, until the next paragraph. */
  let leadIn = '';
  // As a step's title, a banned or conditional item would read as an order.
  const asSteps = ({ kind, items }: Block): boolean =>
    kind === 'numbers' &&
    items.length > 1 &&
    headings === '' &&
    !governsList(leadIn) &&
    !items.some((item) => governsList(labelOf(item))) &&
    (items.every(isNamedList) || (withSteps && !numbersRules(step.title)));
  const hasLists = blocks.some(({ kind }) => kind === 'bullets' || kind === 'numbers');
  const hasOrders = hasLists || blocks.some(({ kind, text }) => kind === 'prose' && instructs(text));
  /** The rule made of the block before, which code and tables after it belong to. */
  let lead: RuleDraft | undefined;

  for (const [index, block] of blocks.entries()) {
    const [before, next] = [blocks[index - 1], blocks[index + 1]];
    const isList = block.items.length > 0;
    if (block.kind === 'other') leadIn = isClosingTag(block.text) ? '' : leadInOf(block) || leadIn;
    if (
      lead &&
      before &&
      (isList ? before.kind === 'prose' && belongsToLead(before, block) : block.kind !== 'prose')
    ) {
      lead.detail.push(block.text);
      continue;
    }
    if (block.kind === 'prose') leadIn = next && next.kind !== 'prose' ? leadInOf(block) : '';
    const labelsCode =
      block.kind === 'prose' &&
      labelsExample(block.text) &&
      (!next?.items.length || belongsToLead(block, next));
    lead = labelsCode ? step.rules.at(-1) : undefined;
    if (lead) {
      lead.detail.push(block.text);
      continue;
    }
    if (isList) {
      if (asSteps(block)) {
        const steps = block.items.map(stepFrom);
        if (leadIn !== '' && step.rules.at(-1)?.lines[0] !== before?.lines[0])
          for (const inner of steps) inner.description.unshift(leadIn);
        for (const inner of steps) step.inside.push(inner);
      } else for (const rule of rulesFrom(block, leadIn, step.title)) step.rules.push(rule);
      continue;
    }
    const leadsOn = next !== undefined && /[:：]\**$/.test(block.text) && next.kind !== 'prose';
    const introducesList = leadsOn && next.items.length > 0 && !belongsToLead(block, next);
    // Its words go into each rule of the list.
    if (
      block.kind === 'prose' &&
      leadIn === onOneLine(block.text) &&
      next?.items.length &&
      !belongsToLead(block, next) &&
      !asSteps(next)
    )
      continue;
    const isOnlyCandidate = needsRule && !hasOrders && step.rules.length === 0;
    const isRule = introducesList
      ? asSteps(next) && needsRule && step.rules.length === 0
      : instructs(block.text) || (leadsOn && needsRule) || isOnlyCandidate;
    if (block.kind === 'prose' && isRule) {
      lead = ruleFrom([block], step.title);
      lead.guesses.push('Prose, read as a rule');
      step.rules.push(lead);
    } else {
      (step.rules.length + step.inside.length === 0 ? step.description : step.notes).push(
        block.kind === 'prose' ? block.text.replace(/(?<=[^\s\\])\n(?=[\p{L}(`])/gu, ' ') : block.text,
      );
    }
  }
  for (const rule of step.rules) addLeadIn(rule, headings);
}
