import { stoppingCode } from '../contract/codes.ts';
import type { Fix } from '../contract/diagnostic.ts';
import { maxDepth } from './limits.ts';
import type { Range } from '../document/splice.ts';
import type { ParseError } from './syntax.ts';

export const parseCodes = {
  invalid: stoppingCode(
    'syntax/invalid',
    'The text does not parse: a missing comma, or a comment or single quotes in JSON.',
  ),
  tooDeep: stoppingCode('syntax/too-deep', 'There are more than 200 levels of nesting.'),
  tooLarge: stoppingCode('syntax/too-large', 'Typed or pasted text exceeds the size limit.'),
};

export function invalid(message: string, { from, to }: Range, ...fixes: Fix[]): ParseError {
  return { code: parseCodes.invalid.id, message, range: { from, to }, fixes };
}

export function tooDeep({ from, to }: Range): ParseError {
  const message = `The document is nested more than ${maxDepth} levels deep, which is the limit.`;
  return { code: parseCodes.tooDeep.id, message, range: { from, to } };
}
