import { snippetOf } from '../../contracts/pack/freshness.ts';
import { pathOf } from '../../contracts/pack/normalize-path.ts';
import { isValidRange, linesOf, parseRange, type LineRange } from '../../contracts/pack/ranges.ts';
import { listOf, textOf, type Value } from '../../core/document/value.ts';
import { redact } from '../../core/text/redaction.ts';
import { findSecrets } from '../../core/text/secrets.ts';
import type { NamedFile } from './named-files.ts';
import type { Proposal } from './proposal.ts';
import { snippetRange } from './snippet-range.ts';

const maxPerFile = 6;
/** More than this is minified code or data. */
const maxCharacters = 12_000;

interface Excerpt {
  readonly range: LineRange;
  readonly reasons: readonly string[];
}

function covers(outer: LineRange | undefined, inner: LineRange): boolean {
  return outer !== undefined && outer.first <= inner.first && outer.last >= inner.last;
}

/** Excerpts that overlap or touch become one, in the place of the first. */
function withExcerpt(excerpts: readonly Excerpt[], added: Excerpt): Excerpt[] {
  const touches = ({ range }: Excerpt): boolean =>
    range.first <= added.range.last + 1 && added.range.first <= range.last + 1;
  const joined = [...excerpts.filter(touches), added];
  const range = {
    first: Math.min(...joined.map((excerpt) => excerpt.range.first)),
    last: Math.max(...joined.map((excerpt) => excerpt.range.last)),
  };
  const merged = { range, reasons: [...new Set(joined.flatMap(({ reasons }) => reasons))] };
  const place = excerpts.findIndex(touches);
  return excerpts
    .filter((excerpt) => !touches(excerpt))
    .toSpliced(place < 0 ? excerpts.length : place, 0, merged);
}

/** A snippet around each place in a file that is mentioned and that the pack does not quote yet. */
export async function proposeSnippets(
  { path, mentions }: NamedFile,
  text: string,
  pack: Value,
): Promise<Proposal[]> {
  const lines = linesOf(text);
  const quoted = listOf(pack, 'relevant_snippets').filter((snippet) => pathOf(snippet) === path);
  let excerpts: Excerpt[] = [];
  const places = mentions.filter(
    ({ lines: at, change }) => isValidRange(at) && at.first <= lines.length && change !== 'deleted',
  );
  for (const { lines: at, why } of places.slice(0, maxPerFile)) {
    if (!at || quoted.some((snippet) => covers(parseRange(textOf(snippet, 'lines')), at))) continue;
    excerpts = withExcerpt(excerpts, { range: snippetRange(lines, at), reasons: [why] });
  }
  if (excerpts.length === 0) return [];

  // The whole file is scanned, since a snippet may hold only the middle of a key.
  const redacted = redact(text, await findSecrets(text));
  return excerpts.flatMap(({ range, reasons }): Proposal[] => {
    const value = snippetOf(path, redacted, range);
    const content = textOf(value, 'content');
    const isQuoted = quoted.some((snippet) => textOf(snippet, 'content').includes(content));
    if (isQuoted || content.trim() === '' || content.length > maxCharacters) return [];
    const label = `${path}:${textOf(value, 'lines')}`;
    const hasSecret = content !== textOf(snippetOf(path, text, range), 'content');
    const reason = [...reasons.slice(0, 2), ...(hasSecret ? ['a secret is redacted'] : [])].join('; ');
    return [
      {
        id: `relevant_snippets ${label}`,
        field: 'relevant_snippets',
        value,
        label,
        reason,
        recommended: true,
      },
    ];
  });
}
