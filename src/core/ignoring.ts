import ignore, { type Ignore } from 'ignore';

/** The rules of one `.gitignore`, which count from the folder that it lies in. */
export interface IgnoreRules {
  /** Empty, or a path that ends in a slash. */
  readonly base: string;
  readonly patterns: Ignore;
}

export function withIgnoreFile(
  outer: readonly IgnoreRules[],
  base: string,
  text: string,
): readonly IgnoreRules[] {
  return text === ''
    ? outer
    : [...outer, { base, patterns: ignore({ allowRelativePaths: true, ignorecase: false }).add(text) }];
}

/** A folder's path ends in a slash. The innermost file that has a say decides. */
export function isIgnored(path: string, rules: readonly IgnoreRules[]): boolean {
  for (const { base, patterns } of rules.toReversed()) {
    const { ignored, unignored } = patterns.test(path.slice(base.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}
