import { landingOf, Undecided, type Edit } from '../../core/edit.ts';
import { afterInsertion, afterRemoval, parentOf, samePath, type Path } from '../../core/path.ts';
import { childPlace, labelOf, placeAt, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { quote, shorten } from '../../core/wording.ts';
import { answersOf, typeOf } from './decisions.ts';
import { callerText } from './parameters.ts';
import { carriedOver } from './retyping.ts';
import { referenceTo, templatesOf } from './templates.ts';

export function relatedEdits(edit: Edit, before: Place, after: Place): Edit[] {
  const [section, id, member, entry, deeper] = edit.path;
  if (section !== 'decisions' || id === undefined || deeper !== undefined) return [];
  const [old, decision] = [placeAt(before, [section, id]), placeAt(after, [section, id])];
  const type = typeOf(decision.value);
  if (member === 'type' && edit.op === 'set')
    return type && type !== typeOf(old.value) ? carriedOver(old.value, decision, type) : [];
  if (entry === undefined) return [];
  if (member === 'parameters' && edit.op === 'rename')
    return followParameter(decision, String(entry), edit.name);
  return member === 'criteria' && type !== 'noul' ? followFallback(edit, old) : [];
}

function followParameter(decision: Place, from: string, to: string): Edit[] {
  // References to the caller's text are not references to a parameter that wrongly has its name.
  if (from === callerText) return [];
  return templatesOf(decision)
    .filter(({ text }) => text.includes(referenceTo(from)))
    .map(({ place, text }) =>
      put(
        place,
        text.replaceAll(referenceTo(from), () => referenceTo(to)),
      ),
    );
}

/** Keeps the fallback on its label or its level. */
function followFallback(edit: Edit, decision: Place): Edit[] {
  const fallback = childPlace(decision, 'fallback');
  const answer = answersOf(decision.value)?.find((one) => one === fallback.value);
  if (answer === undefined || typeof answer === 'boolean') return [];
  const own = [...decision.path, 'criteria', answer];
  if (edit.op === 'remove' && samePath(edit.path, own)) askForFallback(decision, fallback);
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

function askForFallback(decision: Place, fallback: Place): void {
  const others = (answersOf(decision.value) ?? []).filter((answer) => answer !== fallback.value);
  const nameOf = (answer: unknown): string =>
    typeof answer === 'number'
      ? shorten(labelOf(placeAt(decision, ['criteria', answer])), 60)
      : String(answer);
  const options = others.map((answer) => ({ label: nameOf(answer), edits: [put(fallback, answer)] }));
  if (options.length > 0)
    throw new Undecided(
      `${quote(nameOf(fallback.value))} is the fallback. Which should it be instead?`,
      options,
    );
}
