import { oncePer } from '../../collections/memo.ts';
import { indentAt } from '../../text/lines.ts';
import type { Parsed } from '../syntax.ts';
import { endOf, type PositionedNode } from '../../document/tree.ts';

/** A document's formatting, which new text copies. */
export interface Style {
  /** One level of indentation. */
  readonly unit: string;
  /** The text between a key and its value. */
  readonly colon: string;
  /** The text between entries on one line. */
  readonly comma: string;
  /** The padding inside the braces of a one-line object. */
  readonly padding: string;
  /** Whether a list of scalars is written on one line. */
  readonly inlineLists: boolean;
  /** Whether the whole document is on one line. */
  readonly oneLine: boolean;
}

/** Only the first containers are sampled, so the cost does not grow with the document. */
const containersSampled = 200;

export function spansLines(text: string, { node, start }: PositionedNode): boolean {
  return text.slice(start, start + node.length).includes('\n');
}

/** Cached, since a batch asks once for each edit. */
export const styleOf: (parsed: Parsed) => Style = oncePer(readStyle);

/** The indentation of the line at `offset`. In minified text, each search for the line's start would cost the whole text. */
export function indentIn(parsed: Parsed, offset: number): string {
  return styleOf(parsed).oneLine ? '' : indentAt(parsed.text, offset);
}

function readStyle(parsed: Parsed): Style {
  const { text } = parsed;
  let found: Partial<Style> = {};
  const queue: PositionedNode[] = [parsed];
  for (const positioned of queue) {
    found = { ...styleOfContainer(text, positioned), ...found };
    for (const entry of positioned.node.entries) {
      if (queue.length >= containersSampled) break;
      if (entry.node.entries.length > 0)
        queue.push({ node: entry.node, start: positioned.start + entry.valueStart });
    }
  }
  const compact = found.colon === ':';
  const defaults = { unit: '  ', colon: ': ', comma: compact ? ',' : ', ', padding: compact ? '' : ' ' };
  return { ...defaults, inlineLists: false, oneLine: !spansLines(text, parsed), ...found };
}

function styleOfContainer(text: string, { node, start }: PositionedNode): Partial<Style> {
  const [first, second] = node.entries;
  if (!first) return {};
  const between = (from: number, to: number): string => text.slice(start + from, start + to);
  const opening = between(1, first.start);
  const block = opening.includes('\n');
  const colon = between(first.nameEnd, first.valueStart);
  const comma = second && between(endOf(first), second.start);
  return {
    ...(block && { unit: indentAt(text, start + first.start).slice(indentAt(text, start).length) }),
    ...(node.kind === 'object' && !colon.includes('\n') && { colon }),
    ...(node.kind === 'object' && !block && { padding: opening }),
    ...(comma !== undefined && !comma.includes('\n') && { comma }),
    ...(node.kind === 'array' && node.height === 1 && { inlineLists: !block }),
  };
}
