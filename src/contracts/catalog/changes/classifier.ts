import { matchingById, type Comparison, type Delta } from '../../../core/diff/compare.ts';
import {
  describeDelta,
  type ChangeClassification,
  type ChangeClassifier,
} from '../../../core/diff/describe.ts';
import { sameValue } from '../../../core/document/differences.ts';
import { isObject, memberOf, textOf } from '../../../core/document/value.ts';
import { lineage, type SchemaLocation } from '../../../core/schema/location.ts';
import { allOf, count, quote, shorten } from '../../../core/text/format.ts';
import { decisionsOf, typeOf } from '../decisions.ts';
import { floorOf } from '../outcome.ts';
import { classifyAnswerChange } from './answers.ts';
import { classifyDroppedText, classifyMovedMeaning } from './meanings.ts';
import { classifyParameterChange } from './parameters.ts';

const maxNamedDecisions = 50;

function floorAt(location: SchemaLocation): number {
  const [root, section, decision] = lineage(location);
  return floorOf(root?.value, section?.path[0] === 'decisions' ? decision?.value : undefined);
}

function classifyDefaultChange(delta: Delta): ChangeClassification | undefined {
  const { before, after } = delta;
  const setting = after.path[1];
  if (setting !== 'maker' && setting !== 'model' && setting !== 'minConfidence') return undefined;
  const inheriting = Object.entries(decisionsOf(lineage(after)[0]?.value))
    .filter(([, decision]) => memberOf(decision, setting) === undefined)
    .map(([id]) => shorten(id, 70));
  const more = inheriting.length - maxNamedDecisions;
  const named = more > 0 ? [...inheriting.slice(0, maxNamedDecisions), count(more, 'other')] : inheriting;
  return {
    message: `${describeDelta(delta)}, ${inheriting.length > 0 ? `for ${allOf(named)}` : 'which no decision inherits'}`,
    loosens: setting === 'minConfidence' && floorAt(after) < floorAt(before),
  };
}

/** For a change to a whole decision, or to the map of them. */
function classifyDecisionChange({ kind, before, after }: Delta): ChangeClassification | undefined {
  if (kind === 'added' || !isObject(before.value)) return undefined;
  const id = before.path[1];
  if (id === undefined)
    return {
      breaks: Object.keys(before.value).length > 0,
      effect: 'Every call fails: there are no decisions.',
    };
  const remedy = kind === 'renamed' ? ` Call ${quote(String(after.path[1]))} instead.` : '';
  return {
    breaks: true,
    effect: `A call to ${quote(String(id))} fails: there is no such decision.${remedy}`,
  };
}

function classify(delta: Delta, comparison: Comparison): ChangeClassification | undefined {
  const { before, after } = delta;
  const [section, , member] = after.path;
  if (section === 'defaults') return classifyDefaultChange(delta);
  if (section !== 'decisions') return undefined;
  const [old, now] = [lineage(before)[2], lineage(after)[2]];
  if (!old || !now || member === undefined) return classifyDecisionChange(delta);
  if (member === 'minConfidence') return { loosens: floorAt(after) < floorAt(before) };
  if (member === 'parameters') return classifyParameterChange(delta, old, now);
  const answerChange = classifyAnswerChange(delta, old, now, comparison);
  if (answerChange?.breaks || answerChange?.hidden) return answerChange;
  return classifyDroppedText(delta, old, now) ?? classifyMovedMeaning(delta, old, now) ?? answerChange;
}

/** A decision under a new id is the same one if it keeps its type, and its description or criteria. */
function isRenamedAndEdited({ path, value: old }: SchemaLocation, { value: now }: SchemaLocation): boolean {
  if (path.length !== 2 || path[0] !== 'decisions' || typeOf(old) !== typeOf(now)) return false;
  const [description, criteria] = [textOf(old, 'description'), memberOf(old, 'criteria')];
  return (
    (description !== '' && description === textOf(now, 'description')) ||
    (Object.keys(criteria ?? {}).length > 0 && sameValue(criteria, memberOf(now, 'criteria')))
  );
}

export const classifyChange: ChangeClassifier = Object.assign(classify, {
  matching: { ...matchingById, isRenamedAndEdited },
});
