import { oncePer } from '../../core/collections/memo.ts';
import type { Path } from '../../core/document/path.ts';
import { isObject, listOf, textOf, type Value, type ValueObject } from '../../core/document/value.ts';
import { idMentions, writeId, type IdMention } from './id-mentions.ts';
import { phasesAndSteps, type RulesetPart } from './structure.ts';

/** A mention of the id of a phase or a step that exists. */
export interface Reference extends IdMention {
  readonly to: RulesetPart;
}

/** An exit criterion that has something like an id in it. */
export interface Criterion {
  readonly path: Path;
  readonly step: RulesetPart;
  readonly text: string;
  readonly references: readonly Reference[];
  /** The mentions that are the id of no phase or step. */
  readonly unresolved: readonly IdMention[];
}

export interface ReferenceIndex {
  /** The phases and steps that have each id, in document order. */
  readonly owners: ReadonlyMap<string, readonly RulesetPart[]>;
  readonly criteria: readonly Criterion[];
}

// Values are immutable and shared between revisions, so only the criteria that an edit touched are read again.
const mentionsIn = oncePer((list: readonly Value[]): readonly IdMention[][] =>
  list.map((text) => (typeof text === 'string' ? idMentions(text) : [])),
);
const cachedIndex = oncePer(buildIndex);

/** Of the parts that share an id, a mention means the first of the kind that it says, or else the first. */
export function resolve(
  { owners }: Pick<ReferenceIndex, 'owners'>,
  { id, kind }: Pick<IdMention, 'id' | 'kind'>,
): RulesetPart | undefined {
  const parts = owners.get(id);
  return (kind && parts?.find((part) => part.kind === kind)) ?? parts?.[0];
}

/** Finds the ids that a ruleset's exit criteria name. It visits no rule. */
export function referenceIndex(root: Value | undefined): ReferenceIndex {
  return isObject(root) ? cachedIndex(root) : buildIndex({});
}

function buildIndex(root: ValueObject): ReferenceIndex {
  const owners = new Map<string, RulesetPart[]>();
  const parts = phasesAndSteps(root);
  for (const part of parts) {
    const id = textOf(part.value, 'id');
    if (owners.has(id)) owners.get(id)?.push(part);
    else if (id.trim() !== '') owners.set(id, [part]);
  }
  const criteria = parts.flatMap((step) => {
    const list = listOf(step.value, 'exitCriteria');
    if (step.kind !== 'step' || list.length === 0) return [];
    return mentionsIn(list).flatMap((mentions, index): Criterion | [] => {
      const text = list[index];
      if (mentions.length === 0 || typeof text !== 'string') return [];
      const references = mentions.flatMap((mention) => {
        const to = resolve({ owners }, mention);
        return to ? { ...mention, to } : [];
      });
      const unresolved = mentions.filter(({ id }) => !owners.has(id));
      return { path: [...step.path, 'exitCriteria', index], step, text, references, unresolved };
    });
  });
  return { owners, criteria };
}

/**
 * The words that name a part in a criterion, in the style of the mention that they replace. Returns undefined if the
 * part has no id of its own that can be written there.
 */
export function referenceTo(
  index: ReferenceIndex,
  { kind, value }: RulesetPart,
  replaced?: IdMention,
): string | undefined {
  const id = textOf(value, 'id');
  const owners = index.owners.get(id) ?? [];
  if (owners.filter((owner) => owner.kind === kind).length !== 1 || /[`\n]/.test(id)) return undefined;
  return writeId(id, kind, replaced, owners.length > 1);
}
