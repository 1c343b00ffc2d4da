import { jsonrepair } from 'jsonrepair';
import { anyOf } from '../../text/any-of.ts';
import type { Fix } from '../../contract/diagnostic.ts';
import { spliceBetween } from '../../document/splice.ts';
import { capitalise, count } from '../../text/format.ts';
import { parseJson } from './parse.ts';
import { tokensOf } from './tokens.ts';

/** The repairs that are offered, in the words of the fix's title. */
const titles = {
  comment: (amount: number) => `remove ${count(amount, 'comment')}`,
  comma: (amount: number) => `remove ${count(amount, 'trailing comma')}`,
  quotes: (amount: number) => `put ${count(amount, 'string')} in straight double quotes`,
  keyword: (amount: number) => `replace ${count(amount, 'word')} such as True`,
  space: (amount: number) => `replace ${count(amount, 'invisible character')}`,
} as const;
type Repair = keyof typeof titles;

const pythonKeywords: Readonly<Record<string, string>> = { true: 'True', false: 'False', null: 'None' };

/** A quote where no string can start or end, such as an apostrophe. */
const innerQuote = /['‘’“”](?<!\\.|(?:^|[{[,:\n]|\*\/)\s*.)(?![ \t]*(?:[:,\]}\n/]|$))/g;
const doubleQuoted = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?/;
const singleQuoted = /['‘’][^'‘’\n]*.?/;
const curlyQuoted = /[“”][^"“”\\\n]*(?:\\.[^"“”\\\n]*)*.?/;
const comment = /\/\/.*|\/\*[^]*?(?:\*\/|$)/y;
const trailingComma = /,(?=(?:\s|\/\/.*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*[}\]])/;
const piece = new RegExp(anyOf(doubleQuoted, singleQuoted, curlyQuoted, comment, trailingComma), 'g');
const anyQuote = /["'“”‘’]/y;

/** Inside a string these mislead jsonrepair, so private-use characters stand in for them while it runs. */
const maskable = "'‘’“”([{";
const mask = (character: string): string => String.fromCharCode(0xe000 + maskable.indexOf(character));
const unmask = (character: string): string => maskable.charAt(character.charCodeAt(0) - 0xe000);

/** A string that is not closed may have begun at a stray quote, and its brackets may be real ones. */
function maskBrackets(literal: string): string {
  return /["'’”]$/.test(literal) ? literal.replace(/[([{]/g, mask) : literal;
}

/** Returns undefined if jsonrepair gives up. */
function runJsonRepair(text: string): string | undefined {
  try {
    const masked = text
      // It would read past a curly quote that closes a straight one.
      .replace(/("[^"“”\n]*)”(?= *[:,\]}\n])/g, '$1"')
      .replace(innerQuote, mask)
      // It copies the whole text for each trailing comma, so they are removed here in one pass.
      .replace(piece, (found) => (found === ',' ? '' : maskBrackets(found)));
    return jsonrepair(masked).replace(/[\ue000-\ue007]/g, unmask);
  } catch {
    return undefined;
  }
}

/**
 * Finds each token of `repaired` in the original, and lists the repairs that were made on the way. Returns undefined
 * if jsonrepair did anything else, such as adding a bracket or changing a string, since that is a guess.
 */
function repairsMade(
  original: string,
  repaired: string,
): { repairs: Repair[]; hasNone: boolean } | undefined {
  const unescapeQuotes = (text: string): string => text.replace(/\\(["'])|(\\\\)/g, '$1$2');
  const source = unescapeQuotes(original);
  const tokens = tokensOf(repaired);
  const repairs: Repair[] = [];
  let [offset, hasNone] = [0, false];
  const skip = (expected: string | RegExp): boolean => {
    if (typeof expected !== 'string') expected.lastIndex = offset;
    const text = typeof expected === 'string' ? expected : expected.exec(source)?.[0];
    const isThere = text !== undefined && source.startsWith(text, offset);
    if (isThere) offset += text.length;
    return isThere;
  };
  /** Skips a string in other quotes, or a key without any. */
  const skipString = (content: string): boolean =>
    skip(anyQuote)
      ? skip(content) && skip(anyQuote)
      : /^[\w$]+$/.test(content) && skip(content) && skip(/(?=[ \t]*:)/y);

  for (;;) {
    const { type, from, to } = tokens.next();
    for (;;) {
      skip(/[ \t\n]*/y);
      if (skip(comment)) repairs.push('comment');
      else if (skip(/[\s\u200b]/y)) repairs.push('space');
      else if ((type === '}' || type === ']') && skip(',')) repairs.push('comma');
      else break;
    }
    if (type === 'end') return offset === source.length ? { repairs, hasNone } : undefined;
    const token = unescapeQuotes(repaired.slice(from, to));
    if (skip(token)) continue;
    hasNone ||= type === 'null';
    repairs.push(type === 'string' ? 'quotes' : 'keyword');
    const isFound = type === 'string' ? skipString(token.slice(1, -1)) : skip(pythonKeywords[type] ?? token);
    if (!isFound) return undefined;
  }
}

/** One fix for all the comments, trailing commas, wrong quotes and Python keywords, if the text is then JSON. */
export function repairJson(text: string): Fix | undefined {
  const repaired = runJsonRepair(text);
  if (repaired === undefined || 'error' in parseJson(repaired)) return undefined;
  const made = repairsMade(text, repaired);
  if (!made?.repairs.length) return undefined;
  const { repairs, hasNone } = made;
  const title = [...new Set(repairs)].map((kind) =>
    titles[kind](repairs.filter((one) => one === kind).length),
  );
  const hasComments = repairs.includes('comment');
  // A removed comment leaves its indentation, or the space before it, behind.
  const tidied = hasComments ? repaired.replace(/^[ \t]+\n|(?<![ \t])[ \t]+$/gm, '').trimStart() : repaired;
  return {
    title: capitalise(new Intl.ListFormat('en-GB').format(title)),
    changes: [spliceBetween(text, tidied)],
    // A comment's words would be lost, and None may be meant as a string, so a person decides on both.
    safe: !hasComments && !hasNone,
  };
}
