import { messageOf } from '../../../text/format.ts';
import { UnusableSchema } from './unusable.ts';

/** A character class, an escape, a counted repeat, or a bracket that is none of those. */
const token = /\[(?:\\[^]|[^\\\]])*\]|\\[pPu]\{[^}]*\}|\\[^]|\{\d+(?:,\d*)?\}|[{}\]]/g;

/**
 * Returns the pattern in a form that compiles with the `u` flag, as the validator needs. Many published schemas
 * have patterns that are valid only without it, such as `[\w-.]` or `\_`. Throws `UnusableSchema` if it is invalid.
 */
export function unicodePattern(pattern: string, pointer: string): string {
  if (syntaxError(pattern) === undefined) return pattern;
  const strict = pattern.replace(token, (found) => {
    if (found.length === 1) return `\\${found}`;
    return found
      .replace(/\\[^]/g, (escape) =>
        /[^a-z\d\u0080-\uffff]/i.test(escape.charAt(1)) ? hexEscape(escape) : escape,
      )
      .replace(/(\\[dsw])-|-(\\[dsw])/gi, '$1\\-$2');
  });
  const reason = syntaxError(strict);
  if (reason === undefined) return strict;
  throw new UnusableSchema(
    `The pattern ${JSON.stringify(pattern)} at ${pointer} is not a valid regular expression (${reason}).`,
  );
}

function hexEscape(escape: string): string {
  return `\\x${escape.charCodeAt(1).toString(16).padStart(2, '0')}`;
}

function syntaxError(pattern: string): string | undefined {
  try {
    RegExp(pattern, 'u');
    return undefined;
  } catch (error) {
    return messageOf(error).split(': ').at(-1)?.toLowerCase();
  }
}
