import { shorten } from '../../../core/text/format.ts';
import { fenceMark } from './sections.ts';

const maxLength = 40;

/** A run as long as a key or a token, an address, or what follows a word such as "password:". */
const mayBeSecret = /[!-~]{20}|\w+:\/\/|(?<=(?:password|passwd|secret|token|key)["']? ?[:=] ?)\S/i;

/**
 * Returns the first words of a text, to identify it in a message. The secret scanner is asynchronous and cannot
 * be used here, so the result stops before anything that could be a secret.
 */
export function firstWordsOf(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const first = (lines.find((line) => !fenceMark(line)) ?? lines[0] ?? '').replace(/\s+/g, ' ').trim();
  const risk = first.slice(0, maxLength * 2).search(mayBeSecret);
  return shorten(risk < 0 ? first : `${first.slice(0, risk)}…`, maxLength);
}
