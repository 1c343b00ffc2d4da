import type { SyntaxId } from './syntax.ts';

const mebibyte = 1024 * 1024;

/** The largest file that is read. */
export const maxBytes = 20 * mebibyte;

/** YAML and Markdown cost several times as much to parse. */
export function maxBytesOf(syntax: SyntaxId | undefined): number {
  return syntax === 'yaml' || syntax === 'markdown' ? 5 * mebibyte : maxBytes;
}

/** "the limit of 5 MiB for YAML and Markdown" */
export function describeLimit(syntax: SyntaxId | undefined): string {
  const bytes = maxBytesOf(syntax);
  return `the limit of ${bytes / mebibyte} MiB${bytes < maxBytes ? ' for YAML and Markdown' : ''}`;
}

/** The deepest nesting that is parsed. It bounds every recursion over a document. */
export const maxDepth = 200;

/** The most values that the aliases in a YAML text may expand to. A few lines could otherwise exhaust memory. */
export const maxAliasedNodes = 100_000;
