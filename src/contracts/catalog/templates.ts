import type { Insertions } from '../../core/contract.ts';
import { childPlace, lineage, textPlaces, type Place, type TextPlace } from '../../core/schema/place.ts';
import { callerText, parametersOf } from './parameters.ts';

/** There is no escape, and nothing inside the braces is trimmed. */
export const reference = /\$\{([^}]+)\}/g;

export function referenceTo(name: string): string {
  return `\${params.${name}}`;
}

/** What stands inside each `${...}`. */
export function referencesIn(text: string): string[] {
  // Cut at the last brace, so that a run of unclosed ones is not searched to the end from each.
  return [...text.slice(0, text.lastIndexOf('}') + 1).matchAll(reference)].map(([, inside = '']) => inside);
}

/** Every text of a decision in which references are filled in. Keys and the description are not among them. */
export function templatesOf(decision: Place): TextPlace[] {
  return ['instructions', 'criteria'].flatMap((name) => textPlaces(childPlace(decision, name)));
}

export function isTemplate({ path }: Place): boolean {
  return path[0] === 'decisions' && (path[2] === 'instructions' || path[2] === 'criteria');
}

/** Which of "instructions" and "criteria" mention a parameter. */
export function usesOf(decision: Place, name: string): string[] {
  const using = templatesOf(decision).filter(({ text }) => text.includes(referenceTo(name)));
  return [...new Set(using.map(({ place }) => String(place.path[2])))];
}

/** After `${`, the references that could follow. */
export function referencesToOffer(place: Place, before: string): Insertions | undefined {
  const typed = isTemplate(place) ? /\$\{[\w.]*$/.exec(before.slice(-80))?.[0] : undefined;
  if (typed === undefined) return undefined;
  const names = [...parametersOf(lineage(place)[2]?.value).map(({ name }) => name), callerText];
  const wanted = typed.slice(2).toLowerCase();
  const words = names
    .filter((name) => [name, `params.${name}`].some((word) => word.toLowerCase().startsWith(wanted)))
    .map(referenceTo);
  return { replaces: typed.length, words };
}
