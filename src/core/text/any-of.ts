/** Returns the source of a non-capturing group that matches any of the patterns. Their flags are not kept. */
export function anyOf(...patterns: readonly RegExp[]): string {
  return `(?:${patterns.map(({ source }) => source).join('|')})`;
}
