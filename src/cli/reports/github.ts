import type { FileResult } from '../../library/document.ts';
import { printable } from '../printable.ts';
import { pathInRepository } from '../repository.ts';
import { summaryOf } from './text.ts';

const commands = { error: 'error', warning: 'warning', info: 'notice' } as const;

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(
    special,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`,
  );
}

/** Workflow commands, which GitHub Actions shows as annotations on the lines. */
export function githubReport(results: readonly FileResult[]): string {
  const property = (text: string): string => escaped(text, /[%:,]/g);
  const lines = results.flatMap(({ file, diagnostics }) =>
    diagnostics.map(
      ({ severity, line, column, code, message }) =>
        `::${commands[severity]} file=${property(pathInRepository(file))},line=${line},col=${column},title=${property(code)}::${escaped(message, /%/g)}`,
    ),
  );
  return `${[...lines, summaryOf(results)].join('\n')}\n`;
}
