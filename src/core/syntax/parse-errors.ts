import type { Fix } from '../contract/diagnostic.ts';
import { maxDepth } from './limits.ts';
import type { Range } from '../document/splice.ts';
import type { ParseError } from './syntax.ts';

export function invalid(message: string, { from, to }: Range, ...fixes: Fix[]): ParseError {
  return { code: 'syntax/invalid', message, range: { from, to }, fixes };
}

export function tooDeep({ from, to }: Range): ParseError {
  const message = `The document is nested more than ${maxDepth} levels deep, which is the limit.`;
  return { code: 'syntax/too-deep', message, range: { from, to } };
}
