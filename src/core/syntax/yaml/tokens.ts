import { CST, Lexer } from 'yaml';
import type { Range } from '../../document/splice.ts';

interface Token extends Range {
  /** Null for the content of a scalar. */
  readonly type: CST.TokenType | null;
}

/** Only the lexer can tell a bracket or a comment from the same characters inside a string. */
export function* tokensOf(text: string): Generator<Token> {
  let [from, isScalar] = [0, false];
  for (const source of new Lexer().lex(text)) {
    const type: CST.TokenType | null = isScalar ? null : CST.tokenType(source);
    isScalar = type === 'scalar';
    // These are the lexer's own signals, and are not in the text.
    if (type === 'scalar' || type === 'doc-mode' || type === 'flow-error-end') continue;
    yield { type, from, to: from + source.length };
    from += source.length;
  }
}

/** Where the text has tokens of one type. */
export function tokensIn(text: string, wanted: CST.TokenType): Range[] {
  const found: Range[] = [];
  for (const { type, from, to } of tokensOf(text)) if (type === wanted) found.push({ from, to });
  return found;
}

/** Returns a range of the text without its anchors and the spaces around them. */
export function withoutAnchors(text: string, from: number, to: number): string {
  if (!/(?:^|[\s[{,])&\S/.test(text.slice(from, to))) return text.slice(from, to);
  let [kept, at] = ['', from];
  for (const anchor of tokensIn(text, 'anchor').filter((one) => one.from >= from && one.to <= to)) {
    const lead = text.slice(at, anchor.from);
    const gap = /^ +(?=[^\s#])/.exec(text.slice(anchor.to, to))?.[0] ?? '';
    kept += gap ? lead : lead.trimEnd();
    at = anchor.to + gap.length;
  }
  return kept + text.slice(at, to);
}
