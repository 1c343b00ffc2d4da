import type { ValueObject } from '../../core/document/value.ts';

/** A path with its markup taken off. */
interface PathToken {
  readonly path: string;
  readonly lines?: string;
  /** Words of a link that are not its path. */
  readonly label?: string;
  readonly rest: string;
}

const emphasis = /^(?:\*\*([^*/][^*]*)\*\*|([*_]|__)([^*_\s][^*\s]*\.\w+`?)\2)(?=$|[\s,;:，、：（])/;
const link = /^\[([^\]]*)\]\(([^)\s]+)\)(?=$|[\s,;:，、：（])/;
const quoted = /^(["'`])((?:(?!\1).)+)\1/;
/** A bare path ends at white space, or at punctuation after its extension or line number. */
const bare = /^\S+?\.\w{1,8}(?::\d+(?:[-–]\d+)?)?(?=[,，、（]|:(?!\d))|^[^\s：]+?(?=[,;:]?(?:\s|$)|：)/;
const lineSuffix = /(?::(\d+)(?:[-–](\d+)|:\d+)?|#L(\d+)(?:-L?(\d+))?)$/;
const linesInBrackets = /^\s*\(lines?\s+(\d+)(?:[-–](\d+))?\)/;
const conjunction = /^\s*(?:[,;，、]\s*(?:and\s+)?|(?:and|&)\s+)/;
const separator = /^\s*(?:[—–:：,;，、]|--?(?=\s|$))\s*/;

/** True for a word that ends in an extension or a slash, or is a name such as "Makefile". */
export function looksLikePath(word: string): boolean {
  return /(?:\.[A-Za-z]\w{0,7}|\/|(?:^|\/)[A-Z][a-z]+file)$/.test(word);
}

function withoutEmphasis(text: string): string {
  const match = emphasis.exec(text);
  if (!match) return text;
  const inner = match[1] ?? match[3] ?? '';
  return (/^[^`[]*\s/.test(inner) ? `\`${inner}\`` : inner) + text.slice(match[0].length);
}

function firstPath(source: string): PathToken {
  const text = withoutEmphasis(source);
  const [asLink, asQuoted] = [link.exec(text), quoted.exec(text)];
  const written = (asLink ?? asQuoted ?? bare.exec(text))?.[0] ?? text;
  const [title, target] = [asLink?.[1]?.replace(/^`(.*)`$/, '$1') ?? '', asLink?.[2]];
  const linksOutside = target?.includes('://') === true && looksLikePath(title);
  const location = linksOutside ? title : (target ?? asQuoted?.[2] ?? written);
  const label = linksOutside ? target : location.includes(title) ? undefined : title;

  const after = text.slice(written.length);
  const [suffix, bracket] = [lineSuffix.exec(location), linesInBrackets.exec(after)];
  const [first, last = first] = (bracket ?? suffix)?.slice(1).filter(Boolean) ?? [];
  return {
    path: location.slice(0, suffix?.index),
    lines: first && `${first}-${last}`,
    label,
    rest: after.slice(bracket?.[0].length ?? 0),
  };
}

/** The path after a comma or "and". After a mere space it counts only if no prose follows it. */
function nextPath(rest: string): PathToken | undefined {
  const connector = conjunction.exec(rest)?.[0];
  if (connector === undefined && (!/^\s/.test(rest) || separator.test(rest))) return undefined;
  const token = firstPath(rest.slice(connector?.length ?? 0).trimStart());
  if (!looksLikePath(token.path) || token.path.startsWith('(')) return undefined;
  const tail = token.rest.trimStart();
  const standsAlone = tail === '' || separator.test(tail) || looksLikePath(firstPath(tail).path);
  return connector !== undefined || standsAlone ? token : undefined;
}

/**
 * The files that the author of a line means. Unlike ludi-agent-kit's grammar, this understands lists of paths,
 * emphasis, links, quotes and full-width punctuation. The words after the paths are the reason of each.
 */
export function filesInLine(line: string): ValueObject[] {
  const tokens: PathToken[] = [];
  let token: PathToken | undefined = firstPath(line.replace(/^\[[ xX]\]\s+/, ''));
  for (; token; token = nextPath(token.rest)) tokens.push(token);
  const words = (tokens.at(-1)?.rest ?? '').replace(separator, '').trim();
  const create = /^\(new\)/i.test(words);
  const shared = create ? words.slice('(new)'.length).replace(separator, '').trim() : words;
  return tokens.map(({ path, lines, label }) => {
    const reason = [label, shared].filter(Boolean).join(': ');
    return { path, ...(lines && { lines }), ...(create && { create }), ...(reason && { reason }) };
  });
}
