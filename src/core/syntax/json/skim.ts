import { tokensOf } from './tokens.ts';

/** The top-level keys of a text that does not parse, as far as its brackets tell. */
export function skimJsonNames(text: string): string[] {
  const tokens = tokensOf(text);
  const names: string[] = [];
  let depth = 0;
  let previous = tokens.next();
  for (let token = previous; token.type !== 'end'; token = tokens.next()) {
    if (token.type === '{' || token.type === '[') depth += 1;
    if (token.type === '}' || token.type === ']') depth -= 1;
    if (token.type === ':' && depth === 1)
      names.push(text.slice(previous.from, previous.to).replace(/["'‘’“”]/g, ''));
    previous = token;
  }
  return names;
}
