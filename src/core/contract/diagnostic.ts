import type { Change } from '../document/edit.ts';
import type { FileEncoding } from '../file/file-encoding.ts';
import type { Position } from '../text/lines.ts';
import type { Path } from '../document/path.ts';
import type { Range } from '../document/splice.ts';
import { count } from '../text/format.ts';

/**
 * An error is rejected by the schema or by the program that reads the document. A warning is probably a mistake,
 * and info is advice.
 */
export type Severity = 'error' | 'warning' | 'info';

export const severities: readonly Severity[] = ['error', 'warning', 'info'];

/** A quick fix. Its changes are valid only for the revision that was analyzed. */
export interface Fix {
  readonly title: string;
  readonly changes: readonly Change[];
  /**
   * True if it is the only plausible fix, keeps every word and number as written, and adds no problem. `analyze`
   * clears this on a fix that loses a word, and `applySafeFixes` verifies the rest.
   */
  readonly safe?: boolean;
  /** Set instead of changes if the fix converts to another syntax. */
  readonly convertTo?: 'json' | 'yaml';
  /** Set instead of changes if the fix renames or re-encodes the file. */
  readonly file?: FileChange;
}

export interface FileChange {
  readonly name?: string;
  readonly form?: Partial<FileEncoding>;
}

/** What a check reports. `analyze` finds its range in the text. */
export interface Finding {
  /** Stable: programs depend on it. */
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  /** The most specific path. For a missing member, the path that it would have. */
  readonly path: Path;
  readonly fixes?: readonly Fix[];
  /** Set when the mistake is in the member's name, not its value. */
  readonly inName?: boolean;
  /** Set if the path is ambiguous, as with a repeated key. */
  readonly range?: Range;
  /** The part of a string value to mark, if it can be found in the source. */
  readonly excerpt?: string;
  /** Secrets that it has found, which no message may repeat. */
  readonly conceals?: readonly string[];
}

export interface Diagnostic extends Omit<Finding, 'inName' | 'excerpt' | 'conceals'>, Position {
  readonly range: Range;
  readonly fixes: readonly Fix[];
}

export type Tally = Readonly<Record<Severity, number>>;

export const noProblems: Tally = { error: 0, warning: 0, info: 0 };

export function tally(diagnostics: readonly Diagnostic[]): Tally {
  const counts = { ...noProblems };
  for (const { severity } of diagnostics) counts[severity] += 1;
  return counts;
}

export function worstOf(counts: Tally): Severity | undefined {
  return severities.find((severity) => counts[severity] > 0);
}

export function countOf(severity: Severity, amount: number): string {
  return count(amount, severity === 'info' ? 'tip' : severity);
}

/** "2 errors, 1 warning"; empty when there are none. */
export function describeTally(counts: Tally): string {
  return severities
    .filter((severity) => counts[severity] > 0)
    .map((severity) => countOf(severity, counts[severity]))
    .join(', ');
}
