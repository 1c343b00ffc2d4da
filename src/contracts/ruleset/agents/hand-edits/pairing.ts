import { aligned } from '../../../../core/diff/align.ts';
import { severityLabel } from '../labels.ts';
import { wordsOf, type Block } from './blocks.ts';

/** Which block of a fresh export each block of the edited file is a version of. */
export interface Pairing {
  readonly originalOf: ReadonlyMap<Block, Block>;
  /** The edited blocks that have another place than their originals. */
  readonly moved: ReadonlySet<Block>;
  /** The fresh blocks that the edited file lacks. */
  readonly removed: readonly Block[];
}

/** The share of their words that two blocks must have in common, for one to be an edit of the other. */
const minSimilarity = 0.4;

function grouped<Key>(blocks: readonly Block[], keyOf: (block: Block) => Key): Map<Key, Block[]> {
  const groups = new Map<Key, Block[]>();
  for (const block of blocks) {
    const key = keyOf(block);
    if (!groups.get(key)?.push(block)) groups.set(key, [block]);
  }
  return groups;
}

function labelOf({ kind, text }: Block): string | undefined {
  return kind === 'text' ? /^\*\*[^*\n]+:\*\*/.exec(text)?.[0] : undefined;
}

function similarity(old: Block, now: Block): number {
  if (old.kind !== now.kind || (old.id !== undefined && now.id !== undefined)) return 0;
  const [a, b] = [new Set(wordsOf(old.text)), new Set(wordsOf(now.text))];
  const shared = (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size);
  return labelOf(old) !== undefined && labelOf(old) === labelOf(now) ? 1 + shared : shared;
}

/** Pairs by id, then by text, and then by place among the blocks that are left. */
export function pairBlocks(fresh: readonly Block[], edited: readonly Block[]): Pairing {
  const originalOf = new Map<Block, Block>();
  const versionOf = new Map<Block, Block>();
  const pair = (old: Block | undefined, now: Block | undefined): void => {
    if (!old || !now || versionOf.has(old) || originalOf.has(now)) return;
    originalOf.set(now, old);
    versionOf.set(old, now);
  };
  const freshLeft = (): Block[] => fresh.filter((block) => !versionOf.has(block));
  const editedLeft = (): Block[] => edited.filter((block) => !originalOf.has(block));
  const pairBy = (keyOf: (block: Block) => string | undefined): void => {
    const waiting = grouped(freshLeft(), keyOf);
    waiting.delete(undefined);
    for (const now of editedLeft()) pair(waiting.get(keyOf(now))?.shift(), now);
  };
  const textOf = ({ kind, key }: Block): string => `${kind} ${key.replace(severityLabel, '')}`;

  // A line that was copied with its id must not take the place of the line that it was copied from.
  pairBy((block) => block.id && `${block.id} ${textOf(block)}`);
  pairBy(({ kind, id }) => id && `${kind} ${id}`);
  pairBy((block) => [block.section?.section?.key, block.section?.key, textOf(block)].join('\n'));
  for (const [old, now] of aligned(freshLeft(), editedLeft(), (a, b) => textOf(a) === textOf(b)))
    pair(old, now);
  pairBy(textOf);

  // A heading that was reworded is known by what is under it.
  for (const now of edited.toReversed()) {
    const old = originalOf.get(now)?.section;
    if (old?.level === now.section?.level && (old?.id === undefined || now.section?.id === undefined))
      pair(old, now.section);
  }
  const originalSection = ({ section }: Block): Block | undefined =>
    section && (originalOf.get(section) ?? section);
  for (const isHeading of [true, false]) {
    const ofKind = (blocks: Block[]): Block[] => blocks.filter(({ level }) => level > 0 === isHeading);
    const candidates = grouped(ofKind(freshLeft()), ({ section }) => section);
    for (const [section, left] of grouped(ofKind(editedLeft()), originalSection)) {
      const olds = candidates.get(section) ?? [];
      const scored = olds.flatMap((old) => left.map((now) => ({ old, now, score: similarity(old, now) })));
      const close = scored.filter(({ score }) => score >= minSimilarity);
      for (const { old, now } of close.toSorted((a, b) => b.score - a.score)) pair(old, now);
    }
  }

  const moved = new Set(originalOf.keys());
  const place = ({ kind, governor }: Block): string => `${kind} ${governor?.line}`;
  const freshPlaces = grouped(fresh, place);
  const editedPlaces = grouped(
    [...edited].filter((now) => originalOf.has(now)),
    (now) =>
      now.governor && !originalOf.has(now.governor)
        ? ''
        : place({ ...now, governor: now.governor && originalOf.get(now.governor) }),
  );
  for (const [where, blocks] of editedPlaces)
    for (const [, now] of aligned(freshPlaces.get(where) ?? [], blocks, (a, b) => originalOf.get(b) === a))
      moved.delete(now);
  return { originalOf, moved, removed: freshLeft() };
}
