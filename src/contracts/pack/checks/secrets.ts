import { createFinding, infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Source } from '../../../core/contract/contract.ts';
import type { Finding } from '../../../core/contract/diagnostic.ts';
import { removal } from '../../../core/schema/fixes.ts';
import { childLocation, textLocations, type SchemaLocation } from '../../../core/schema/location.ts';
import { put } from '../../../core/schema/put.ts';
import { findingAt, termFor } from '../../../core/schema/subject.ts';
import { findSecrets, reportedBySecretlint, textSeparator, type Secret } from '../../../core/text/secrets.ts';
import { splice, type Range } from '../../../core/document/splice.ts';
import { listOf, textOf } from '../../../core/document/value.ts';
import { withArticle } from '../../../core/text/format.ts';
import { indexFrom } from '../markdown/sections.ts';
import { readPack } from '../markdown/read.ts';
import { droppedRanges } from '../markdown/unread.ts';
import { pathOf } from '../normalize-path.ts';
import { isRedacted, redact, redactionOf } from '../../../core/text/redaction.ts';
import { itemsOf } from './paths.ts';

export const secretCodes = {
  secret: warningCode(
    'pack/secret',
    'A text holds a token, a key or a password in a URL. No message repeats it. ' +
      'This is info in comments and dropped text, and for a password that secretlint misses.',
  ),
  redactedFile: infoCode('pack/redacted-file', 'A snippet is redacted, but its file is sent whole.'),
};

/** One finding for each text that holds something like a secret. */
export async function secrets(root: SchemaLocation): Promise<Finding[]> {
  const texts = textLocations(root);
  const found = await findSecrets(texts.map(({ text }) => text).join(textSeparator));
  let [end, next] = [-textSeparator.length, 0];
  const withSecrets = texts.flatMap(({ location, text }) => {
    const start = end + textSeparator.length;
    end = start + text.length;
    while ((found[next]?.to ?? Infinity) <= start) next += 1;
    const inText = found.slice(next, indexFrom(found, end)).map((secret) => ({
      ...secret,
      from: Math.max(0, secret.from - start),
      to: Math.min(text.length, secret.to - start),
    }));
    return inText.length > 0 ? { location, text, inText } : [];
  });
  // Callers of `--max-warnings` rely on the warning being limited to what secretlint reports in a value.
  const warned = await reportedBySecretlint(withSecrets.map(({ text }) => text));
  return withSecrets.map(({ location, text, inText }, index) => {
    const finding = report(location, text, inText);
    return warned.has(index) ? finding : { ...finding, severity: 'info' };
  });
}

function report(location: SchemaLocation, text: string, found: readonly Secret[]): Finding {
  const kinds = [...new Set(found.map(({ kind }) => withArticle(kind)))].join(' and ');
  const line = text.includes('\n') ? ` on line ${text.slice(0, found[0]?.from).split('\n').length}` : '';
  const where =
    typeof location.path.at(-1) === 'number'
      ? withArticle(location.declared.title.toLowerCase() || 'item')
      : termFor(location);
  const sentence = `${where} holds what looks like ${kinds}${line}. The model would see it, and so would anyone who gets this pack.`;
  const fix = { title: 'Redact it', changes: [put(location, redact(text, found))] };
  const conceals = found.map(({ match }) => match);
  return { ...findingAt(location, secretCodes.secret, sentence, [fix]), conceals };
}

/** The parts of the source that are in no value: YAML's comments, and what Markdown's grammar ignores. */
async function droppedIn({ syntax, text }: Source): Promise<readonly Range[]> {
  if (syntax === 'markdown') return droppedRanges(readPack(text));
  return syntax === 'yaml'
    ? (await import('../../../core/syntax/yaml/tokens.ts')).tokensIn(text, 'comment')
    : [];
}

/** Secrets in dropped text never reach the model, but they do travel with the file. */
export async function secretsInDroppedText(_root: SchemaLocation, source: Source): Promise<Finding[]> {
  const { syntax, text } = source;
  const dropped = await droppedIn(source);
  const where = syntax === 'yaml' ? 'A comment' : 'Text that is left out of the pack';
  if (dropped.length === 0) return [];
  const isDropped = ({ from, to }: Range): boolean => (dropped[indexFrom(dropped, to) - 1]?.to ?? 0) > from;
  // The whole text is scanned, since a key may begin in an item and go on in the lines that wrap from it.
  return (await findSecrets(text)).filter(isDropped).map(({ from, to, kind, match }) =>
    createFinding(secretCodes.secret, {
      severity: 'info',
      message: `${where} holds what looks like ${withArticle(kind)}. Anyone who gets this file would see it.`,
      path: [],
      range: { from, to },
      fixes: [{ title: 'Redact it', changes: [splice(from, to, redactionOf(text.slice(from, to)))] }],
      conceals: [match],
    }),
  );
}

/** Redacting a snippet hides nothing while its file is listed. */
export function redactedFiles(root: SchemaLocation): Finding[] {
  const snippets = listOf(root.value, 'relevant_snippets');
  const redacted = new Set(snippets.filter((snippet) => isRedacted(textOf(snippet, 'content'))).map(pathOf));
  const sentence =
    'a snippet of it is redacted, but a listed file is sent whole. Take the secret out of the file, or remove the file from the list.';
  return itemsOf(root, 'relevant_files').flatMap((file) => {
    if (pathOf(file.value) === '' || !redacted.has(pathOf(file.value))) return [];
    const fix = removal(file, 'Remove it from the list');
    return findingAt(childLocation(file, 'path'), secretCodes.redactedFile, sentence, [fix]);
  });
}
