import { RE2JS } from 're2js';

/** Returns undefined if it cannot tell. */
export type PatternTest = (text: string) => boolean | undefined;

/**
 * A schema's pattern can make the native engine backtrack for ever, so the form runs it in linear time with RE2.
 * RE2 has no lookaround or backreferences: whether such a pattern matches is unknown.
 */
export function patternTest(source: string): PatternTest {
  let compiled: RE2JS | null | undefined;
  return (text) => {
    if (compiled === undefined) compiled = compile(source);
    return compiled?.matcher(text).find();
  };
}

function compile(source: string): RE2JS | null {
  try {
    return RE2JS.compile(RE2JS.translateRegExp(source));
  } catch {
    return null;
  }
}
