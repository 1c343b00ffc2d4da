import { textOf, type Value } from '../../../core/document/value.ts';
import { fromComment, inComment } from './escaping.ts';

/** The version of how a ruleset is laid out in Markdown. Import must go on reading every one. */
const format = 1;
const pattern = /^<!-- Written by Contract Studio \((format=\d+[^)]*?)(?: sum=(\w+))?\) -->\n*/m;

/** FNV-1a. It tells a file that was edited by hand from one that was not, whatever its line ends have become. */
function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (const byte of new TextEncoder().encode(text.replace(/^\ufeff|\r/g, '')))
    sum = Math.imul(sum ^ byte, 0x01000193);
  return (sum >>> 0).toString(36);
}

/** Puts a comment between a file's front matter and its body, by which export knows the file again. */
export function stamped(root: Value, head: string, body: string): string {
  const settings = ['profile', 'version', 'contractVersion'].map(
    (name) => `${name}=${inComment(textOf(root, name))}`,
  );
  return `${head}<!-- Written by Contract Studio (format=${format} ${settings.join(' ')} sum=${checksum(head + body)}) -->\n\n${body}`;
}

export interface Stamp {
  readonly settings: ReadonlyMap<string, string>;
  /** False once the file has been edited. */
  readonly intact: boolean;
}

export function stampIn(text: string): Stamp | undefined {
  const plain = text.replace(/^\ufeff|\r/g, '');
  const [, settings, sum] = pattern.exec(plain) ?? [];
  if (settings === undefined) return undefined;
  const pairs = settings
    .split(' ')
    .map(
      (pair) => [pair.slice(0, pair.indexOf('=')), fromComment(pair.slice(pair.indexOf('=') + 1))] as const,
    );
  return { settings: new Map(pairs), intact: checksum(plain.replace(pattern, '')) === sum };
}
