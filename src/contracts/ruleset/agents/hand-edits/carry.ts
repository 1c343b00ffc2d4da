import { listOf, textOf, type Value } from '../../../../core/document/value.ts';
import { isImported } from '../../layout.ts';
import { unassignedId } from '../../starters.ts';
import { principlesHeading } from '../write.ts';
import type { Block } from './blocks.ts';
import { carryChange, carryRemoval } from './changed-blocks.ts';
import { carryLabelled, labelledMember, newRuleFields } from './fields.ts';
import { finishRuleset } from './finish.ts';
import { pairBlocks, type Pairing } from './pairing.ts';
import {
  addContinuation,
  attach,
  detach,
  isStandIn,
  partOf,
  setField,
  subtreeOf,
  type Part,
} from './parts.ts';
import { proseOf, SourceMap } from './source-map.ts';
import { replacePassage, replaceText, withMarker } from './texts.ts';

/** Returns the ruleset with the differences between its fresh export and the edited file. What has no place in it is left out. */
export function carryBlocks(ruleset: Value, fresh: readonly Block[], edited: readonly Block[]): Value {
  const pairing = pairBlocks(fresh, edited);
  const map = new SourceMap(ruleset, fresh, pairing);
  const placer = new BlockPlacer(map, pairing, edited, isImported(ruleset), fresh[0]);
  for (const [now, old] of pairing.originalOf) if (now.key !== old.key) carryChange(map, old, now);
  for (const old of pairing.removed) if (old.kind !== 'heading') carryRemoval(map, old, old.section);
  placer.placeAll();
  removeHeadings(map, pairing.removed, edited);
  return finishRuleset(map, edited, ruleset);
}

/** A phase or step goes with its heading, unless the edited file still has something that is in it. */
function removeHeadings(map: SourceMap, removed: readonly Block[], edited: readonly Block[]): void {
  const kept = new Set(edited.map((block) => map.parts.get(block)));
  for (const old of removed) {
    const group = old.kind === 'heading' && map.parts.get(old);
    if (group === map.root && old.level === 1) setField(group, 'label', undefined);
    else if (group && !subtreeOf(group).some((part) => kept.has(part))) detach(group);
  }
}

/** Puts added and moved blocks into the ruleset. It goes from the top, so that all that precedes a block is in place. */
class BlockPlacer {
  /**
   * Where the next rule goes: into `owner`, after `previous`, with the activities of `like`. Undefined under a heading
   * or a lead-in that has no place in the ruleset.
   */
  private list: { readonly owner: Part; readonly previous?: Part; readonly like?: Part } | undefined;

  /** `first` is the first block of the fresh export. */
  constructor(
    private readonly map: SourceMap,
    private readonly pairing: Pairing,
    private readonly edited: readonly Block[],
    private readonly allowsParagraphRules: boolean,
    first: Block | undefined,
  ) {
    this.list = { owner: (first?.level === 0 && map.nextRules.get(first)?.parent) || map.root };
  }

  placeAll(): void {
    const { originalOf, moved } = this.pairing;
    for (const [index, now] of this.edited.entries()) {
      const old = originalOf.get(now);
      const stays = old !== undefined && !moved.has(now);
      if (now.kind === 'heading' && !stays) this.placeGroup(now, index);
      if (now.kind === 'heading' || (now.kind === 'text' && stays && !this.map.parts.has(now)))
        this.openList(now, old);
      else if (stays) this.continueAfter(this.map.parts.get(now));
      else if (this.map.parts.has(now) || (now.kind === 'item' && !old && !this.continuesProse(index)))
        this.placeRule(now);
      else this.placeText(now, index);
    }
  }

  /** Starts the list of rules that follows a heading or a lead-in. */
  private openList(now: Block, old: Block | undefined): void {
    const like = old && this.map.nextRules.get(old);
    const owner = like?.parent ?? (now.kind === 'heading' ? this.map.groupOf(now) : this.list?.owner);
    const start = now.kind === 'heading' ? 0 : (owner?.rules.length ?? 0);
    const index = like?.parent ? like.parent.rules.indexOf(like) : start;
    this.list = owner && { owner, previous: owner.rules[index - 1], like };
  }

  private continueAfter(rule: Part | undefined): void {
    if (rule?.parent) this.list = { owner: rule.parent, previous: rule, like: rule };
  }

  /** True for an item in a list that is part of a description, a note or the criteria. */
  private continuesProse(index: number): boolean {
    const previous = this.edited[index - 1];
    return (
      previous?.kind === 'item' && !this.map.parts.has(previous) && this.map.passageOf(previous) !== undefined
    );
  }

