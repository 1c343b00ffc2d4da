import { isList, isObject, type Kind, type Value } from '../document/value.ts';

export const kindNames: Readonly<Record<Kind, string>> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
  null: 'null',
  array: 'a list',
  object: 'an object',
};

/** The user's text on one line, cut to a length that fits a label or a message. */
export function shorten(text: string, limit: number): string {
  const line = text
    .slice(0, limit * 4)
    .replace(/\s+/g, ' ')
    .trim();
  return line.length <= limit ? line : `${line.slice(0, limit - 1).replace(/[\s\ud800-\udbff]$/, '')}…`;
}

/** Longer text is truncated in messages. */
export const maxQuotedLength = 48;

/** The user's text in quotes. Spaces and control characters stay visible: they may be the mistake. */
export function quote(text: string): string {
  return JSON.stringify(text.length > maxQuotedLength ? shorten(text, maxQuotedLength) : text);
}

/** Describes a value for a message: a scalar as written, and a container by its kind. */
export function describe(value: Value): string {
  if (isList(value)) return kindNames.array;
  if (isObject(value)) return kindNames.object;
  return typeof value === 'string' ? quote(value) : String(value);
}

/** Adds thousands separators. `toLocaleString` would be the slowest part of rendering an outline row. */
export function formatInteger(amount: number): string {
  return String(amount).replace(/\B(?=(?:\d{3})+$)/g, ',');
}

export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${formatInteger(amount)} ${amount === 1 ? one : many}`;
}

export function allOf(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

export function either(options: readonly string[]): string {
  return options.length < 2 ? options.join('') : `${options.slice(0, -1).join(', ')} or ${options.at(-1)}`;
}

/** Prepends `prefix`, unless the text is empty. */
export function withPrefix(prefix: string, text: string): string {
  return text === '' ? '' : prefix + text;
}

/** Prepends "a" or "an". A "u" that is spoken as "you", as in "user" or "URL", takes "a". */
export function withArticle(noun: string): string {
  return `${/^(?!u(?:s[ae]|ni[oqtv]|r[il]|u))[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A title as it reads inside a sentence. An abbreviation such as "URL" keeps its capitals. */
export function inSentence(title: string): string {
  return /^\p{Lu}{2}/u.test(title) ? title : title.charAt(0).toLowerCase() + title.slice(1);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Formats a share from 0 to 1, to one decimal. It never rounds to 0% or 100%. */
export function percent(share: number): string {
  const tenths = Math.round(share * 1000);
  return `${(share > 0 && share < 1 ? Math.min(999, Math.max(1, tenths)) : tenths) / 10}%`;
}
