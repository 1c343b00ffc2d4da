import { splice, type Splice } from '../../../core/document/splice.ts';
import type { PositionedNode } from '../../../core/document/tree.ts';
import { asText } from '../../../core/document/value.ts';
import { indentationOf, marginOf } from './edit-lines.ts';
import { atxWords, escapeLines, noText, proseLines, quoteLines, verbatimLines } from './escape.ts';
import { headingLayout } from './read-layout.ts';
import { isSpace } from './read-lines.ts';

/** A splice that writes a text, and the value that the text should then be read as. */
export interface TextCandidate {
  readonly value: string;
  readonly splice: Splice;
}

/** The string that is edited. */
export interface TextTarget {
  /** Its key: "heading", "item" or a `VerbatimKind`. */
  readonly name: string;
  readonly words: PositionedNode;
  /** The item, block or section whose text it is. */
  readonly part: PositionedNode;
  /** What holds that part. */
  readonly owner: PositionedNode;
}

/** Yields the candidates for writing a new text, starting with the one closest to what was typed. */
export function* textCandidates(
  text: string,
  target: TextTarget,
  typed: string,
): Generator<TextCandidate, void> {
  const { name, words, part, owner } = target;
  const old = asText(words.node.value).split('\n');
  const margin = marginOf(text, name === 'item' ? part : owner);
  const write = (lines: readonly string[]): TextCandidate => replaceLines(text, words, lines, margin);

  if (name === 'heading' && !headingLayout(text, part).isSetext) yield write([atxWords(typed)]);
  else if (name === 'quote') {
    // A line that continued the quote without a mark stays so, for as long as it still continues it.
    yield write(quoteLines(typed, old));
    yield write(quoteLines(typed));
  } else if (name !== 'heading' && name !== 'item' && name !== 'paragraph')
    yield write(verbatimLines(typed, name === 'code'));
  else {
    const [first = '', ...later] = proseLines(typed, name === 'paragraph');
    const lead = indentationOf(old[0] ?? '');
    if (first === '') {
      if (name === 'item') yield write(['']);
      yield write([lead + noText]);
      return;
    }
    const lines = [lead + first, ...later];
    const earlierLines = new Set(old.slice(1));
    yield write(lines);
    yield write(escapeLines(lines, name === 'item', (at) => at > 0 && earlierLines.has(lines[at] ?? '')));
    if (name === 'item' && words.node.value === '') {
      // A paragraph on the line below an empty item would continue its new text.
      const { value, splice: change } = write(escapeLines(lines, true));
      yield { value, splice: { ...change, insert: `${change.insert}\n` } };
    }
    // A line may have been text only because of its indentation, so all are written afresh.
    const escaped = escapeLines(lines, false);
    const to = words.start + words.node.length;
    yield { value: escaped.join('\n'), splice: splice(words.start, to, escaped.join(`\n${margin}`)) };
  }
}

/** Unchanged lines keep their bytes. A changed one keeps its indentation, and a new one copies the line above. */
function replaceLines(
  text: string,
  words: PositionedNode,
  lines: readonly string[],
  margin: string,
): TextCandidate {
  const [from, to] = [words.start, words.start + words.node.length];
  const [old, sources] = [asText(words.node.value).split('\n'), text.slice(from, to).split('\n')];
  let tail = 0;
  while (tail < Math.min(old.length, lines.length) - 1 && old.at(-1 - tail) === lines.at(-1 - tail))
    tail += 1;

  let indentation = margin;
  const written = lines.map((line, index) => {
    if (index === 0) return line;
    const at = index < lines.length - tail ? index : index - lines.length + old.length;
    const [earlier, source] = [old[at], sources[at]];
    if (line === earlier && source !== undefined && earlier === '') return source;
    if (earlier && source !== undefined) indentation = source.slice(0, source.length - earlier.length);
    return line === '' ? '' : indentation + line;
  });
  // An empty item or heading may lack the space after its marker.
  const isNew = from === to && lines[0] !== '';
  const before = isNew && !isSpace(text[from - 1]) ? ' ' : '';
  return { value: lines.join('\n'), splice: splice(from, to, before + written.join('\n')) };
}
