import { shorten } from '../../../core/text/format.ts';
import { fenceMark } from './sections.ts';

const maxLength = 40;

/** A run as long as a key or a token, an address, or what follows a word such as "password:". */
const mayBeSecret = /[!-~]{20}|\w+:\/\/|(?<=(?:password|passwd|secret|token|key)["']? ?[:=] ?)\S/i;

/**
 * The first words of a text, to know it by in a message. The scanner for secrets is asynchronous and cannot
 * be asked here, so these stop before anything that could be one.
 */
export function openingOf(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const first = (lines.find((line) => !fenceMark(line)) ?? lines[0] ?? '').replace(/\s+/g, ' ').trim();
  const risk = first.slice(0, maxLength * 2).search(mayBeSecret);
  return shorten(risk < 0 ? first : `${first.slice(0, risk)}…`, maxLength);
}
