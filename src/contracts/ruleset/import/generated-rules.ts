import type { PositionedNode } from '../../../core/document/tree.ts';
import { textOf } from '../../../core/document/value.ts';
import { introducesList, withLeadIn } from '../../../core/text/lead-ins.ts';
import { isItem } from '../../rule-file/markdown/edit-lines.ts';
import { dedent, itemLayout } from '../../rule-file/markdown/read-layout.ts';
import { trimmedLines, unescapeBlock } from '../agents/escaping.ts';
import { severityLabel } from '../agents/labels.ts';
import type { RuleDraft } from './draft.ts';
import { contentOf, splitId, type GeneratedFile } from './generated-text.ts';
import { suggestedSeverity } from './severity.ts';

// Reads the bullets of an exported file as rules.

const severities = { Critical: 'critical', Recommended: 'recommended' } as const;

/** The number of lines in a bullet's summary. Without ids, export's next line is the detail. */
function summaryLength(file: GeneratedFile, item: PositionedNode, lines: readonly string[]): number {
  if (!file.hasIds) return 1;
  const blank = lines.findIndex((line) => line.trim() === '');
  const last = lines
    .slice(0, blank < 0 ? undefined : blank)
    .findIndex((line) => splitId(line).id !== undefined);
  if (last >= 0) return last + 1;
  const paragraph = textOf(item.node.value, 'item').split('\n');
  const evidence = paragraph.findIndex((line) => line.startsWith('Evidence: '));
  return evidence > 0 ? evidence : paragraph.length;
}

/** Reads a bullet from its source, since a summary that looks like a quote or a tag is not the item's paragraph. */
export function ruleFrom(file: GeneratedFile, item: PositionedNode): RuleDraft {
  const { text, decode } = file;
  const { marker, contentColumn } = itemLayout(text, item);
  const end = item.start + item.node.length;
  const lines = dedent(text.slice(item.start + marker.length, end), contentColumn)
    .trim()
    .split('\n');
  const head = lines.splice(0, summaryLength(file, item, lines));
  const { words, id } = splitId(trimmedLines(head.join('\n')).join('\n'));
  const evidence = lines.at(-1)?.startsWith('Evidence: ')
    ? lines.pop()?.slice('Evidence: '.length)
    : undefined;
  const detail = decode(unescapeBlock(lines.join('\n').trim(), true));

  const label = severityLabel.exec(words)?.[1];
  const summary = decode(words.replace(severityLabel, '').trim());
  const suggested = file.hasIds && id === undefined && !label ? suggestedSeverity(summary) : undefined;
  const stated = label === 'Critical' || label === 'Recommended' ? severities[label] : 'required';
  const severity = suggested?.severity ?? stated;
  return {
    id,
    summary,
    severity,
    detail: detail === '' ? [] : [detail],
    evidenceRequired: evidence && decode(evidence.trim()),
    lines: file.linesOf(item.start, end),
    guesses: suggested && severity !== 'required' ? [`“${suggested.by}” suggests ${severity}`] : [],
  };
}

/**
 * The items that the paragraph at `index` introduces. Rules that export wrote count only if the paragraph is not a
 * statement of its own, and no blank line sets new items apart from them.
 */
export function itemsLedBy(
  file: GeneratedFile,
  blocks: readonly PositionedNode[],
  index: number,
): PositionedNode[] {
  const paragraph = textOf(blocks[index]?.node.value, 'paragraph').trimEnd();
  const itemsWhile = (test: (item: PositionedNode) => boolean): PositionedNode[] => {
    const end = blocks.findIndex((block, at) => at > index && !(isItem(block) && test(block)));
    return blocks.slice(index + 1, end < 0 ? undefined : end);
  };
  if (paragraph === '') return [];
  const all = itemsWhile(() => true);
  const added = itemsWhile((item) => ruleFrom(file, item).id === undefined);
  const [last, next] = [added.at(-1), all[added.length]];
  const isSetApart =
    last && next && /\n\s*\n/.test(file.text.slice(last.start + last.node.length, next.start));
  return introducesList(paragraph) && !isSetApart ? all : added;
}

/** Rules that have ids stay rules, so each repeats the lead-in. */
export function rulesUnder(
  file: GeneratedFile,
  leadIn: PositionedNode,
  items: readonly PositionedNode[],
): RuleDraft[] {
  const rules = items.map((item) => ruleFrom(file, item));
  if (rules.every(({ id }) => id === undefined)) return [ruleWithList(file, leadIn, items)];
  const words = file.decode(trimmedLines(contentOf(leadIn)).join(' '));
  for (const rule of rules) {
    rule.summary = withLeadIn(words, rule.summary);
    rule.guesses.push('It repeats the line that introduces its list');
  }
  return rules;
}

/** Makes one rule of a lead-in and its list, so that no output can part them. */
function ruleWithList(
  file: GeneratedFile,
  leadIn: PositionedNode,
  items: readonly PositionedNode[],
): RuleDraft {
  const last = items.at(-1) ?? leadIn;
  const end = last.start + last.node.length;
  const list = file.text.slice(items[0]?.start ?? end, end).split('\n');
  const summary = file.decode(trimmedLines(contentOf(leadIn)).join(' '));
  return {
    summary,
    severity: suggestedSeverity(summary)?.severity === 'critical' ? 'critical' : 'required',
    detail: [
      file.decode(
        list
          .map((line) => splitId(line).words)
          .join('\n')
          .trim(),
      ),
    ],
    lines: file.linesOf(leadIn.start, end),
    guesses: ['The list is the detail of the line that introduces it'],
  };
}
