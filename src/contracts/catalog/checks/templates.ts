import type { Finding, Fix } from '../../../core/diagnostic.ts';
import { nearMiss } from '../../../core/near-miss.ts';
import { childPlace, placeAt, type Place, type TextPlace } from '../../../core/schema/place.ts';
import { put } from '../../../core/schema/put.ts';
import { findingAt } from '../../../core/schema/subject.ts';
import { isList, isObject } from '../../../core/value.ts';
import { quote } from '../../../core/wording.ts';
import { decisionPlaces } from '../decisions.ts';
import { callerText, parametersOf } from '../parameters.ts';
import { referencesIn, referenceTo, templatesOf, usesOf } from '../templates.ts';

export function unsoundReferences(root: Place): Finding[] {
  return decisionPlaces(root).flatMap((decision) => {
    const names = [...parametersOf(decision.value).map(({ name }) => name), callerText];
    return templatesOf(decision).flatMap((template) =>
      [...new Set(referencesIn(template.text))]
        .filter((inside) => !names.some((name) => inside === `params.${name}`))
        .map((inside) => badReference(decision, names, template, inside)),
    );
  });
}

function badReference(
  decision: Place,
  names: readonly string[],
  { place, text }: TextPlace,
  inside: string,
): Finding {
  const written = `\${${inside}}`;
  const [first = '', second, third] = inside.trim().split('.');
  const inParams = second !== undefined && (first === 'params' || nearMiss(first, ['params']) !== undefined);
  const name = inParams ? second : second === undefined ? first : '';
  const meant = names.includes(name) ? name : nearMiss(name, names);
  const rewrite = (words: string): Fix['changes'] => [
    put(
      place,
      text.replaceAll(written, () => words),
    ),
  ];

  const fixes: Fix[] = [];
  if (meant !== undefined)
    fixes.push({
      title: `Use ${referenceTo(meant)}`,
      changes: rewrite(referenceTo(meant)),
      safe: meant === name && third === undefined,
    });
  const parameters = childPlace(decision, 'parameters');
  if (
    meant !== name &&
    /^[a-z]\w*$/.test(name) &&
    (parameters.value === undefined || isObject(parameters.value))
  ) {
    fixes.push({
      title: 'Declare it',
      changes: [...rewrite(referenceTo(name)), put(placeAt(parameters, [name]), 'string')],
    });
  }
  fixes.push({ title: 'Remove the reference', changes: rewrite('') });

  const cause =
    inside !== inside.trim()
      ? 'has spaces inside its braces, which are not trimmed.'
      : inParams && third !== undefined
        ? 'reaches into a parameter, but only a whole one can be filled in.'
        : first === 'params' && inParams
          ? 'names a parameter that is not declared.'
          : 'is not of the form ${params.name}, and there is no escape for it.';
  const sentence = `${quote(written)} ${cause}${meant === undefined ? '' : ` Did you mean ${referenceTo(meant)}?`}`;
  return { ...findingAt(place, 'error', 'catalog/bad-reference', sentence, fixes), excerpt: written };
}

export function droppedCallerText(root: Place): Finding[] {
  return decisionPlaces(root).flatMap((decision) => {
    const place = childPlace(decision, 'instructions');
    const { value } = place;
    if (value === undefined || value === null || usesOf(decision, callerText).length > 0) return [];
    const own = referenceTo(callerText);
    const change =
      typeof value === 'string'
        ? put(place, value.endsWith('\n') ? `${value}${own}\n` : `${value} ${own}`.trimStart())
        : put(childPlace(place, isList(value) ? value.length : 'input'), own);
    const sentence = `neither the instructions nor the criteria mention ${own}, so the caller’s text never reaches the model.`;
    return findingAt(place, 'warning', 'catalog/caller-text-dropped', sentence, [
      { title: 'Add it at the end', changes: [change] },
    ]);
  });
}
