import { locate, type PositionedNode } from '../../../core/document/tree.ts';
import { textOf } from '../../../core/document/value.ts';
import { toLf } from '../../../core/file/line-ends.ts';
import { endsWithColon } from '../../../core/text/lead-ins.ts';
import { positionFinder } from '../../../core/text/lines.ts';
import { childrenOf, isItem } from '../../rule-file/markdown/edit-lines.ts';
import { headingLayout } from '../../rule-file/markdown/read-layout.ts';
import { readRuleFile } from '../../rule-file/markdown/read.ts';
import { importerOf } from '../agents/active-text.ts';
import { trimmedLines, unescapeBlock, unquoted } from '../agents/escaping.ts';
import { withoutKeys } from '../agents/header.ts';
import { groupLabels, labels } from '../agents/labels.ts';
import { readStamp } from '../agents/stamp.ts';
import { fileNameOf } from '../agents/target.ts';
import { guideToSections, principlesHeading } from '../agents/write.ts';
import { finished, groupDraft, type GroupDraft, type Imported, type RulesetDraft } from './draft.ts';
import { itemsLedBy, ruleFrom, rulesUnder } from './generated-rules.ts';
import {
  contentOf,
  decodeFormat1,
  disabledMention,
  phrasesIn,
  splitId,
  toolsIn,
  type GeneratedFile,
} from './generated-text.ts';
import { importHeader } from './header.ts';
import { withLeadInsApart } from './lead-ins.ts';

const headingWithId = /^#.* <!-- id: \S+ -->\r?$/m;
const labelledPattern = /^\*\*([^*\n]+):\*\*(?:\s([^]*))?$/;

/** True for a file in the released layout: its stamp says so, or it has lost the stamp and still has its ids. */
export function isGenerated(text: string): boolean {
  const stamp = readStamp(text);
  return stamp ? stamp.settings.get('layout') !== 'plain' : headingWithId.test(text);
}

/** Adds the blocks that are directly under a heading to its phase or step, as rules, labelled fields, notes or description. */
function readBlocksInto(
  file: GeneratedFile,
  group: GroupDraft,
  owner: PositionedNode,
  place: 'global' | 'phase' | 'step',
): void {
  const { decode } = file;
  const isPhase = place !== 'step';
  const blocks = childrenOf(owner, 'content');
  const hasSteps = place === 'phase' && childrenOf(owner, 'sections').length > 0;
  /** False where the prose becomes a description that stays directly before the rules. */
  const wouldLeaveList = (prose: string): boolean =>
    group.rules.length > 0 || place === 'global' || (hasSteps && endsWithColon(prose.trimEnd()));
  const taken = new Set<PositionedNode>();
  let appliesDuring: readonly string[] | undefined;
  let isNoteNext = false;
  for (const [index, block] of blocks.entries()) {
    if (taken.has(block)) continue;
    if (isItem(block)) {
      const rule = ruleFrom(file, block);
      if (rule.id !== undefined || rule.summary !== '') group.rules.push({ ...rule, appliesDuring });
      continue;
    }
    const source = contentOf(block);
    if (source === '') continue;
    const [, label, words = ''] = labelledPattern.exec(source) ?? [];
    const [member] =
      Object.entries(labels).find(([name, known]) => known === label && isPhase === (name === 'trigger')) ??
      [];
    const line = trimmedLines(words).join(' ');
    if (label === groupLabels.about) appliesDuring = phrasesIn(file, line);
    else if (label === groupLabels.others && line === '') appliesDuring = undefined;
    else if (member === 'allowedTools' || member === 'blockedTools')
      group.known[member] = toolsIn(file, line);
    else if (member === 'entryCriteria' || member === 'exitCriteria')
      group.known[member] = phrasesIn(file, line);
    else if (member === 'notes') group.notes.push(...(line === '' ? [] : [decode(line)]));
    else if (member) group.known[member] = decode(line);
    else if (isNoteNext) group.notes.push(decode(unquoted(source)));
    else {
      const items = wouldLeaveList(source) ? itemsLedBy(file, blocks, index) : [];
      for (const item of items) taken.add(item);
      if (items.length > 0)
        for (const rule of rulesUnder(file, block, items)) group.rules.push({ ...rule, appliesDuring });
      else (group.rules.length > 0 ? group.notes : group.description).push(decode(unescapeBlock(source)));
    }
    isNoteNext = member === 'notes' && line === '';
  }
}

