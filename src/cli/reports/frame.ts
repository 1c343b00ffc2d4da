import stringWidth from 'string-width';
import type { Diagnostic } from '../../core/contract/diagnostic.ts';
import { lineEndAt } from '../../core/text/lines.ts';
import { findSecrets } from '../../core/text/secrets.ts';
import { printable } from '../printable.ts';

/** A line of the source, and the line that marks the problem under it. */
interface Frame {
  readonly source: string;
  readonly marks: string;
}

/** In characters: how much of a long line is shown before the problem, and from it on. */
const [lead, reach] = [50, 70];
/** How far around a frame a secret is looked for. A private key's first line may lie this far up. */
const margin = 4000;

function shown(source: string): string {
  return printable(source.replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '').replaceAll('\t', '  '));
}

/** Gives the frame of each diagnostic in a text. There is none for the file as a whole, or where it would put a secret in a log. */
export function framer(text: string): (diagnostic: Diagnostic) => Promise<Frame | undefined> {
  return async ({ range: { from, to }, column }) => {
    const [lineStart, lineEnd] = [from - column + 1, lineEndAt(text, from)];
    const [start, end] = [Math.max(lineStart, from - lead), Math.min(lineEnd, from + reach)];
    if (to === 0 || start === end) return undefined;
    const offset = Math.max(0, start - margin);
    const secrets = await findSecrets(text.slice(offset, end + margin));
    if (secrets.some((secret) => offset + secret.from < end && offset + secret.to > start)) return undefined;

    const cut = start > lineStart ? '…' : '';
    const indent = stringWidth(cut + shown(text.slice(start, from)));
    return {
      source: cut + shown(text.slice(start, end)) + (end < lineEnd ? '…' : ''),
      marks:
        ' '.repeat(indent) + '^'.repeat(Math.max(1, stringWidth(shown(text.slice(from, Math.min(to, end)))))),
    };
  };
}
