import { sameValue } from '../../../../core/document/differences.ts';
import { listOf, memberOf, textOf, textsOf, type Value } from '../../../../core/document/value.ts';
import { labels, severityLabel } from '../labels.ts';
import { importRuleFile } from '../../import/import.ts';
import { suggestedSeverity } from '../../import/severity.ts';
import { stepsUnder } from '../../structure.ts';
import { keyOf, unwrapped, type Block } from './blocks.ts';
import { setField, type Part } from './parts.ts';
import { carryWords, replaceText, textsIn } from './texts.ts';

const ruleMembers = ['summary', 'detail', 'evidenceRequired'] as const;

/** The summary is the first line, with the lines that wrapping made of it. `detail` is what the rule had. */
function readRule(block: string, detail: string): Record<(typeof ruleMembers)[number], string> {
  const [, body = '', evidence = ''] =
    /^([^]*?)(?:\n\s*Evidence: (.*(?:\n.+)*))?$/.exec(block.replace(severityLabel, '')) ?? [];
  const lines = body.split('\n');
  const opening = unwrapped(detail).slice(0, 20);
  const end = lines.findIndex(
    (line, index) =>
      index > 0 &&
      (/^\s*(?:$|[-*+] |\d+[.)] |[>|]|```|~~~)/.test(line) ||
        /[.!?:。]$/.test(lines[index - 1] ?? '') ||
        (opening !== '' && line.startsWith(opening))),
  );
  const rest = end < 0 ? [] : lines.splice(end);
  return {
    summary: unwrapped(lines.join(' ')),
    detail: rest.join('\n').trim(),
    evidenceRequired: unwrapped(evidence),
  };
}

function statedSeverity({ text }: Block): string | undefined {
  return severityLabel.exec(text)?.[1]?.toLowerCase();
}

/** The severity that an item states, or else the one that import takes from its words. */
function severityOf(block: Block): string {
  return statedSeverity(block) ?? suggestedSeverity(readRule(block.text, '').summary)?.severity ?? 'required';
}

export function newRuleFields(block: Block): Record<string, Value> {
  const { summary, detail, evidenceRequired } = readRule(block.text, '');
  return {
    summary,
    severity: severityOf(block),
    ...(detail && { detail }),
    ...(evidenceRequired && { evidenceRequired }),
  };
}

export function carryRule(rule: Part, old: Block, now: Block): void {
  const [before, after] = [old, now].map(({ text }) => readRule(text, textOf(rule.fields, 'detail')));
  if (!before || !after) return;
  const changed = ruleMembers.filter((name) => keyOf(before[name]) !== keyOf(after[name]));
  if (changed.every((name) => keyOf(before[name]) === keyOf(textOf(rule.fields, name))))
    for (const name of changed) setField(rule, name, after[name]);
  else carryWords(textsIn(rule), old.text.replace(severityLabel, ''), now.text.replace(severityLabel, ''));

  // An imported rule may have its label in its summary.
  const summary = textOf(rule.fields, 'summary');
  if (severityLabel.test(summary))
    rule.fields.summary = summary.replace(severityLabel, severityLabel.exec(now.text)?.[0] ?? '');

  // In a file with ids, a rule without a label is required. Elsewhere its words decide, and only where they did before.
  const stated =
    statedSeverity(now) ?? (now.id !== undefined && statedSeverity(old) ? 'required' : undefined);
  if (stated) rule.fields.severity = stated;
  else if (now.id === undefined && severityOf(old) === rule.fields.severity)
    rule.fields.severity = severityOf(now);
}

/** The member that a paragraph such as "**Goal:** …" states. Notes are prose, and are not among them. */
export function labelledMember({ kind, text }: Block): string | undefined {
  const members = Object.entries(labels).filter(([member]) => member !== 'notes');
  return kind === 'text' ? members.find(([, label]) => text.startsWith(`**${label}:** `))?.[0] : undefined;
}

function labelledValue(block: Block | undefined, member: string): Value | undefined {
  if (!block) return undefined;
  if (block.criteria) return block.criteria;
  if (member === 'trigger') return block.key.slice(`**${labels.trigger}:** `.length);
  const file = `## Phase 1: P <!-- id: p -->\n\n### Step 1.1: S <!-- id: s -->\n\n${block.key}\n\n- R <!-- id: r -->\n`;
  return memberOf(stepsUnder(importRuleFile(file, 'AGENTS.md').ruleset)[0]?.value, member);
}

/** Carries a labelled paragraph that was changed, added or removed to the one of `owners` that it belongs to. */
export function carryLabelled(owners: readonly Part[], member: string, old?: Block, now?: Block): void {
  const candidates = owners.filter(({ kind }) => kind === (member === 'trigger' ? 'phase' : 'step'));
  const before = labelledValue(old, member);
  const isEmpty = (value: Value | undefined): boolean => value === undefined || sameValue(value, []);
  const owner = old
    ? candidates.find(({ fields }) => sameValue(fields[member], before))
    : candidates.slice(0, 1).find(({ fields }) => isEmpty(fields[member]));
  const holder = candidates.find(({ fields }) => !isEmpty(fields[member]));
  if (owner) setField(owner, member, labelledValue(now, member));
  else if (holder && old && !now) setField(holder, member, undefined);
  else if (holder && old && now) {
    const texts = textsIn(holder).filter((text) => text.member === member);
    const [was, is] = [before, labelledValue(now, member)].map((list) =>
      textsOf({ list: list ?? null }, 'list'),
    );
    if (!was || !is || was.length !== listOf(holder.fields, member).length)
      carryWords(texts, old.key, now.key);
    // The file has names where the criteria have ids, so a criterion keeps its own text as far as it can.
    else if (was.length !== is.length)
      setField(
        holder,
        member,
        is.map((one) => texts[was.indexOf(one)]?.value ?? one),
      );
    else
      for (const [index, one] of is.entries()) {
        const [text, same] = [texts[index], texts[was.indexOf(one)]];
        if (text && same) replaceText(text, same.value);
        else if (text) carryWords([text], was[index] ?? '', one);
      }
  }
}
