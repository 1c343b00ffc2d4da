import { errorCode, warningCode } from '../../../core/contract/codes.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import type { Edit } from '../../../core/document/edit.ts';
import { nearMiss } from '../../../core/text/near-miss.ts';
import { childLocation, type SchemaLocation, type TextLocation } from '../../../core/schema/location.ts';
import { put } from '../../../core/schema/put.ts';
import { unusedName } from '../../../core/schema/starter.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { isList, isObject, memberOf } from '../../../core/document/value.ts';
import { count, quote } from '../../../core/text/format.ts';
import { decisionLocations } from '../decisions.ts';
import { callerText, parametersOf } from '../parameters.ts';
import { mapReferences, referencesIn, referenceTo, templatesOf, usesOf } from '../templates.ts';

export const templateCodes = {
  badReference: errorCode(
    'catalog/bad-reference',
    'A `${...}` is not exactly `params.` and a declared name.',
  ),
  callerTextDropped: warningCode(
    'catalog/caller-text-dropped',
    'Neither the instructions nor the criteria use `${params.instructions}`.',
  ),
};

/** Each suggestion searches every parameter and copies the whole text, so a decision gets only this many. */
const maxSuggestions = 50;

export function invalidReferences(root: SchemaLocation): Finding[] {
  return decisionLocations(root).flatMap((decision) => {
    const names = new Set([...parametersOf(decision.value).map(({ name }) => name), callerText]);
    let reported = 0;
    return templatesOf(decision).flatMap((template) => {
      const bad = [...new Set(referencesIn(template.text))].filter(
        (inside) => !inside.startsWith('params.') || !names.has(inside.slice('params.'.length)),
      );
      const { corrections, fix } = unambiguousCorrections(template, bad, names);
      return bad.map((inside) => {
        reported += 1;
        const correction = corrections.get(`\${${inside}}`);
        if (correction !== undefined) return badReference(template.location, inside, correction, [fix]);
        const { meant, fixes = [] } =
          reported <= maxSuggestions ? suggestions(decision, names, template, inside) : {};
        return badReference(template.location, inside, meant, fixes);
      });
    });
  });
}

/** References that name a parameter exactly, but have spaces or lack "params.". One safe fix corrects all in a text. */
function unambiguousCorrections(
  { location, text }: TextLocation,
  bad: readonly string[],
  names: ReadonlySet<string>,
): { readonly corrections: ReadonlyMap<string, string>; readonly fix: Fix } {
  const corrections = new Map<string, string>(
    bad.flatMap((inside) => {
      const name = inside.trim().replace(/^params\./, '');
      return names.has(name) ? [[`\${${inside}}`, referenceTo(name)] as const] : [];
    }),
  );
  const [first] = corrections.values();
  const title =
    corrections.size === 1 ? `Use ${first}` : `Correct ${count(corrections.size, 'reference')} in this text`;
  const corrected = mapReferences(text, (written) => corrections.get(written) ?? written);
  return { corrections, fix: { title, changes: [put(location, corrected)], safe: true } };
}

/** The parameter that a reference seems to mean, even if "params" is misspelled or missing. */
function intendedName(inside: string): { readonly name: string; readonly isNested: boolean } {
  const [first = '', second, third] = inside.trim().split('.');
  if (second === undefined) return { name: first, isNested: false };
  const inParams = first === 'params' || nearMiss(first, ['params']) !== undefined;
  return inParams ? { name: second, isNested: third !== undefined } : { name: '', isNested: false };
}

function suggestions(
  decision: SchemaLocation,
  names: ReadonlySet<string>,
  { location, text }: TextLocation,
  inside: string,
): { readonly meant?: string; readonly fixes?: readonly Fix[] } {
  const { name } = intendedName(inside);
  const closest = names.has(name) ? name : nearMiss(name, names);
  const meant = closest === undefined ? undefined : referenceTo(closest);
  const rewrite = (words: string): Edit =>
    put(
      location,
      mapReferences(text, (written) => (written === `\${${inside}}` ? words : written)),
    );

  const fixes: Fix[] = meant === undefined ? [] : [{ title: `Use ${meant}`, changes: [rewrite(meant)] }];
  const parameters = childLocation(decision, 'parameters');
  const canDeclare = parameters.value === undefined || isObject(parameters.value);
  if (canDeclare && closest !== name && /^[a-z]\w*$/.test(name)) {
    fixes.push({
      title: 'Declare it',
      changes: [rewrite(referenceTo(name)), put(childLocation(parameters, name), 'string')],
    });
  }
  return { meant, fixes: [...fixes, { title: 'Remove the reference', changes: [rewrite('')] }] };
}

function describeProblem(inside: string): string {
  if (inside !== inside.trim()) return 'has spaces inside its braces, which are not trimmed.';
  if (intendedName(inside).isNested)
    return 'reaches into a parameter, but only a whole one can be filled in.';
  if (inside.startsWith('params.')) return 'names a parameter that is not declared.';
  return 'is not of the form ${params.name}, and there is no escape for it.';
}

function badReference(
  location: SchemaLocation,
  inside: string,
  meant: string | undefined,
  fixes: readonly Fix[],
): Finding {
  const written = `\${${inside}}`;
  const sentence = `${quote(written)} ${describeProblem(inside)}${meant === undefined ? '' : ` Did you mean ${meant}?`}`;
  return { ...findingAt(location, templateCodes.badReference, sentence, fixes), excerpt: written };
}

export function droppedCallerText(root: SchemaLocation): Finding[] {
  return decisionLocations(root).flatMap((decision) => {
    const location = childLocation(decision, 'instructions');
    const { value } = location;
    if (value === undefined || value === null || usesOf(decision, callerText).length > 0) return [];
    const reference = referenceTo(callerText);
    const isTaken = (name: string): boolean => memberOf(value, name) !== undefined;
    const change =
      typeof value === 'string'
        ? put(location, value.endsWith('\n') ? `${value}${reference}\n` : `${value} ${reference}`.trimStart())
        : put(
            childLocation(location, isList(value) ? value.length : unusedName('input', isTaken)),
            reference,
          );
    const sentence = `neither the instructions nor the criteria mention ${reference}, so the caller’s text never reaches the model.`;
    return findingAt(location, templateCodes.callerTextDropped, sentence, [
      { title: 'Add it at the end', changes: [change] },
    ]);
  });
}
