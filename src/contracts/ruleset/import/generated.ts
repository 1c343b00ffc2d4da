import { unescapeBlock, unescapeComment, unescapeInline } from '../agents/escaping.ts';
import { groupLabels, labels } from '../agents/labels.ts';
import { guide, principlesHeading } from '../agents/write.ts';
import { ruleFrom } from './blocks.ts';
import { groupDraft, type GroupDraft, type RuleDraft, type RulesetDraft } from './draft.ts';
import type { Block, Section } from './sections.ts';
import { onOneLine } from './words.ts';

const idComment = / ?<!-- id: (\S*) -->/;
const labelledPattern = /^\*\*([^*\n]+):\*\*(?: ([^]*))?$/;

/** A bullet as export writes it. One that was added by hand has no id, and is read as in any other file. */
function ownRule(item: readonly Block[]): RuleDraft {
  const [first, ...more] = item;
  const text = first?.text ?? '';
  const mark = idComment.exec(text);
  const [, word, rest] = /^\*\*(Critical|Required|Recommended):\*\* ?([^]*)$/.exec(text) ?? [];
  const stated = word === 'Critical' ? 'critical' : word === 'Recommended' ? 'recommended' : 'required';
  const guessed = ruleFrom(first && rest !== undefined ? [{ ...first, text: rest }, ...more] : item);
  if (!mark) return word ? { ...guessed, severity: stated, guesses: [] } : guessed;

  const summary = unescapeInline(onOneLine(text.slice(text.length - (rest ?? text).length, mark.index)));
  const following = [text.slice(mark.index + mark[0].length).trim(), ...more.map((block) => block.text)]
    .filter(Boolean)
    .join('\n\n');
  const [, detail = following, evidence] = /^([^]*?)\n*^Evidence: (.*)$(?![^])/m.exec(following) ?? [];
  return {
    ...guessed,
    id: unescapeComment(mark[1] ?? ''),
    summary,
    severity: stated,
    detail: [unescapeBlock(detail)].filter(Boolean),
    evidenceRequired: evidence && unescapeInline(evidence),
    guesses: [],
  };
}

function toolsIn(source: string): string[] {
  const tools = [...source.matchAll(/`([^`]+)`|"([^"]*)"|([^\s,`"]+)/g)].map(
    ([, code, quoted, bare]) => code ?? unescapeInline(quoted ?? bare ?? ''),
  );
  return [...new Set(tools)];
}

function phrasesIn(line: string): string[] {
  return line.split(/(?<!&#\d+); /).map(unescapeInline);
}

function fillOwn(group: GroupDraft, blocks: readonly Block[], isPhase: boolean): void {
  let appliesDuring: readonly string[] | undefined;
  for (const [index, block] of blocks.entries()) {
    const [, label, words = ''] = (block.kind === 'prose' && labelledPattern.exec(block.text)) || [];
    const [member] =
      Object.entries(labels).find(([name, known]) => known === label && isPhase === (name === 'trigger')) ??
      [];
    const line = onOneLine(words);
    if (block.items.length > 0)
      group.rules.push(...block.items.map((item) => ({ ...ownRule(item), appliesDuring })));
    else if (label === groupLabels.about) appliesDuring = phrasesIn(line);
    else if (label === groupLabels.others && line === '') appliesDuring = undefined;
    else if (member === 'allowedTools' || member === 'blockedTools') group.known[member] = toolsIn(line);
    else if (member === 'entryCriteria' || member === 'exitCriteria') group.known[member] = phrasesIn(line);
    else if (member === 'notes') group.notes.push(...(line === '' ? [] : [unescapeInline(line)]));
    else if (member) group.known[member] = unescapeInline(line);
    else
      (group.rules.length > 0 || blocks[index - 1]?.text === `**${labels.notes}:**`
        ? group.notes
        : group.description
      ).push(unescapeBlock(block.text));
  }
}

function flattened(section: Section): Section[] {
  return [section, ...section.inside.flatMap(flattened)];
}

/** Reads a file that export wrote, with whatever has been added to it by hand. */
export function readGenerated(draft: RulesetDraft, top: Section): void {
  const head = groupDraft('', top.lines);
  fillOwn(
    head,
    top.blocks.filter(({ text }) => text !== guide),
    true,
  );
  draft.description.push(...head.description, ...head.notes);
  draft.principles.push(...head.rules);

  const open: GroupDraft[] = [];
  for (const { title, depth, lines, blocks } of top.inside.flatMap(flattened)) {
    const [, number, words = title] = /^(?:Phase|Step) (\d+(?:\.\d+)*): ?(.*)$/.exec(title) ?? [];
    const group = groupDraft(unescapeInline(words.replace(idComment, '').trim()), lines);
    // Headings stop at six levels, and the numbers go on.
    const level = Math.min(
      open.length,
      depth === 6 && number ? number.split('.').length - 1 : Math.max(0, depth - 2),
    );
    fillOwn(group, blocks, level === 0);
    if (title === principlesHeading && level === 0) {
      draft.description.push(...group.description, ...group.notes);
      draft.principles.push(...group.rules);
      continue;
    }
    const id = idComment.exec(title)?.[1];
    if (id !== undefined) group.id = unescapeComment(id);
    open.length = level;
    (open.at(-1)?.inside ?? draft.phases).push(group);
    open.push(group);
  }
}
