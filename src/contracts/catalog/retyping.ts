import type { Edit } from '../../core/edit.ts';
import { childPlace, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { isList, isObject, memberOf, type Value } from '../../core/value.ts';
import { answersOf, typeOf, type Answer, type DecisionType } from './decisions.ts';

/** One possible answer, in terms that every type can be made from. */
interface Option {
  readonly label: string | undefined;
  readonly description: Value;
  readonly isFallback: boolean;
}

const longestLabel = 40;
const madeUpLabel = /^level_\d+$/;

/** A level has no label, so a label goes in front of its description, from where it can be taken again. */
function merged({ label, description }: Option): Value {
  if (label === undefined || madeUpLabel.test(label)) return description;
  if (description === null || description === '') return label;
  return typeof description === 'string' ? `${label}: ${description}` : { [label]: description };
}

function split(wording: Value): Pick<Option, 'label' | 'description'> {
  const [only, other] = isObject(wording) ? Object.entries(wording) : [];
  if (only && !other && typeof only[1] === 'object') return { label: only[0], description: only[1] };
  const [, label, description] =
    (typeof wording === 'string' && /^([^:\n$]+?)(?:: ([^]+))?$/.exec(wording)) || [];
  return label !== undefined && label.length <= longestLabel
    ? { label, description: description ?? null }
    : { label: undefined, description: wording };
}

/** From the lowest to the highest, which for yes or no is no and then yes. */
function optionsOf(decision: Value | undefined, answers: readonly Answer[]): Option[] {
  const [criteria, fallback] = [memberOf(decision, 'criteria'), memberOf(decision, 'fallback')];
  return (typeOf(decision) === 'noul' ? answers.toReversed() : answers).map((answer) => {
    const wording = memberOf(criteria, typeof answer === 'boolean' ? String(answer) : answer) ?? null;
    const isFallback = answer === fallback;
    if (typeof answer === 'string') return { label: answer, description: wording, isFallback };
    const parts = split(wording);
    if (typeof answer === 'number') return { ...parts, isFallback };
    return parts.label !== undefined && !parts.label.includes(' ')
      ? { ...parts, isFallback }
      : { label: answer ? 'yes' : 'no', description: wording, isFallback };
  });
}

function asChoice(options: readonly Option[]): readonly [criteria: Value, fallback: Value] {
  const labels = options.map(({ label }, index) =>
    label !== undefined && options.findIndex((other) => other.label === label) === index
      ? label
      : `level_${index}`,
  );
  const criteria = options.map(
    (option, index) =>
      [labels[index] ?? '', labels[index] === option.label ? option.description : merged(option)] as const,
  );
  return [
    Object.fromEntries(criteria),
    labels[
      Math.max(
        0,
        options.findIndex(({ isFallback }) => isFallback),
      )
    ] ?? '',
  ];
}

/** Yes is the option that says so, or else the last. No is the one that says so, or else the first other. */
function asNoul(options: readonly Option[]): readonly [criteria: Value, fallback: Value] {
  const yes =
    options.find(({ label }) => /^(?:yes|true)$/i.test(label ?? '')) ??
    options.findLast(({ label }) => !/^(?:no|false)$/i.test(label ?? ''));
  const no =
    options.find(({ label }) => /^(?:no|false)$/i.test(label ?? '')) ??
    options.find((option) => option !== yes);
  const wording = (option: Option | undefined): Value =>
    option
      ? /^(?:yes|no|true|false)$/i.test(option.label ?? '')
        ? option.description
        : merged(option)
      : null;
  const described = [
    ['true', wording(yes)],
    ['false', wording(no)],
  ] as const;
  return [
    Object.fromEntries(described.filter(([, words]) => words !== null && words !== '')),
    yes?.isFallback === true,
  ];
}

/** The edits that carry a decision's answers over to its new type. `after` has that type, and the old criteria still. */
export function carriedOver(before: Value | undefined, after: Place, type: DecisionType): Edit[] {
  const answers = answersOf(before);
  if (!answers) return [];
  const options = optionsOf(before, answers);
  const asScore = [
    options.map(merged),
    Math.max(
      0,
      options.findIndex(({ isFallback }) => isFallback),
    ),
  ] as const;
  const [criteria, fallback] =
    type === 'choice' ? asChoice(options) : type === 'score' ? asScore : asNoul(options);
  const place = childPlace(after, 'criteria');
  const empty = !isList(criteria) && type === 'noul' && Object.keys(criteria ?? {}).length === 0;
  const own: Edit[] = empty
    ? place.value === undefined
      ? []
      : [{ op: 'remove', path: place.path }]
    : [put(place, criteria)];
  return [...own, put(childPlace(after, 'fallback'), fallback)];
}
