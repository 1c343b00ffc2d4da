import type { Edit } from '../../core/edit.ts';
import type { Segment } from '../../core/path.ts';
import { childPlace, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { isObject, memberOf, type Value } from '../../core/value.ts';
import { answersOf, typeOf, type Answer, type DecisionType } from './decisions.ts';

/** One possible answer, in terms that every type can be made from. */
interface Option {
  readonly label: string | undefined;
  readonly description: Value;
  readonly isFallback: boolean;
  /** Where it stands in the old criteria. */
  readonly origin: Segment;
}

/** A decision's new criteria, entry by entry, and its new fallback. */
interface Answers {
  readonly entries: readonly {
    readonly segment: Segment;
    readonly wording: Value;
    readonly option: Option;
  }[];
  readonly fallback: Answer;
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
    const origin = typeof answer === 'boolean' ? String(answer) : answer;
    const wording = memberOf(criteria, origin) ?? null;
    const own = { origin, isFallback: answer === fallback };
    if (typeof answer === 'string') return { ...own, label: answer, description: wording };
    const parts = split(wording);
    if (typeof answer === 'number') return { ...own, ...parts };
    // Under any other label, a fallback of yes would come back as no.
    return parts.label !== undefined && !parts.label.includes(' ') && !(answer && own.isFallback)
      ? { ...own, ...parts }
      : { ...own, label: answer ? 'yes' : 'no', description: wording };
  });
}

function fallbackIndex(options: readonly Option[]): number {
  return Math.max(
    0,
    options.findIndex(({ isFallback }) => isFallback),
  );
}

function asScore(options: readonly Option[]): Answers {
  return {
    entries: options.map((option, level) => ({ segment: level, wording: merged(option), option })),
    fallback: fallbackIndex(options),
  };
}

function asChoice(options: readonly Option[]): Answers {
  const entries = options.map((option, index) => {
    const { label, description } = option;
    return label !== undefined && options.findIndex((other) => other.label === label) === index
      ? { segment: label, wording: description, option }
      : { segment: `level_${index}`, wording: merged(option), option };
  });
  return { entries, fallback: entries[fallbackIndex(options)]?.segment ?? '' };
}

/**
 * Yes and no are the options that say so. Otherwise levels run from no up to yes, and among labels, which
 * have no order, the fallback is no: it is the answer for when nothing else applies.
 */
function asNoul(options: readonly Option[], areLevels: boolean): Answers {
  const saying = (words: RegExp): Option | undefined => options.find(({ label }) => words.test(label ?? ''));
  const [saysYes, saysNo] = [saying(/^(?:yes|true)$/i), saying(/^(?:no|false)$/i)];
  const others = options.filter((option) => option !== saysYes);
  const no = saysNo ?? others[areLevels ? 0 : fallbackIndex(others)];
  const yes = saysYes ?? others.filter((option) => option !== no).at(areLevels ? -1 : 0);
  const entries = [yes, no].flatMap((option, index) => {
    const wording = option && (option === saysYes || option === saysNo ? option.description : merged(option));
    if (!option || wording === undefined || wording === null || wording === '') return [];
    return { segment: String(index === 0), wording, option };
  });
  return { entries, fallback: yes?.isFallback === true };
}

/** The edits that carry a decision's answers over to its new type. `after` has that type, and the old criteria still. */
export function carriedOver(before: Value | undefined, after: Place, type: DecisionType): Edit[] {
  const answers = answersOf(before);
  if (!answers) return [];
  const options = optionsOf(before, answers);
  const { entries, fallback } =
    type === 'choice'
      ? asChoice(options)
      : type === 'score'
        ? asScore(options)
        : asNoul(options, typeOf(before) === 'score');
  const place = childPlace(after, 'criteria');
  const last = put(childPlace(after, 'fallback'), fallback);
  if (type === 'noul' && entries.length === 0)
    return place.value === undefined ? [last] : [{ op: 'remove', path: place.path }, last];
  const value =
    type === 'score'
      ? entries.map(({ wording }) => wording)
      : Object.fromEntries(entries.map(({ segment, wording }) => [segment, wording]));
  const origins = entries.map(({ segment, option }) => [segment, option.origin] as const);
  return [
    place.value === undefined ? put(place, value) : { op: 'set', path: place.path, value, origins },
    last,
  ];
}
