import type { Path } from '../../../core/document/path.ts';
import type { Value, ValueObject } from '../../../core/document/value.ts';
import { idSource } from '../ids.ts';
import type { Layout } from '../layout.ts';
import { unassignedId } from '../starters.ts';
import { partsUnder, type RuleSeverity } from '../structure.ts';

/** The first and the last line in the source, counted from 1. */
export type Lines = readonly [first: number, last: number];

interface Drafted {
  id?: string;
  readonly lines: Lines;
  /** What was guessed about it, in a few words each. */
  readonly guesses: string[];
  layout?: Layout;
}

export interface RuleDraft extends Drafted {
  summary: string;
  readonly detail: string[];
  severity: RuleSeverity;
  evidenceRequired?: string;
  appliesDuring?: readonly string[];
}

/** A phase or a step. A phase has no rules of its own. */
export interface GroupDraft extends Drafted {
  readonly title: string;
  readonly description: string[];
  readonly notes: string[];
  readonly rules: RuleDraft[];
  readonly inside: GroupDraft[];
  /** Members that are known exactly, such as the tools. */
  readonly known: Record<string, Value>;
}

export interface RulesetDraft {
  readonly head: Record<string, Value>;
  readonly description: string[];
  readonly principles: RuleDraft[];
  readonly phases: GroupDraft[];
  readonly metadata: Record<string, Value>;
}

export function groupDraft(title: string, lines: Lines): GroupDraft {
  return { title, lines, guesses: [], description: [], notes: [], rules: [], inside: [], known: {} };
}

/** Where a part of the result came from. */
interface Origin {
  readonly path: Path;
  readonly lines: Lines;
  readonly guesses: readonly string[];
}

export interface Imported {
  readonly ruleset: ValueObject;
  /** One for each phase, step and rule, in the order of `partsUnder`. */
  readonly origins: readonly Origin[];
}

function withoutEmpty(members: Readonly<Record<string, Value | undefined>>): ValueObject {
  const isEmpty = (value: Value): boolean =>
    value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0);
  return Object.fromEntries(
    Object.entries(members).flatMap(([name, value]) =>
      value === undefined || isEmpty(value) ? [] : [[name, value]],
    ),
  );
}

function valueOf({ head, description, principles, phases, metadata }: RulesetDraft): ValueObject {
  const rule = ({
    id = unassignedId,
    summary,
    severity,
    detail,
    evidenceRequired,
    appliesDuring,
    layout,
  }: RuleDraft): Value => ({
    id,
    summary,
    severity,
    ...withoutEmpty({
      detail: detail.join('\n\n'),
      appliesDuring,
      evidenceRequired,
      metadata: withoutEmpty({ layout }),
    }),
  });
  const step = ({
    id = unassignedId,
    title,
    known,
    description: own,
    notes,
    rules,
    inside,
    layout,
  }: GroupDraft): Value => ({
    id,
    title,
    ...withoutEmpty({ intent: known.intent, description: own.join('\n\n'), ...known, notes }),
    rules: rules.map(rule),
    ...withoutEmpty({ subSteps: inside.map(step), metadata: withoutEmpty({ layout }) }),
  });
  const phase = ({
    id = unassignedId,
    title,
    known,
    description: own,
    notes,
    inside,
    layout,
  }: GroupDraft): Value => ({
    id,
    label: title,
    ...withoutEmpty({ description: [...own, ...notes].join('\n\n'), ...known }),
    steps: inside.map(step),
    ...withoutEmpty({ metadata: withoutEmpty({ layout }) }),
  });
  return {
    ...head,
    ...withoutEmpty({ description: description.join('\n\n'), globalPrinciples: principles.map(rule) }),
    phases: phases.map(phase),
    ...withoutEmpty({ metadata }),
  };
}

function inOrder({ rules, inside }: Pick<GroupDraft, 'rules' | 'inside'>): Drafted[] {
  return [...rules, ...inside.flatMap((group) => [group, ...inOrder(group)])];
}

/** A phase needs a step and a step needs a rule. What is missing is made of the part's own title, so no words are made up. */
function complete(group: GroupDraft, isPhase: boolean): void {
  if (isPhase && (group.inside.length === 0 || group.rules.length > 0)) {
    const own = groupDraft(group.title, group.lines);
    own.rules.push(...group.rules.splice(0));
    own.notes.push(...group.notes.splice(0));
    if (group.inside.length === 0) own.description.push(...group.description.splice(0));
    group.inside.unshift(own);
  }
  if (!isPhase && group.rules.length === 0) {
    const detail = group.inside.length === 0 ? group.description.splice(0) : [];
    group.rules.push({
      summary: group.title,
      detail,
      severity: 'required',
      lines: group.lines,
      guesses: ['The title stands in, since a step needs a rule'],
    });
  }
  for (const inner of group.inside) complete(inner, false);
}

/** No new id is one that `source` already has as a word, such as `step.run`, since that would make it a reference. */
export function finished(draft: RulesetDraft, source: string = ''): Imported {
  for (const phase of draft.phases) complete(phase, true);
  const drafts = inOrder({ rules: draft.principles, inside: draft.phases });
  const parts = partsUnder(valueOf(draft));
  const ids = idSource(parts, source.match(/\b(?:phase|step)\.\w+/g) ?? []);
  for (const [index, part] of parts.entries()) {
    const own = drafts[index];
    if (own) own.id ??= ids.forPart(part);
  }
  return {
    ruleset: valueOf(draft),
    origins: drafts.map(({ lines, guesses }, index) => ({ path: parts[index]?.path ?? [], lines, guesses })),
  };
}
