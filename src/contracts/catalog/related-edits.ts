import { sameValue } from '../../core/document/differences.ts';
import { Refusal, type Edit } from '../../core/document/edit.ts';
import { parentOf, samePath, type Path } from '../../core/document/path.ts';
import { locationAt, type SchemaLocation } from '../../core/schema/location.ts';
import { hasAliases, type TreeNode } from '../../core/document/tree.ts';
import { quote } from '../../core/text/format.ts';
import { decisionLocations, typeOf } from './decisions.ts';
import { defaultUpdates, fallbackUpdates } from './fallback-updates.ts';
import { callerText, parameterLocations } from './parameters.ts';
import { referenceTo, replaceReferences } from './templates.ts';

/** Returns the edits that keep fallbacks, defaults and references consistent in every affected decision. */
export function relatedEdits(
  edit: Edit,
  before: SchemaLocation,
  after: SchemaLocation,
  _fresh?: Path,
  tree?: TreeNode,
): Edit[] {
  const [section, id, member, entry, detail] = edit.path;
  if (section !== 'decisions' || id === undefined) return [];
  const depth = edit.path.length;
  const edited = parentOf(edit.path);
  const isChanged = ({ path }: SchemaLocation, name: string): boolean =>
    samePath([...path, name], edited) || changedAsAlias([...path, name], edited, before, after);
  const candidateDecisions = (): SchemaLocation[] =>
    !tree || hasAliases(tree) ? decisionLocations(before) : [locationAt(before, [section, id])];
  const decisionsWith = (name: string): SchemaLocation[] =>
    candidateDecisions().filter((decision) => isChanged(decision, name));

  if (member === 'criteria' && depth === 4 && edit.op !== 'set') {
    if (edit.op === 'insert' && typeOf(locationAt(before, [section, id]).value) !== 'score') return [];
    return decisionsWith(member).flatMap((decision) => fallbackUpdates(edit, decision, tree));
  }
  if (member !== 'parameters') return [];
  if (edit.op === 'rename' && depth === 4) {
    checkParameterName(locationAt(before, edited), edit.name);
    // References to the caller's text are not references to a parameter that wrongly has its name.
    if (entry === callerText) return [];
    const renamed = new Map([[referenceTo(String(entry)), referenceTo(edit.name)]]);
    return decisionsWith(member).flatMap(({ path }) => replaceReferences(locationAt(after, path), renamed));
  }
  if (detail === 'values' && depth === 6 && (edit.op === 'remove' || edit.op === 'set')) {
    return candidateDecisions()
      .flatMap(parameterLocations)
      .filter((parameter) => isChanged(parameter, detail))
      .flatMap((parameter) => defaultUpdates(edit, parameter));
  }
  return [];
}

/** True if the value at `path` changed together with the edited one, as a YAML alias of it does. */
function changedAsAlias(path: Path, edited: Path, before: SchemaLocation, after: SchemaLocation): boolean {
  const old = locationAt(before, path).value;
  return !sameValue(old, locationAt(after, path).value) && sameValue(old, locationAt(before, edited).value);
}

function checkParameterName({ shape: { names } }: SchemaLocation, name: string): void {
  if (name === callerText)
    throw new Refusal(
      `${quote(name)} is reserved for the caller’s text, which every decision has. Choose another name.`,
    );
  if (names?.schema.pattern !== undefined && !new RegExp(names.schema.pattern, 'u').test(name))
    throw new Refusal(`${quote(name)} is not a parameter name. Use ${names.hint.expects}.`);
}
