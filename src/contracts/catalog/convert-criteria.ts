import type { Edit } from '../../core/document/edit.ts';
import { printTree } from '../../core/syntax/json/print.ts';
import type { Segment } from '../../core/document/path.ts';
import { childLocation, type SchemaLocation } from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import { unusedName } from '../../core/schema/starter.ts';
import { childOf, type TreeNode } from '../../core/document/tree.ts';
import { memberOf, type Value } from '../../core/document/value.ts';
import { answersInFileOrder, typeOf, type Answer, type DecisionType } from './decisions.ts';

/** An answer's description. `json` keeps the file's key order and number formats, which `value` does not. */
interface Description {
  readonly value: Value;
  readonly json: string;
}

/** One possible answer, independent of the decision's type. */
interface Option {
  /** The answer under the old type. */
  readonly answer: Answer;
  readonly label: string | undefined;
  readonly description: Description;
  readonly isFallback: boolean;
}

/** An option under the new type. */
interface Converted {
  readonly answer: Answer;
  readonly wording: Description;
  readonly option: Option;
}

export interface Conversion {
  /** The edits to the criteria. */
  readonly edits: readonly Edit[];
  /** The new answer for each old one that is kept. */
  readonly answers: ReadonlyMap<Value | undefined, Answer>;
}

const maxLabelLength = 40;
const generatedLabel = /^level_\d+$/;

function scalar(value: string | null): Description {
  return { value, json: JSON.stringify(value) };
}

function descriptionOf(node: TreeNode | undefined): Description {
  return node ? { value: node.value, json: printTree(node) } : scalar(null);
}

function isBlank({ value }: Description): boolean {
  return value === null || value === '';
}

function segmentOf(answer: Answer): Segment {
  return typeof answer === 'boolean' ? String(answer) : answer;
}

/** A level has no label, so the label is prepended to its description. `splitLabel` reverses this. */
function mergeLabel({ label, description }: Option): Description {
  if (label === undefined || generatedLabel.test(label)) return description;
  // In text, `${` would start a reference. A key is never a template.
  if (!label.includes('${')) {
    if (isBlank(description)) return scalar(label);
    if (typeof description.value === 'string') return scalar(`${label}: ${description.value}`);
  }
  return { value: { [label]: description.value }, json: `{${JSON.stringify(label)}: ${description.json}}` };
}

function splitLabel(node: TreeNode | undefined): Pick<Option, 'label' | 'description'> {
  const [only, other] = node?.kind === 'object' ? node.entries : [];
  const key = only && !other ? String(only.segment) : '';
  if (key !== '' && (typeof only?.node.value === 'object' || key.includes('${')))
    return { label: key, description: descriptionOf(only?.node) };
  const [, label, description] =
    (typeof node?.value === 'string' && /^([^:\n$]+?)(?:: ([^]+))?$/.exec(node.value)) || [];
  return label !== undefined && label.length <= maxLabelLength
    ? { label, description: scalar(description ?? null) }
    : { label: undefined, description: descriptionOf(node) };
}

/** Returns the options from lowest to highest. For yes or no, that is no and then yes. */
function optionsOf(decision: TreeNode, answers: readonly Answer[]): Option[] {
  const [criteria, fallback] = [childOf(decision, 'criteria'), memberOf(decision.value, 'fallback')];
  return (typeOf(decision.value) === 'noul' ? answers.toReversed() : answers).map((answer) => {
    const node = childOf(criteria, segmentOf(answer));
    const common = { answer, isFallback: answer === fallback };
    if (typeof answer === 'string') return { ...common, label: answer, description: descriptionOf(node) };
    const parts = splitLabel(node);
    if (typeof answer === 'number') return { ...common, ...parts };
    // Under any other label, a fallback of yes would come back as no.
    return parts.label !== undefined && !parts.label.includes(' ') && !(answer && common.isFallback)
      ? { ...common, ...parts }
      : { ...common, label: answer ? 'yes' : 'no', description: descriptionOf(node) };
  });
}

function asScore(options: readonly Option[]): Converted[] {
  return options.map((option, level) => ({ answer: level, wording: mergeLabel(option), option }));
}

function asChoice(options: readonly Option[]): Converted[] {
  const owners = new Map(options.toReversed().map((option) => [option.label, option]));
  return options.map((option, index) => {
    const { label, description } = option;
    if (label !== undefined && owners.get(label) === option)
      return { answer: label, wording: description, option };
    const generated = unusedName(`level_${index}`, (name) => owners.has(name));
    owners.set(generated, option);
    return { answer: generated, wording: mergeLabel(option), option };
  });
}

/**
 * Options labelled yes or no keep that meaning. Otherwise the lowest level is no and the highest is yes. Among
 * labels, which have no order, the fallback is no, because it is the answer when nothing else applies.
 */
function asNoul(options: readonly Option[], areLevels: boolean): Converted[] {
  const findLabelled = (words: RegExp): Option | undefined =>
    options.find(({ label }) => words.test(label ?? ''));
  const [labelledYes, labelledNo] = [findLabelled(/^(?:yes|true)$/i), findLabelled(/^(?:no|false)$/i)];
  const others = options.filter((option) => option !== labelledYes);
  const no = labelledNo ?? others.find(({ isFallback }) => isFallback && !areLevels) ?? others[0];
  const yes = labelledYes ?? others.filter((option) => option !== no).at(areLevels ? -1 : 0);
  return [yes, no].flatMap((option, index) => {
    if (!option) return [];
    const wording = option === labelledYes || option === labelledNo ? option.description : mergeLabel(option);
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
