import { isAbsolute, normalize, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import { positionFinder } from '../../core/lines.ts';
import { toPointer } from '../../core/path.ts';
import type { FileResult } from '../../library/document.ts';
import { examplesByCode } from '../codes.ts';
import { printableJson } from '../printable.ts';

const levels = { error: 'error', warning: 'warning', info: 'note' } as const;

function uriOf(file: string): string {
  return isAbsolute(file)
    ? pathToFileURL(file).href
    : normalize(file).split(sep).map(encodeURIComponent).join('/');
}

/** In a SARIF message, braces are placeholders and square brackets can be a link. */
function literal(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]');
}

function resultsIn({ file, text, diagnostics }: FileResult, codes: readonly string[]): unknown[] {
  const positionOf = positionFinder(text);
  // In the order of their offsets, all the ends cost one pass.
  const ends = new Map(
    diagnostics
      .map(({ range }) => range.to)
      .toSorted((a, b) => a - b)
      .map((to) => [to, positionOf(to)]),
  );
  return diagnostics.map(({ code, severity, message, path, range, line, column }) => ({
    ruleId: code,
    ruleIndex: codes.indexOf(code),
    level: levels[severity],
    message: { text: literal(message) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(file) },
          region: {
            startLine: line,
            startColumn: column,
            endLine: ends.get(range.to)?.line,
            endColumn: ends.get(range.to)?.column,
          },
        },
        logicalLocations: [{ fullyQualifiedName: toPointer(path) || '/' }],
      },
    ],
  }));
}

/** SARIF 2.1.0, for code scanning. */
export function sarifReport(results: readonly FileResult[]): string {
  const codes = [...new Set(results.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code)))];
  const rules = codes.map((id) => ({
    id,
    shortDescription: { text: id },
    help: { text: literal(`Example: ${examplesByCode.get(id)}`) },
  }));
  const run = {
    tool: { driver: { name: 'contract-studio', version, rules } },
    columnKind: 'utf16CodeUnits',
    results: results.flatMap((result) => resultsIn(result, codes)),
  };
  return printableJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  });
}
