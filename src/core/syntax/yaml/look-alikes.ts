import { createFinding, infoCode } from '../../contract/codes.ts';
import type { Finding } from '../../contract/diagnostic.ts';
import { splice, type Splice } from '../../document/splice.ts';
import { indentBefore } from './layout.ts';

export const lookAlikeCodes = {
  lookAlike: infoCode('syntax/look-alike', 'YAML reads a no-break or zero-width space as text.'),
};

/** A character that looks like YAML punctuation or white space, or is invisible, but is read as text. */
export interface LookAlike {
  /** Puts the expected character in its place. */
  readonly change: Splice;
  readonly message: string;
}

const spaces = '\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000';
const invisibles = '\u00ad\u200b\u200e\u200f\u2060\ufeff';
const colons = '\uff1a\ufe55\ua789\u2236';
const dashes = '\u2010-\u2015\u2212\uff0d\u2022';
const blank = `[ ${spaces}${invisibles}]`;

const anyLookAlike = new RegExp(`[${spaces}${invisibles}${colons}${dashes}]`, 'g');
/** The part of a line before its value: indentation, dashes, a simple key, its colon and the spaces after it. */
const structure = new RegExp(
  `^${blank}*(?:[-${dashes}]${blank}+)*(?:(?:[\\w$.${invisibles}-]{1,200}|"[^"\\n]*"|'[^'\\n]*')${blank}*(?::(?:${blank}+|$)|[${colons}]${blank}*))?`,
);

const names: readonly (readonly [pattern: RegExp, name: string, expected: string])[] = [
  [/[\u00a0\u202f]/, 'a no-break space', ' '],
  [/\u3000/, 'a full-width space', ' '],
  [new RegExp(`[${spaces}]`), 'a typographic space', ' '],
  [/\u200b/, 'a zero-width space', ''],
  [new RegExp(`[${invisibles}]`), 'an invisible character', ''],
  [/\uff1a/, 'a full-width colon', ':'],
  [new RegExp(`[${colons}]`), 'a look-alike of the colon', ':'],
  [/\u2022/, 'a bullet', '-'],
  [new RegExp(`[${dashes}]`), 'a typographic dash', '-'],
];

export function mayHaveLookAlikes(text: string): boolean {
  return text.search(anyLookAlike) >= 0;
}

function lookAlikeAt(text: string, at: number, shouldDelete: boolean): LookAlike {
  const character = text.charAt(at);
  const [, name = '', usual = ''] = names.find(([pattern]) => pattern.test(character)) ?? [];
  const expected = shouldDelete ? '' : usual;
  const code = `U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
  const advice =
    expected === '' ? 'Delete it.' : `Use ${expected === ' ' ? 'an ordinary space' : `"${expected}"`}.`;
  // A full-width colon is typed without a space after it.
  const needsSpace = expected === ':' && !/\s/.test(text[at + 1] ?? ' ');
  return {
    change: splice(at, at + 1, needsSpace ? ': ' : expected),
    message: `This is ${name} (${code}), which YAML reads as text. ${advice}`,
  };
}

function lookAlikesIn(text: string, from: number, part: string, shouldDelete: boolean = false): LookAlike[] {
  return [...part.matchAll(anyLookAlike)].map(({ index }) => lookAlikeAt(text, from + index, shouldDelete));
}

/** The look-alikes in the indentation, dashes, key and colon of `line`, which starts at `from`. */
export function lookAlikesInLine(text: string, from: number, line: string): LookAlike[] {
  return lookAlikesIn(text, from, structure.exec(line)?.[0] ?? '');
}

const edges = new RegExp(`^${blank}+|(?<!${blank})${blank}+$`, 'g');

/** The look-alike spaces at either end of an unquoted key or value. At the start of a line they are indentation. */
export function lookAlikesAtEdges(text: string, from: number, to: number): LookAlike[] {
  return [...text.slice(from, to).matchAll(edges)].flatMap(({ 0: edge, index }) =>
    lookAlikesIn(text, from + index, edge, index > 0 || indentBefore(text, from) === undefined),
  );
}

/** One message and one fix for the look-alikes in one key or value. */
export function lookAlikeFinding(found: readonly LookAlike[], path: Finding['path']): Finding[] {
  const [first] = found;
  if (!first) return [];
  const { message } = first;
  const { from, to } = first.change;
  const fixes = [
    { title: 'Use ordinary characters', changes: found.map(({ change }) => change).toReversed() },
  ];
  return [createFinding(lookAlikeCodes.lookAlike, { message, path, range: { from, to }, fixes })];
}
