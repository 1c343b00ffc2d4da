import { styleText } from 'node:util';
import { describeTally, tally } from '../../core/contract/diagnostic.ts';
import { count } from '../../core/text/format.ts';
import type { FileResult } from '../../library/document.ts';
import { printable } from '../printable.ts';
import { frameOf } from './frame.ts';

const colours = { error: 'red', warning: 'yellow', info: 'cyan' } as const;

/** The most source excerpts for one file. Each costs a search for secrets. */
const maxFrames = 50;

export async function diagnosticLines(
  { file, text, diagnostics }: FileResult,
  stream: NodeJS.WriteStream,
): Promise<string[]> {
  const coloured = stream.isTTY && stream.hasColors();
  const paint = (style: Parameters<typeof styleText>[0], words: string): string =>
    coloured ? styleText(style, words, { validateStream: false }) : words;
  const lines: string[] = [];
  for (const [index, diagnostic] of diagnostics.entries()) {
    const { line, column, severity, message, code } = diagnostic;
    const colour = colours[severity];
    lines.push(
      `${paint('bold', printable(`${file}:${line}:${column}:`))} ${paint(colour, `${severity}:`)} ${printable(message)} ${paint('dim', `[${code}]`)}`,
    );
    const frame = index < maxFrames ? await frameOf(text, diagnostic) : undefined;
    const number = String(line).padStart(5);
    if (frame)
      lines.push(
        `${paint('dim', `${number} |`)} ${frame.source}`,
        `${paint('dim', `${' '.repeat(number.length)} |`)} ${paint(colour, frame.marks)}`,
      );
  }
  return lines;
}

export function summaryOf(results: readonly FileResult[]): string {
  const problems = describeTally(tally(results.flatMap(({ diagnostics }) => diagnostics)));
  return `Checked ${count(results.length, 'file')}: ${problems || 'no problems'}.`;
}

export async function textReport(results: readonly FileResult[]): Promise<string> {
  const lines = await Promise.all(results.map((result) => diagnosticLines(result, process.stdout)));
  return `${[...lines.flat(), summaryOf(results)].join('\n')}\n`;
}
