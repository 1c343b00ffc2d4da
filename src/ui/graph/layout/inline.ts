import type { Span, TextStyle } from '../scene.ts';

const codeSpan = /(?<![`\\])(`+)(?!`)(.{1,1000}?)(?<!`)\1(?!`)/gsu;
/** Stricter than Markdown, so that globs, products and names such as `__init__` keep their characters. */
const emphasis = /(?<![\w*/\\.])(\*{1,3}|_)(?![\s*_/.,;:)])(.{1,1000}?)(?<![\s*_/\\])\1(?![\w*/]|\.\w)/gu;

/** Splits text at its Markdown code spans and emphasis, and drops their delimiters. Only body text changes style for emphasis. */
export function spansOf(text: string, style: TextStyle): Span[] {
  if (!/[`*_]/.test(text)) return [{ text, style }];
  // Code is masked so that emphasis can surround it but never start or end inside it.
  const masked = text.replace(codeSpan, (code) => '\0'.repeat(code.length));
  const spans: Span[] = [];
  let end = 0;
  for (const { 0: whole, 1: delimiter = '', index } of masked.matchAll(emphasis)) {
    const inner = text.slice(index + delimiter.length, index + whole.length - delimiter.length);
    const stressed = delimiter.length > 1 ? 'strong' : 'emphasis';
    spans.push(
      ...withCode(text.slice(end, index), style),
      ...spansOf(inner, style === 'body' ? stressed : style),
    );
    end = index + whole.length;
  }
  return [...spans, ...withCode(text.slice(end), style)];
}

function withCode(text: string, style: TextStyle): Span[] {
  const spans: Span[] = [];
  let end = 0;
  for (const { 0: whole, 2: code = '', index } of text.matchAll(codeSpan)) {
    spans.push(
      { text: text.slice(end, index), style },
      { text: code.replace(/^ (.+) $/s, '$1'), style: 'code' },
    );
    end = index + whole.length;
  }
  return [...spans, { text: text.slice(end), style }].filter((span) => span.text !== '');
}
