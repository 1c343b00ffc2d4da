import { unicodeEscape } from '../../text/unicode-escape.ts';
import type { Format } from './layout.ts';

/** A printed block value: the part on the line of its key or dash, and the lines below. */
export interface PrintedValue {
  readonly head: string;
  /** Each line has its line break before it. */
  readonly body: string;
}

function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join('|')})$`);
}

/** Plain scalars that YAML 1.2 reads as null, a boolean or a number. */
const notText = anyOf(
  /~|null|Null|NULL|true|True|TRUE|false|False|FALSE/,
  /[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+/,
  /[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN)/,
);

/** What YAML 1.1 adds to those. Its readers, such as PyYAML, are still common. */
const notTextInYaml11 = anyOf(
  /[yYnN]|[Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF/,
  /[-+]?(?:0b[01_]+|0x[\da-fA-F_]+)/,
  /[-+]?(?:\d[\d_]*(?::[0-5]?\d)*(?:\.[\d_]*)?|\.[\d_]*)(?:[eE][-+]?\d+)?|[-+]?[eE][-+]?\d+/,
  /\d{4}-\d\d?-\d\d?(?:(?:[Tt]|[ \t]+)\d\d?:\d\d?:\d\d?(?:\.\d*)?(?:[ \t]*(?:Z|[-+]\d\d?(?::\d\d)?))?)?/,
  /<<|=/,
);

/** What only an escape in double quotes can write. */
const unprintable = /[^\P{Cc}\n\t]|[\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u;

export function isPrintable(text: string): boolean {
  return !unprintable.test(text);
}

const startsWithIndicator = /^(?:[,[\]{}#&*!|>'"%@`?:]|-(?: |$|--)|\.\.\.)/;
/** A key's colon, a comment, a line break or a tab. */
const endsPlainScalar = /: |:$| #|[\n\t]/;

/** True if the text can be written without quotes. */
export function canBePlain(text: string, inFlow: boolean): boolean {
  if (text === '' || text !== text.trim() || unprintable.test(text)) return false;
  if (notText.test(text) || notTextInYaml11.test(text)) return false;
  return !startsWithIndicator.test(text) && !endsPlainScalar.test(text) && !(inFlow && /[,[\]{}]/.test(text));
}

export function doubleQuoted(text: string): string {
  return unicodeEscape(JSON.stringify(text), /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g);
}

/** Text on one line: in the wanted style where that can hold it, and otherwise in quotes. */
export function inlineText(text: string, style: string, inFlow: boolean, { quote }: Format): string {
  const quoted = style === '"' || style === "'";
  if (!quoted && canBePlain(text, inFlow)) return text;
  const single = (quoted ? style : quote) === "'" && !/[\n\t]/.test(text) && !unprintable.test(text);
  return single ? `'${text.replaceAll("'", "''")}'` : doubleQuoted(text);
}

/** A plain `true` is the key "true", and is how people write it. */
export function keyText(name: string, style: string, inFlow: boolean, format: Format): string {
  return style === '' && (name === 'true' || name === 'false')
    ? name
    : inlineText(name, style, inFlow, format);
}

export function isBlockStyle(style: string | undefined): boolean {
  return /^[|>]/.test(style ?? '');
}

/** Prints a block scalar, with a line break before each line. Returns undefined if no block can hold the text. */
export function blockText(text: string, style: string, column: number): PrintedValue | undefined {
  if (text === '') return isBlockStyle(style) ? { head: style.replace(/[\d+]/g, ''), body: '' } : undefined;
  // Leading spaces would need an indentation indicator, and several final line breaks would absorb the blank lines below.
  if (unprintable.test(text) || /^\n*[ \t]|^\n+$|\n\n$|(?:^|\n)[ \t]+\n?$/.test(text)) return undefined;
  const lines = text.replace(/\n$/, '');
  const folded = style.startsWith('>') && !/^[ \t]/m.test(lines);
  // In a folded block one line break reads as a space, so each run of them needs one more.
  const written = folded ? lines.replace(/(?<=[^\n])\n/g, '\n\n') : lines;
  const body = written.split('\n').map((line) => `\n${line && ' '.repeat(column) + line}`);
  return { head: (folded ? '>' : '|') + (text.endsWith('\n') ? '' : '-'), body: body.join('') };
}
