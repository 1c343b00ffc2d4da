import { sameValue } from '../../core/differences.ts';
import type { Edit } from '../../core/edit.ts';
import { parentOf, samePath, type Path } from '../../core/path.ts';
import { childPlace, placeAt, type Place } from '../../core/schema/place.ts';
import { put } from '../../core/schema/put.ts';
import { decisionPlaces, typeOf } from './decisions.ts';
import { askForDefault, followFallback } from './following.ts';
import { callerText, parametersOf } from './parameters.ts';
import { carriedOver } from './retyping.ts';
import { referenceTo, templatesOf } from './templates.ts';

export function relatedEdits(edit: Edit, before: Place, after: Place): Edit[] {
  const [section, id, member, entry, detail] = edit.path;
  if (section !== 'decisions' || id === undefined) return [];
  const depth = edit.path.length;
  if (edit.op === 'set') {
    if (member !== 'type' || depth !== 3) return [];
    const [old, decision] = [placeAt(before, [section, id]), placeAt(after, [section, id])];
    const type = typeOf(decision.value);
    return type && type !== typeOf(old.value) ? carriedOver(old.value, decision, type) : [];
  }
  const changed = (path: Path): boolean =>
    samePath(path, parentOf(edit.path)) || isEcho(path, parentOf(edit.path), before, after);
  const decisionsWith = (name: string): Place[] =>
    decisionPlaces(before).filter(({ path }) => changed([...path, name]));

  if (member === 'criteria' && depth === 4)
    return decisionsWith(member).flatMap((decision) => followFallback(edit, decision));
  if (member === 'parameters' && depth === 4 && edit.op === 'rename')
    return decisionsWith(member).flatMap(({ path }) =>
      followParameter(placeAt(after, path), String(entry), edit.name),
    );
  if (member === 'parameters' && detail === 'values' && depth === 6 && edit.op === 'remove') {
    for (const decision of decisionPlaces(before))
      for (const { name } of parametersOf(decision.value)) {
        const parameter = childPlace(childPlace(decision, 'parameters'), name);
        if (changed([...parameter.path, detail])) askForDefault(parameter, Number(edit.path.at(-1)));
      }
  }
  return [];
}

/** True for a place that changed along with the edited one, as a YAML alias of it does. */
function isEcho(path: Path, edited: Path, before: Place, after: Place): boolean {
  const old = placeAt(before, path).value;
  return !sameValue(old, placeAt(after, path).value) && sameValue(old, placeAt(before, edited).value);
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
