import type { Finding } from '../../../core/diagnostic.ts';
import { textPlaces, type Place } from '../../../core/schema/place.ts';
import { put } from '../../../core/schema/put.ts';
import { findingAt, termFor } from '../../../core/schema/subject.ts';
import { findSecrets, type Secret } from '../../../core/secrets.ts';
import { withArticle } from '../../../core/wording.ts';

const redaction = '[REDACTED]';
/** Between texts, so that one run of the scanner does for them all and no secret spans two. */
const divider = '\n\0\n';

/** One finding for each text that holds something like a secret. */
export async function secrets(root: Place): Promise<Finding[]> {
  const texts = textPlaces(root);
  const found = await findSecrets(texts.map(({ text }) => text).join(divider));
  let end = -divider.length;
  return texts.flatMap(({ place, text }) => {
    const start = end + divider.length;
    end = start + text.length;
    const own = found
      .filter(({ from, to }) => from < end && to > start)
      .map((secret) => ({
        ...secret,
        from: Math.max(0, secret.from - start),
        to: Math.min(text.length, secret.to - start),
      }));
    return own.length > 0 ? report(place, text, own) : [];
  });
}

function report(place: Place, text: string, found: readonly Secret[]): Finding {
  // Line breaks stay, so that a snippet still agrees with its range.
  const redacted = found.reduceRight(
    (rest, { from, to }) =>
      rest.slice(0, from) + redaction + rest.slice(from, to).replace(/[^\n]/g, '') + rest.slice(to),
    text,
  );
  const kinds = [...new Set(found.map(({ kind }) => withArticle(kind)))].join(' and ');
  const line = text.includes('\n') ? ` on line ${text.slice(0, found[0]?.from).split('\n').length}` : '';
  const where =
    typeof place.path.at(-1) === 'number'
      ? withArticle(place.declared.title.toLowerCase() || 'item')
      : termFor(place);
  const sentence = `${where} holds what looks like ${kinds}${line}. The model would see it, and so would anyone who gets this pack.`;
  return {
    ...findingAt(place, 'warning', 'pack/secret', sentence, [
      { title: 'Redact it', changes: [put(place, redacted)] },
    ]),
    conceals: found.map(({ from, to }) => text.slice(from, to)),
  };
}
