import type { Fix } from '../../contract/diagnostic.ts';
import { spliceBetween } from '../../document/splice.ts';
import { capitalise, count } from '../../text/format.ts';
import { parseJson } from './parse.ts';

/** What people and chats write for JSON, in the words that a fix's title uses for mending it. */
const remedies = {
  comment: (amount: number) => `remove ${count(amount, 'comment')}`,
  comma: (amount: number) => `remove ${count(amount, 'trailing comma')}`,
  quotes: (amount: number) => `put ${count(amount, 'text')} in straight double quotes`,
  word: (amount: number) => `respell ${count(amount, 'word')} such as True`,
  space: (amount: number) => `replace ${count(amount, 'invisible character')}`,
} as const;
type Slip = keyof typeof remedies;

const words: ReadonlyMap<string, string> = new Map([
  ['True', 'true'],
  ['False', 'false'],
  ['None', 'null'],
]);

/** A quote closes its text only before what may follow a text, since an apostrophe looks the same. */
const afterText =
  /[ \t]*(?:[:}\]\n]|$|\/[/*]|,\s*(?:$|["'“”‘’{}[\]]|\/[/*]|-?\d+\s*[,\]]|(?:true|false|null)\b|[\w$]+:))/y;
const piece = /\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))|[A-Za-z_$][\w$]*|\d[\w.+-]*|[ \t\n]+|[^]/y;

function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** The offset of the quote that closes the text which opens at `from`, if one does on that line. */
function closingQuote(text: string, from: number): number | undefined {
  const opening = text.charAt(from);
  const closers = "'‘’".includes(opening) ? "'‘’" : '"“”';
  let fallback: number | undefined;
  for (let at = from + 1; at < text.length && text[at] !== '\n'; at += text[at] === '\\' ? 2 : 1) {
    if (!closers.includes(text.charAt(at))) continue;
    const closes = matchAt(afterText, text, at + 1) !== undefined;
    // Curly quotes inside a sound text are its own.
    if (opening === '"' && text[at] === '"') return closes ? at : (fallback ?? at);
    if (closes && opening !== '"') return at;
    if (closes) fallback ??= at;
  }
  return fallback;
}

function requoted(inside: string): string {
  return `"${inside.replace(/\\[^]|"/g, (found) => (found === '"' ? '\\"' : found === "\\'" ? "'" : found))}"`;
}

/** One fix for every slip of the known kinds, if the text is then JSON. No value changes. */
export function repairJson(text: string): Fix | undefined {
  const slips = new Map<Slip, number>();
  const written: string[] = [];
  /** The place in `written` of a comma that nothing has followed yet. */
  let openComma: number | undefined;
  let hasNone = false;
  const mend = (slip: Slip, replacement: string): string => {
    slips.set(slip, (slips.get(slip) ?? 0) + 1);
    return replacement;
  };

  for (let at = 0; at < text.length;) {
    const isQuote = '"\'“”‘’'.includes(text.charAt(at));
    const end = isQuote ? closingQuote(text, at) : undefined;
    if (isQuote && end === undefined) return undefined;
    const source = end === undefined ? (matchAt(piece, text, at) ?? ' ') : text.slice(at, end + 1);
    at += source.length;
    if (/^\/[/*]/.test(source)) {
      // The space before a comment goes with it, and so does its line, if it had that to itself.
      const space = /^[ \t\n]/.test(written.at(-1) ?? '') ? (written.pop() ?? '') : '';
      const endsLine = matchAt(/[ \t]*(?:\n|$)/y, text, at) !== undefined;
      if (endsLine && written.length === 0) at += matchAt(/[ \t]*\n/y, text, at)?.length ?? 0;
      else if (!endsLine) at += matchAt(/[ \t]*/y, text, at)?.length ?? 0;
      const kept = mend('comment', endsLine ? space.slice(0, Math.max(0, space.lastIndexOf('\n'))) : space);
      if (kept !== '') written.push(kept);
    } else if (/^[ \t\n]/.test(source)) written.push(source);
    else if (/^[\s\u200b]/.test(source))
      written.push(mend('space', /[\u200b\ufeff]/.test(source) ? '' : ' '));
    else {
      if (openComma !== undefined && (source === '}' || source === ']'))
        written[openComma] = mend('comma', '');
      openComma = source === ',' ? written.length : undefined;
      const word = words.get(source);
      hasNone ||= source === 'None';
      if (isQuote)
        written.push(
          source.startsWith('"') && source.endsWith('"')
            ? source
            : mend('quotes', requoted(source.slice(1, -1))),
        );
      else if (/^[A-Za-z_$]/.test(source) && matchAt(/[ \t]*:/y, text, at))
        written.push(mend('quotes', `"${source}"`));
      else written.push(word ? mend('word', word) : source);
    }
  }

  const repaired = written.join('');
  if (slips.size === 0 || 'error' in parseJson(repaired)) return undefined;
  const title = new Intl.ListFormat('en-GB').format(
    [...slips].map(([slip, amount]) => remedies[slip](amount)),
  );
  // A comment's words would be gone, and None may be meant as text, so both are left to a person.
  return {
    title: capitalise(title),
    changes: [spliceBetween(text, repaired)],
    safe: !slips.has('comment') && !hasNone,
  };
}
