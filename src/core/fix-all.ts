import type { Diagnostic, Fix } from './diagnostic.ts';

/**
 * The safe fixes, in an order in which they can all be made: from the end of the text backwards, so
 * that none disturbs the place of the next.
 */
export function safeFixes(diagnostics: readonly Diagnostic[]): Fix[] {
  const starts = new Set<number>();
  return diagnostics.toReversed().flatMap(({ fixes, range }) => {
    const fix = fixes.find(({ safe }) => safe);
    if (!fix || starts.has(range.from)) return [];
    starts.add(range.from);
    return fix;
  });
}
