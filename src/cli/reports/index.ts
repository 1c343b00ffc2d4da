import { analysisOf, type FileResult } from '../../library/document.ts';
import { printableJson } from '../printable.ts';
import { githubReport } from './github.ts';
import { sarifReport } from './sarif.ts';
import { textReport } from './text.ts';

function jsonReport(results: readonly FileResult[]): string {
  return printableJson({ files: results.map((result) => ({ file: result.file, ...analysisOf(result) })) });
}

export const reports = {
  text: textReport,
  json: jsonReport,
  sarif: sarifReport,
  github: githubReport,
} as const;
