import { describeTally, tally, type Diagnostic } from '../core/diagnostic.ts';
import { toPointer } from '../core/path.ts';
import { count } from '../core/wording.ts';
import { printable } from './printable.ts';

export interface FileResult {
  readonly file: string;
  /** Null when the contract could not be told. */
  readonly contract: string | null;
  readonly diagnostics: readonly Diagnostic[];
}

export function isValid({ diagnostics }: FileResult): boolean {
  return diagnostics.every(({ severity }) => severity !== 'error');
}

/** Programs read this: add to it, but never rename or remove. */
function jsonReport(results: readonly FileResult[]): string {
  const files = results.map((result) => ({
    file: result.file,
    contract: result.contract,
    valid: isValid(result),
    diagnostics: result.diagnostics.map(({ code, severity, message, path, line, column }) => ({
      code,
      severity,
      message,
      path: toPointer(path),
      line,
      column,
    })),
  }));
  return `${JSON.stringify({ files }, undefined, 2)}\n`;
}

export function diagnosticLines({ file, diagnostics }: FileResult): string[] {
  return diagnostics.map(({ line, column, severity, message, code }) =>
    printable(`${file}:${line}:${column}: ${severity}: ${message} [${code}]`),
  );
}

function textReport(results: readonly FileResult[]): string {
  const lines = results.flatMap(diagnosticLines);
  const problems = describeTally(tally(results.flatMap(({ diagnostics }) => diagnostics)));
  return `${[...lines, `Checked ${count(results.length, 'file')}: ${problems || 'no problems'}.`].join('\n')}\n`;
}

export const reports = { text: textReport, json: jsonReport } as const;
