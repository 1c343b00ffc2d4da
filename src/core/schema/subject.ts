import type { Finding, Fix, Severity } from '../contract/diagnostic.ts';
import { capitalise, inSentence, quote } from '../text/format.ts';
import { isField, ownName, type Place } from './location.ts';

/**
 * Begins a message with the thing it is about: `Step "Smoke test": ` and then the sentence. The thing is
 * the nearest item or map entry that the schema has a word for.
 */
export function about(place: Place, sentence: string): string {
  const subject = subjectOf(place);
  return subject ? `${subject}: ${sentence}` : capitalise(sentence);
}

/** A finding at a place, whose message names the thing that it is about. */
export function findingAt(
  place: Place,
  severity: Severity,
  code: string,
  sentence: string,
  fixes: readonly Fix[] = [],
): Finding {
  return { code, severity, message: about(place, sentence), path: place.path, fixes };
}

/** The message without the beginning that `about` gave it, for where the thing is in plain sight. */
export function withoutSubject(message: string): string {
  return capitalise(message.replace(/^[\p{L} -]+ ("(\\.|[^"\\])*"|\d+): /u, ''));
}

function subjectOf(place: Place): string | undefined {
  const { parent, declared, shape, path } = place;
  if (!parent) return undefined;
  const segment = path.at(-1);
  if (isField(place) || !declared.title) return subjectOf(parent);
  if (typeof segment === 'string') return `${declared.title} ${quote(segment)}`;
  if (shape.properties.size === 0) return subjectOf(parent);
  const name = ownName(place);
  return name ? `${declared.title} ${quote(name)}` : `${declared.title} ${Number(segment) + 1}`;
}

/** What a sentence calls the place: a member by its key as it is written, an item by what it is. */
export function termFor(place: Place): string {
  const { declared, path, parent } = place;
  const segment = path.at(-1);
  if (!parent) return 'the document';
  if (isField(place)) return quote(String(segment));
  if (typeof segment === 'string') return 'its value';
  return `each ${inSentence(declared.title || 'item')}`;
}
