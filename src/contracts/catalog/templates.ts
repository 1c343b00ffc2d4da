import type { Insertions } from '../../core/contract/contract.ts';
import type { Edit } from '../../core/document/edit.ts';
import {
  childLocation,
  lineage,
  textLocations,
  type SchemaLocation,
  type TextLocation,
} from '../../core/schema/location.ts';
import { put } from '../../core/schema/put.ts';
import { callerText, parametersOf } from './parameters.ts';

/** There is no escape, and nothing inside the braces is trimmed. */
export const reference = /\$\{([^}]+)\}/g;

export function referenceTo(name: string): string {
  return `\${params.${name}}`;
}

/** Returns the content of each `${...}`. */
export function referencesIn(text: string): string[] {
  // Cut at the last brace, so that a run of unclosed ones is not searched to the end from each.
  return [...text.slice(0, text.lastIndexOf('}') + 1).matchAll(reference)].map(([, inside = '']) => inside);
}

/** Every text of a decision in which references are filled in. Keys and the description are not among them. */
export function templatesOf(decision: SchemaLocation): TextLocation[] {
  return ['instructions', 'criteria'].flatMap((name) => textLocations(childLocation(decision, name)));
}

/** The edits that replace references. `replacements` maps a whole reference, such as `${params.tier}`, to its new text. */
export function replaceReferences(
  decision: SchemaLocation,
  replacements: ReadonlyMap<string, string>,
): Edit[] {
  return templatesOf(decision).flatMap(({ location, text }) => {
    const replaced = mapReferences(text, (written) => replacements.get(written) ?? written);
    return replaced === text ? [] : put(location, replaced);
  });
}

/** Replaces each `${...}` in one pass. */
export function mapReferences(text: string, replace: (written: string) => string): string {
  const end = text.lastIndexOf('}') + 1;
  return text.slice(0, end).replace(reference, replace) + text.slice(end);
}

export function isTemplate({ path }: SchemaLocation): boolean {
  return path[0] === 'decisions' && (path[2] === 'instructions' || path[2] === 'criteria');
}

/** Which of "instructions" and "criteria" mention a parameter. */
export function usesOf(decision: SchemaLocation, name: string): string[] {
  const using = templatesOf(decision).filter(({ text }) => text.includes(referenceTo(name)));
  return [...new Set(using.map(({ location }) => String(location.path[2])))];
}

/** Returns the completions for a reference that is being typed. */
export function referencesToOffer(location: SchemaLocation, before: string): Insertions | undefined {
  const typed = isTemplate(location) ? /\$\{[\w.]*$/.exec(before.slice(-80))?.[0] : undefined;
  if (typed === undefined) return undefined;
  const names = [...parametersOf(lineage(location)[2]?.value).map(({ name }) => name), callerText];
  const wanted = typed.slice(2).toLowerCase();
  const words = names
    .filter((name) => [name, `params.${name}`].some((word) => word.toLowerCase().startsWith(wanted)))
    .map(referenceTo);
  return { replaces: typed.length, words };
}
