import { createScanner, ScanError, SyntaxKind } from 'jsonc-parser';
import type { Range } from '../splice.ts';

export type TokenType =
  | '{'
  | '}'
  | '['
  | ']'
  | ','
  | ':'
  | 'string'
  | 'number'
  | 'true'
  | 'false'
  | 'null'
  | 'comment'
  | 'unknown'
  | 'end';

export type Flaw = 'unclosed' | 'escape' | 'control' | 'number';

export interface Token extends Range {
  readonly type: TokenType;
  readonly flaw: Flaw | undefined;
}

export interface Tokens {
  /** The next token that is not white space. */
  readonly next: () => Token;
  readonly skipTo: (offset: number) => void;
}

const types: Partial<Record<SyntaxKind, TokenType>> = {
  [SyntaxKind.OpenBraceToken]: '{',
  [SyntaxKind.CloseBraceToken]: '}',
  [SyntaxKind.OpenBracketToken]: '[',
  [SyntaxKind.CloseBracketToken]: ']',
  [SyntaxKind.CommaToken]: ',',
  [SyntaxKind.ColonToken]: ':',
  [SyntaxKind.StringLiteral]: 'string',
  [SyntaxKind.NumericLiteral]: 'number',
  [SyntaxKind.TrueKeyword]: 'true',
  [SyntaxKind.FalseKeyword]: 'false',
  [SyntaxKind.NullKeyword]: 'null',
  [SyntaxKind.LineCommentTrivia]: 'comment',
  [SyntaxKind.BlockCommentTrivia]: 'comment',
  [SyntaxKind.Unknown]: 'unknown',
  [SyntaxKind.EOF]: 'end',
};

const flaws: Partial<Record<ScanError, Flaw>> = {
  [ScanError.UnexpectedEndOfString]: 'unclosed',
  [ScanError.InvalidUnicode]: 'escape',
  [ScanError.InvalidEscapeCharacter]: 'escape',
  [ScanError.InvalidCharacter]: 'control',
  [ScanError.UnexpectedEndOfNumber]: 'number',
};

export function tokensOf(text: string): Tokens {
  const scanner = createScanner(text);
  return {
    next: () => {
      let type = types[scanner.scan()];
      while (type === undefined) type = types[scanner.scan()];
      const to = Math.min(scanner.getPosition(), text.length);
      return { type, from: scanner.getTokenOffset(), to, flaw: flaws[scanner.getTokenError()] };
    },
    skipTo: (offset) => scanner.setPosition(offset),
  };
}
