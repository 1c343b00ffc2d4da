import type { Edit } from '../../core/document/edit.ts';
import { printTree } from '../../core/syntax/json/print.ts';
import type { Segment } from '../../core/document/path.ts';
import { childLocation, type SchemaLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import { unusedName } from '../../core/schema/starter.ts';
import { childOf, type TreeNode } from '../../core/document/tree.ts';
import { memberOf, type Value } from '../../core/document/value.ts';
import { answersInFileOrder, typeOf, type Answer, type DecisionType } from './decisions.ts';

/** A description. `json` keeps the file's order of keys and spelling of numbers, which `value` does not. */
interface Wording {
  readonly value: Value;
  readonly json: string;
}

/** One possible answer, in terms that every type can be made from. */
interface Option {
  /** The answer under the old type. */
  readonly answer: Answer;
  readonly label: string | undefined;
  readonly description: Wording;
  readonly isFallback: boolean;
}

/** An option under the new type. */
interface Converted {
  readonly answer: Answer;
  readonly wording: Wording;
  readonly option: Option;
}

export interface Conversion {
  /** The edits to the criteria. */
  readonly edits: readonly Edit[];
  /** The new answer for each old one that is kept. */
  readonly answers: ReadonlyMap<Value | undefined, Answer>;
}

const longestLabel = 40;
const generatedLabel = /^level_\d+$/;

function scalar(value: string | null): Wording {
  return { value, json: JSON.stringify(value) };
}

function wordingOf(node: TreeNode | undefined): Wording {
  return node ? { value: node.value, json: printTree(node) } : scalar(null);
}

function isBlank({ value }: Wording): boolean {
  return value === null || value === '';
}

function segmentOf(answer: Answer): Segment {
  return typeof answer === 'boolean' ? String(answer) : answer;
}

/** A level has no label, so a label goes in front of its description, from where it can be taken again. */
function merged({ label, description }: Option): Wording {
  if (label === undefined || generatedLabel.test(label)) return description;
  // In text, `${` would start a reference. A key is never a template.
  if (!label.includes('${')) {
    if (isBlank(description)) return scalar(label);
    if (typeof description.value === 'string') return scalar(`${label}: ${description.value}`);
  }
  return { value: { [label]: description.value }, json: `{${JSON.stringify(label)}: ${description.json}}` };
}

function split(node: TreeNode | undefined): Pick<Option, 'label' | 'description'> {
  const [only, other] = node?.kind === 'object' ? node.entries : [];
  const key = only && !other ? String(only.segment) : '';
  if (key !== '' && (typeof only?.node.value === 'object' || key.includes('${')))
    return { label: key, description: wordingOf(only?.node) };
  const [, label, description] =
    (typeof node?.value === 'string' && /^([^:\n$]+?)(?:: ([^]+))?$/.exec(node.value)) || [];
  return label !== undefined && label.length <= longestLabel
    ? { label, description: scalar(description ?? null) }
    : { label: undefined, description: wordingOf(node) };
}

/** From the lowest to the highest, which for yes or no is no and then yes. */
function optionsOf(decision: TreeNode, answers: readonly Answer[]): Option[] {
  const [criteria, fallback] = [childOf(decision, 'criteria'), memberOf(decision.value, 'fallback')];
  return (typeOf(decision.value) === 'noul' ? answers.toReversed() : answers).map((answer) => {
    const node = childOf(criteria, segmentOf(answer));
    const own = { answer, isFallback: answer === fallback };
    if (typeof answer === 'string') return { ...own, label: answer, description: wordingOf(node) };
    const parts = split(node);
    if (typeof answer === 'number') return { ...own, ...parts };
    // Under any other label, a fallback of yes would come back as no.
    return parts.label !== undefined && !parts.label.includes(' ') && !(answer && own.isFallback)
      ? { ...own, ...parts }
      : { ...own, label: answer ? 'yes' : 'no', description: wordingOf(node) };
  });
}

function asScore(options: readonly Option[]): Converted[] {
  return options.map((option, level) => ({ answer: level, wording: merged(option), option }));
}

function asChoice(options: readonly Option[]): Converted[] {
  const owners = new Map(options.toReversed().map((option) => [option.label, option]));
  return options.map((option, index) => {
    const { label, description } = option;
    if (label !== undefined && owners.get(label) === option)
      return { answer: label, wording: description, option };
    const generated = unusedName(`level_${index}`, (name) => owners.has(name));
    owners.set(generated, option);
    return { answer: generated, wording: merged(option), option };
  });
}

/**
 * Yes and no are the options that say so. Otherwise levels run from no up to yes, and among labels, which
 * have no order, the fallback is no: it is the answer for when nothing else applies.
 */
function asNoul(options: readonly Option[], areLevels: boolean): Converted[] {
  const saying = (words: RegExp): Option | undefined => options.find(({ label }) => words.test(label ?? ''));
  const [saysYes, saysNo] = [saying(/^(?:yes|true)$/i), saying(/^(?:no|false)$/i)];
  const others = options.filter((option) => option !== saysYes);
  const no = saysNo ?? others.find(({ isFallback }) => isFallback && !areLevels) ?? others[0];
  const yes = saysYes ?? others.filter((option) => option !== no).at(areLevels ? -1 : 0);
  return [yes, no].flatMap((option, index) => {
    if (!option) return [];
    const wording = option === saysYes || option === saysNo ? option.description : merged(option);
    return { answer: index === 0, wording, option };
  });
}

/**
 * Converts a decision's criteria to another type. Returns undefined if they do not fit its present type. A yes
 * or a no without a description is left out, unless `keepBlank` is set, as it is when it may have a comment.
 */
export function convertCriteria(
  decision: SchemaLocation,
  node: TreeNode,
  type: DecisionType,
  keepBlank: boolean,
): Conversion | undefined {
  const old = answersInFileOrder(node);
  if (!old) return undefined;
  const options = optionsOf(node, old);
  const converted =
    type === 'choice'
      ? asChoice(options)
      : type === 'score'
        ? asScore(options)
        : asNoul(options, typeOf(node.value) === 'score');
  const answers = new Map(converted.map(({ answer, option }) => [option.answer, answer]));
  const entries = converted.filter(({ wording }) => type !== 'noul' || keepBlank || !isBlank(wording));
  const location = childLocation(decision, 'criteria');
  if (type === 'noul' && entries.length === 0)
    return { answers, edits: location.value === undefined ? [] : [{ op: 'remove', path: location.path }] };

  const isList = type === 'score';
  const value = isList
    ? entries.map(({ wording }) => wording.value)
    : Object.fromEntries(entries.map(({ answer, wording }) => [segmentOf(answer), wording.value]));
  const members = entries.map(
    ({ answer, wording }) => (isList ? '' : `${JSON.stringify(String(answer))}: `) + wording.json,
  );
  const spelling = isList ? `[${members.join(', ')}]` : `{${members.join(', ')}}`;
  const origins = entries.map(({ answer, option }) => [segmentOf(answer), segmentOf(option.answer)] as const);
  const edit: Edit =
    location.value === undefined
      ? put(location, value, spelling)
      : { op: 'set', path: location.path, value, spelling, origins };
  return { answers, edits: [edit] };
}
