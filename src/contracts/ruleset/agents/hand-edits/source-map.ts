import { aligned } from '../../../../core/diff/align.ts';
import { textOf, type Value } from '../../../../core/document/value.ts';
import { labels, severityLabel } from '../labels.ts';
import { withNames } from '../plain-blocks.ts';
import { principlesHeading } from '../write.ts';
import { withoutNumber, wordsOf, type Block } from './blocks.ts';
import type { Pairing } from './pairing.ts';
import { isStandIn, partOf, subtreeOf, titleOf, valueOf, type Part } from './parts.ts';
import { findPassage, textsIn, type Passage } from './texts.ts';

/** A block's text as the ruleset holds it, without the label of a note. */
export function proseOf({ text }: Block): string {
  return text.replace(`**${labels.notes}:** `, '');
}

/** Finds the part that each heading and rule of a fresh export was written from: by id, or else by order and text. */
function sourcesOf(root: Part, fresh: readonly Block[]): Map<Block, Part> {
  const words = (text: string): string => `${wordsOf(text).join(' ') || text} `;
  const ruleset = valueOf(root);
  const parts = subtreeOf(root)
    .filter((part) => !isStandIn(part))
    .map((part) => {
      const name = withoutNumber(titleOf(part).replace(severityLabel, '') || textOf(part.fields, 'profile'));
      return { part, names: [name, withNames(ruleset, name)].map(words) };
    });
  const blocks = fresh.map((block) => ({ block, text: words(block.text.replace(severityLabel, '')) }));
  const pairs = aligned(parts, blocks, ({ part, names }, { block, text }) => {
    if ((part.kind === 'rule') === (block.kind === 'heading')) return false;
    if (block.id !== undefined) return block.id === part.fields.id;
    return names.some((name) => (block.kind === 'item' ? text.startsWith(name) : text === name));
  });
  const found = new Set(pairs.map(([{ part }]) => part));
  // A heading stands for the outermost of the parts that have its title.
  const outermost = (part: Part): Part =>
    part.kind !== 'rule' && part.parent && !found.has(part.parent) && titleOf(part.parent) === titleOf(part)
      ? outermost(part.parent)
      : part;
  return new Map(pairs.map(([{ part }, { block }]) => [block, outermost(part)]));
}

/** An editable copy of a ruleset, and where in it each block of the fresh export or the edited file comes from. */
export class SourceMap {
  readonly root: Part;
  /** The part that each heading and rule stands for. */
  readonly parts: Map<Block, Part>;
  /** The parts that have a heading of their own. */
  readonly headed: Set<Part>;
  /** The first rule after each block of the fresh export, within its section. */
  readonly nextRules = new Map<Block, Part>();

  constructor(ruleset: Value, fresh: readonly Block[], { originalOf }: Pairing) {
    this.root = partOf('ruleset', ruleset);
    this.parts = sourcesOf(this.root, fresh);
    let next: Part | undefined;
    for (const block of fresh.toReversed()) {
      if (block.kind === 'item') next = this.parts.get(block) ?? next;
      if (next) this.nextRules.set(block, next);
      if (block.kind === 'heading') next = undefined;
      if (block.kind === 'heading' && block.key === principlesHeading && !this.parts.has(block))
        this.parts.set(block, this.root);
    }
    this.headed = new Set([...this.parts.values()].filter(({ kind }) => kind !== 'rule'));
    for (const [now, old] of originalOf) {
      const part = this.parts.get(old);
      if (part) this.parts.set(now, part);
    }
  }

  /** The phase or step of a heading. Text under no heading, or under the title, is the ruleset's. */
  groupOf(section: Block | undefined): Part | undefined {
    return section && section.level > 1
      ? this.parts.get(section)
      : ((section && this.parts.get(section)) ?? this.root);
  }

  /** The parts whose text is written under a heading: its own, and those in it that have no heading. */
  partsIn(section: Block | undefined): Part[] {
    const own = (part: Part): Part[] => [
      part,
      ...part.groups.filter((inner) => !this.headed.has(inner)).flatMap(own),
      ...part.rules,
    ];
    const group = this.groupOf(section);
    return group ? own(group) : [];
  }

  /** Finds a block's prose among the texts of a section. */
  passageOf(block: Block, section: Block | undefined = block.section): Passage | undefined {
    return findPassage(this.partsIn(section).flatMap(textsIn), proseOf(block));
  }
}