function sectionsUnder(owner: PositionedNode): PositionedNode[] {
  return childrenOf(owner, 'sections').flatMap((section) => [section, ...sectionsUnder(section)]);
}

function headingOf({ node }: PositionedNode): string {
  return trimmedLines(textOf(node.value, 'heading')).join(' ');
}

function depthOf(section: PositionedNode): number {
  return locate(section, ['heading'])?.node.style?.length ?? 1;
}

/** Adds what stands outside every phase. */
function addGlobal(file: GeneratedFile, draft: RulesetDraft, owner: PositionedNode): void {
  const group = groupDraft('', [1, 1]);
  readBlocksInto(file, group, owner, 'global');
  draft.description.push(...group.description, ...group.notes);
  for (const rule of group.rules) draft.principles.push(rule);
}

function addSections(file: GeneratedFile, draft: RulesetDraft, sections: readonly PositionedNode[]): void {
  const open: GroupDraft[] = [];
  for (const section of sections) {
    const [title, depth] = [headingOf(section), depthOf(section)];
    const { words, id } = splitId(title);
    const [, number, name = words] = /^(?:Phase|Step) (\d+(?:\.\d+)*): ?(.*)$/.exec(words) ?? [];
    // Headings stop at six levels, and the numbers go on.
    const level = Math.min(
      open.length,
      depth === 6 && number ? number.split('.').length - 1 : Math.max(0, depth - 2),
    );
    if (title === principlesHeading && level === 0) {
      addGlobal(file, draft, section);
      continue;
    }
    const lines = file.linesOf(section.start, headingLayout(file.text, section).end);
    const group = groupDraft(file.decode(name.trim()), lines);
    if (id !== undefined) group.id = id;
    readBlocksInto(file, group, section, level === 0 ? 'phase' : 'step');
    open.length = level;
    (open.at(-1)?.inside ?? draft.phases).push(group);
    open.push(group);
  }
}

/** Reads a file for which `isGenerated` is true. Returns undefined if it has no phase left. */
export function importGenerated(source: string, name: string): Imported | undefined {
  const { text, sourceLine } = withLeadInsApart(toLf(source).replace(/^\ufeff/, ''));
  const settings = readStamp(text)?.settings;
  const isFormat1 = (settings?.get('format') ?? '1') === '1';
  const positionAt = positionFinder(text);
  const lineAt = (offset: number): number => sourceLine(positionAt(offset).line);
  const file: GeneratedFile = {
    text,
    hasIds: headingWithId.test(text),
    decode: isFormat1 ? decodeFormat1 : (words) => words,
    linesOf: (from, to) => [lineAt(from), lineAt(to)],
  };
  const root = { node: readRuleFile(text), start: 0 };
  const sections = sectionsUnder(root);
  const title = sections[0] && depthOf(sections[0]) === 1 ? sections.shift() : undefined;
  const label = title ? file.decode(headingOf(title)) : '';
  const header = importHeader(text, name);
  // The file did not import what it had disabled, so export must not take those mentions for imports that worked.
  const enablesImports =
    isFormat1 &&
    importerOf(textOf(header.metadata, 'sourceKind')) !== undefined &&
    text.search(disabledMention) >= 0;
  const kept = enablesImports ? withoutKeys(header.metadata, 'sourceKind') : header.metadata;
  const isProcess = !childrenOf(title ?? root, 'content').some(
    ({ node }) => textOf(node.value, 'paragraph') === guideToSections,
  );
  const draft: RulesetDraft = {
    head: {
      contractVersion: settings?.get('contractVersion') ?? '1.0.0',
      profile: settings?.get('profile') ?? header.profile ?? fileNameOf(label, 'agent', 32),
      version: settings?.get('version') ?? '1.0.0',
      ...(label !== '' && { label }),
    },
    description: [],
    principles: [],
    phases: [],
    metadata: { ...kept, ...(!isProcess && { layout: { source: 'markdown' } }) },
  };
  for (const owner of title ? [root, title] : [root]) addGlobal(file, draft, owner);
  addSections(file, draft, sections);
  return draft.phases.length > 0 ? finished(draft) : undefined;
}
