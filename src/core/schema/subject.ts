import { createFinding, type DiagnosticCode } from '../contract/codes.ts';
import type { Finding, Fix } from '../contract/diagnostic.ts';
import { capitalise, inSentence, quote } from '../text/format.ts';
import { isField, ownName, type SchemaLocation } from './location.ts';

/**
 * Begins a message with the thing it is about: `Step "Smoke test": ` and then the sentence. The thing is
 * the nearest item or map entry that the schema has a word for.
 */
export function about(location: SchemaLocation, sentence: string): string {
  const subject = subjectOf(location);
  return subject ? `${subject}: ${sentence}` : capitalise(sentence);
}

/** A finding at a place, whose message names the thing that it is about. */
export function findingAt(
  location: SchemaLocation,
  code: DiagnosticCode,
  sentence: string,
  fixes: readonly Fix[] = [],
): Finding {
  return createFinding(code, { message: about(location, sentence), path: location.path, fixes });
}

/** The message without the beginning that `about` gave it, for where the thing is in plain sight. */
export function withoutSubject(message: string): string {
  return capitalise(message.replace(/^[\p{L} -]+ ("(\\.|[^"\\])*"|\d+): /u, ''));
}

function subjectOf(location: SchemaLocation): string | undefined {
  const { parent, declared, shape, path } = location;
  if (!parent) return undefined;
  const segment = path.at(-1);
  if (isField(location) || !declared.title) return subjectOf(parent);
  if (typeof segment === 'string') return `${declared.title} ${quote(segment)}`;
  if (shape.properties.size === 0) return subjectOf(parent);
  const name = ownName(location);
  return name ? `${declared.title} ${quote(name)}` : `${declared.title} ${Number(segment) + 1}`;
}

/** What a sentence calls the place: a member by its key as it is written, an item by what it is. */
export function termFor(location: SchemaLocation): string {
  const { declared, path, parent } = location;
  const segment = path.at(-1);
  if (!parent) return 'the document';
  if (isField(location)) return quote(String(segment));
  if (typeof segment === 'string') return declared.title ? 'its value' : quote(segment);
  // In a user's schema, items often have no title, and those of a tuple differ.
  if (parent.shape.member) return `item ${Number(segment) + 1} of ${termFor(parent)}`;
  return `each ${inSentence(declared.title || 'item')}`;
}
