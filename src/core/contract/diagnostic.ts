import type { Change } from '../document/edit.ts';
import type { FileEncoding } from '../file/file-encoding.ts';
import type { Position } from '../text/lines.ts';
import type { Path } from '../document/path.ts';
import type { Range } from '../document/splice.ts';
import { count } from '../text/format.ts';

/** An error is what the schema or the consumer rejects, a warning is probably a mistake, info is advice. */
export type Severity = 'error' | 'warning' | 'info';

export const severities: readonly Severity[] = ['error', 'warning', 'info'];

/** A remedy. Its changes hold for the revision that was analysed and no other. */
export interface Fix {
  readonly title: string;
  readonly changes: readonly Change[];
  /**
   * True when it is the one evident remedy, keeps every word and number as spelt, and adds no problem. `analyze`
   * withdraws this from a fix that loses a word, and `applySafeFixes` verifies the rest.
   */
  readonly safe?: boolean;
  /** Set, in place of changes, when the remedy is another syntax. */
  readonly convertTo?: 'json' | 'yaml';
  /** Set, in place of changes, when the remedy is to store the same text another way. */
  readonly file?: FileChange;
}

export interface FileChange {
  readonly name?: string;
  readonly form?: Partial<FileEncoding>;
}

/** What a check reports. `analyze` finds the place in the text. */
export interface Finding {
  /** Stable: programs depend on it. */
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
  /** The most specific place, which for a missing member is where it belongs. */
  readonly path: Path;
  readonly fixes?: readonly Fix[];
  /** Set when the mistake is in the member's name, not its value. */
  readonly inName?: boolean;
  /** Set when the path does not single out the place, as with a repeated name. */
  readonly range?: Range;
  /** The words within a text that it is about, to be marked where they can be found in the source. */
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
