import { isAbsolute, normalize, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../../../package.json';
import type { DiagnosticCode } from '../../core/contract/codes.ts';
import type { Registry } from '../../core/contract/registry.ts';
import { positionFinder } from '../../core/text/lines.ts';
import { toPointer } from '../../core/document/path.ts';
import { capitalise } from '../../core/text/format.ts';
import type { FileResult } from '../../library/document.ts';
import { loadCodes } from '../codes.ts';
import { printableJson } from '../printable.ts';
import { pathInRepository } from '../repository.ts';
import { lineHashes } from './fingerprints.ts';

const levels = { error: 'error', warning: 'warning', info: 'note' } as const;

const meanings = {
  error: 'The schema, or the program that loads the document, rejects this.',
  warning: 'This is probably a mistake.',
  info: 'This is advice, and the document is valid without following it.',
} as const;

function uriOf(file: string): string {
  const path = pathInRepository(file);
  return isAbsolute(path)
    ? pathToFileURL(path).href
    : normalize(path).split(sep).map(encodeURIComponent).join('/');
}

function ruleFor({ id, severity, description }: DiagnosticCode): unknown {
  return {
    id,
    shortDescription: { text: capitalise(id.replace('/', ': ').replaceAll('-', ' ')) },
    fullDescription: { text: literal(description) },
    help: { text: literal(`${description} ${meanings[severity]}`) },
  };
}

/** In a SARIF message, braces are placeholders and square brackets can be a link. */
function literal(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/\[([^[\]]*)\](?=\()/g, '\\[$1\\]');
}

function resultsIn({ file, text, diagnostics }: FileResult, codes: readonly string[]): unknown[] {
  if (diagnostics.length === 0) return [];
  const uri = uriOf(file);
  const hashes = lineHashes(text);
  const occurrences = new Map<string, number>();
  // Without a suffix, a rule's results on one line would count as one alert.
  const fingerprintOf = (code: string, line: number): string => {
    const earlier = occurrences.get(`${code} ${line}`) ?? 0;
    occurrences.set(`${code} ${line}`, earlier + 1);
    return `${hashes[line - 1]}${earlier > 0 ? `:${earlier + 1}` : ''}`;
  };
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
    partialFingerprints: { primaryLocationLineHash: fingerprintOf(code, line) },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri },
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
export async function sarifReport(results: readonly FileResult[], registry: Registry): Promise<string> {
  const declared = await loadCodes(registry);
  const reported = results.flatMap(({ diagnostics }) => diagnostics.map(({ code }) => code));
  const rules = [...new Set(reported)].flatMap((id) => declared.get(id) ?? []);
  const codes = rules.map(({ id }) => id);
  const run = {
    tool: { driver: { name: 'contract-studio', version, rules: rules.map(ruleFor) } },
    columnKind: 'utf16CodeUnits',
    results: results.flatMap((result) => resultsIn(result, codes)),
  };
  return printableJson({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [run],
  });
}