  private placeRule(now: Block): void {
    if (!this.list) return;
    const { previous, like } = this.list;
    let { owner } = this.list;
    if (owner.kind === 'phase') {
      const [first] = owner.groups;
      owner = first && !this.map.headed.has(first) ? first : addContinuation(owner);
    }
    const known = this.map.parts.get(now);
    const rule = known ?? partOf('rule', { id: unassignedId, ...newRuleFields(now) });
    if (!known && now.kind === 'text') rule.fields.metadata = { layout: { paragraph: true } };
    // A principle is listed under the activities that it applies during.
    if (owner === this.map.root && (like?.parent ?? owner) === owner)
      setField(rule, 'appliesDuring', like?.fields.appliesDuring);
    if (rule !== previous) attach(rule, owner, previous);
    if (owner.rules.length === 2)
      for (const standIn of owner.rules.filter(isStandIn)) if (standIn !== rule) detach(standIn);
    this.map.parts.set(now, rule);
    this.continueAfter(rule);
  }

  private placeGroup(now: Block, index: number): void {
    const known = this.map.parts.get(now);
    if (known === this.map.root || (!known && this.pairing.originalOf.has(now))) return;
    if (!known && (now.key === principlesHeading || (now.level === 1 && index === 0))) {
      if (now.level === 1) setField(this.map.root, 'label', now.key);
      this.map.parts.set(now, this.map.root);
      return;
    }
    const outer = this.map.groupOf(now.section);
    const isSibling = (block: Block): boolean =>
      block.kind === 'heading' &&
      block.section === now.section &&
      this.map.parts.get(block)?.parent !== undefined;
    const before = this.edited.slice(0, index).findLast(isSibling);
    const after = this.edited
      .slice(index + 1)
      .find((block) => isSibling(block) && !this.pairing.moved.has(block));
    const [previous, next] = [before, after].map((block) => block && this.map.parts.get(block));
    const parent = previous?.parent ?? next?.parent ?? outer;
    if (!parent) return;
    const kind = parent === this.map.root ? 'phase' : 'step';
    if (known && (known.kind !== kind || subtreeOf(known).includes(parent))) return;
    const group =
      known ??
      partOf(
        kind,
        kind === 'phase'
          ? { id: unassignedId, label: now.key }
          : { id: unassignedId, title: now.key, rules: [] },
      );
    detach(group);
    // The steps without a heading that come next belong to the section above.
    let at = previous ? parent.groups.indexOf(previous) + 1 : 0;
    while (
      parent.groups.slice(at, at + 1).some((one) => !subtreeOf(one).some((part) => this.map.headed.has(part)))
    )
      at += 1;
    attach(group, parent, parent.groups[at - 1]);
    this.map.parts.set(now, group);
    this.map.headed.add(group);
  }

  private placeText(now: Block, index: number): void {
    const old = this.pairing.originalOf.get(now);
    const group = this.map.groupOf(now.section);
    const member = labelledMember(now);
    if (!group) return;
    if (old) {
      // What export adds of its own, such as the guide to severities, is in no part.
      if (!member && !this.map.passageOf(now, old.section)) {
        this.openList(now, old);
        return;
      }
      carryRemoval(this.map, now, old.section);
    }
    if (member) {
      const owner = this.list?.owner;
      carryLabelled(owner ? [owner, group] : [group], member, undefined, now);
      return;
    }
    const previous = this.edited[index - 1];
    const leadsList = now.kind === 'text' && this.edited[index + 1]?.kind === 'item';
    const rule = previous?.kind === 'item' ? this.map.parts.get(previous) : undefined;
    const passage =
      previous && previous.kind !== 'heading' && !rule ? this.map.passageOf(previous) : undefined;
    const owner = this.list?.owner ?? group;
    const isBeforeRules = this.list?.previous === undefined;
    const isNote = proseOf(now) !== now.text;

    if (leadsList && !isBeforeRules) this.splitAt(now, owner);
    else if (passage && passage.text.member !== 'summary' && (!isNote || passage.text.member === 'notes')) {
      const { text, lines, first, end, marker } = passage;
      const added = now.kind === 'item' ? `\n${withMarker(marker, now.text)}` : `\n\n${proseOf(now)}`;
      if (text.index !== undefined && end - first === lines.length)
        replaceText(text, text.value, proseOf(now));
      else replacePassage(passage, lines.slice(first, end).join('\n') + added);
    } else if (!isNote && !isBeforeRules && this.allowsParagraphRules) {
      this.placeRule(now);
    } else if (owner.kind === 'step' && (isNote || !isBeforeRules)) {
      const notes = listOf(owner.fields, 'notes');
      setField(owner, 'notes', [proseOf(now), ...notes]);
    } else if (isBeforeRules) {
      const description = textOf(group.fields, 'description');
      const isFirst = !previous || previous.kind === 'heading' || labelledMember(previous) !== undefined;
      setField(
        group,
        'description',
        (isFirst ? [now.text, description] : [description, now.text]).join('\n\n').trim(),
      );
    }
  }

  /** Starts a step at a new lead-in, so that it stays directly before the items that it governs. */
  private splitAt(leadIn: Block, owner: Part): void {
    this.list = undefined;
    if (owner.kind !== 'step') return;
    const { parent } = owner;
    const step =
      parent && !this.map.headed.has(owner) ? addContinuation(parent, owner) : addContinuation(owner);
    step.fields.description = leadIn.text;
    this.list = { owner: step };
  }
}
