import { landingOf, Undecided, type Edit } from '../../core/edit.ts';
import { afterInsertion, afterRemoval, parentOf, samePath, type Path } from '../../core/path.ts';
import { childPlace, labelOf, placeAt, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { memberOf } from '../../core/value.ts';
import { quote, shorten } from '../../core/wording.ts';
import { answersOf } from './decisions.ts';
import { parameterOf } from './parameters.ts';

/** Keeps a fallback on its label or its level. The edit is to the decision's criteria, or to those that it is an alias of. */
export function followFallback(edit: Edit, decision: Place): Edit[] {
  const fallback = childPlace(decision, 'fallback');
  const answer = answersOf(decision.value)?.find((one) => one === fallback.value);
  if (answer === undefined || typeof answer === 'boolean') return [];
  const own = [...parentOf(edit.path), answer];
  if (edit.op === 'remove' && samePath(edit.path, own))
    askForFallback(decision, fallback, decision.path[1] !== edit.path[1]);
  const now = whereAfter(own, edit).at(-1);
  return now === undefined || now === answer ? [] : [put(fallback, now)];
}

function whereAfter(own: Path, edit: Edit): Path {
  if (edit.op === 'rename') return samePath(edit.path, own) ? [edit.name] : own;
  if (edit.op === 'remove') return afterRemoval(own, edit.path);
  if (edit.op === 'set') return own;
  if (edit.op !== 'move' || !samePath(parentOf(edit.from), parentOf(own)))
    return afterInsertion(own, edit.path);
  return samePath(edit.from, own)
    ? landingOf(edit)
    : afterInsertion(afterRemoval(own, edit.from), landingOf(edit));
}

function askForFallback(decision: Place, fallback: Place, isElsewhere: boolean): void {
  const others = (answersOf(decision.value) ?? []).filter((answer) => answer !== fallback.value);
  const nameOf = (answer: unknown): string =>
    typeof answer === 'number'
      ? shorten(labelOf(placeAt(decision, ['criteria', answer])), 60)
      : String(answer);
  const options = others.map((answer) => ({ label: nameOf(answer), edits: [put(fallback, answer)] }));
  if (options.length > 0)
    throw new Undecided(
      `${quote(nameOf(fallback.value))} is the fallback${isElsewhere ? ` of ${decision.path[1]}` : ''}. Which should it be instead?`,
      options,
    );
}

/** Asks for another default when the value at `index`, which is being removed from an enum, is its default. */
export function askForDefault(parameter: Place, index: number): void {
  const name = String(parameter.path.at(-1));
  const { type, values, default: value } = parameterOf(name, parameter.value);
  const isRemoved = memberOf(memberOf(parameter.value, 'values'), index) === value;
  const others = values.filter((other) => other !== value);
  if (type !== 'enum' || typeof value !== 'string' || !isRemoved || others.length < values.length - 1) return;
  const place = childPlace(parameter, 'default');
  throw new Undecided(`${quote(value)} is the default of ${name}. Which should it be instead?`, [
    ...[...new Set(others)].map((other) => ({ label: other, edits: [put(place, other)] })),
    { label: 'No default: make it required', edits: [{ op: 'remove', path: place.path }] },
  ]);
}
