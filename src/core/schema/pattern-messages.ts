import type { Finding } from '../contract/diagnostic.ts';
import { inSentence, quote } from '../text/format.ts';
import { schemaCodes } from './codes.ts';
import { removal, renameTo, setTo } from './fixes.ts';
import { childLocation, isOptional, type SchemaLocation } from './location.ts';
import type { Shape } from './shape.ts';
import { findingAt } from './subject.ts';

/** Returns the text trimmed, in lower case or with other separators, if one of those matches the pattern. */
function matchingSpelling(text: string, { schema: { pattern } }: Shape): string | undefined {
  if (pattern === undefined) return undefined;
  const words = text
    .trim()
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[\s_.–—:-]+/)
    .filter((word) => word !== '');
  const attempts = [
    text.trim(),
    text.trim().toLowerCase(),
    words.join('_'),
    words.join('-'),
    ...(/^\d+$/.test(text) ? [`${text}-${text}`] : []),
  ];
  return attempts.find((attempt) => new RegExp(pattern, 'u').test(attempt));
}

function malformedSentence(
  text: string,
  shape: Shape,
  meant: string | undefined,
  complaint: string = `is not valid as the ${inSentence(shape.title || 'value')}`,
): string {
  const advice = shape.hint.expects ? `Use ${shape.hint.expects}.` : shape.description;
  const guess = meant === undefined ? '' : ` Did you mean ${quote(meant)}?`;
  return `${quote(text)} ${complaint}. ${advice}`.trim() + guess;
}

export function malformedValue(location: SchemaLocation, complaint?: string): Finding {
  const text = typeof location.value === 'string' ? location.value : '';
  const meant = matchingSpelling(text, location.shape);
  const blank = text === '' && isOptional(location) ? [removal(location)] : [];
  const fixes = meant === undefined ? blank : [setTo(location, meant)];
  const sentence = malformedSentence(text, location.shape, meant, complaint);
  return findingAt(location, schemaCodes.malformed, sentence, fixes);
}

export function malformedName(owner: SchemaLocation, name: string, complaint?: string): Finding {
  const shape = owner.shape.names ?? owner.shape;
  const location = childLocation(owner, name);
  const spelling = matchingSpelling(name, shape);
  const meant =
    spelling !== undefined && childLocation(owner, spelling).value === undefined ? spelling : undefined;
  const fixes = meant === undefined ? [] : [renameTo(location, meant)];
  const sentence = malformedSentence(name, shape, meant, complaint);
  return {
    ...findingAt(owner, schemaCodes.malformedKey, sentence, fixes),
    path: location.path,
    inName: true,
  };
}
