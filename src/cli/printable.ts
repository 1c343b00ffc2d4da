import { fstatSync, writeFileSync } from 'node:fs';
import { unicodeEscape } from '../core/text/unicode-escape.ts';
import { CallError } from './exit.ts';
import { reasonFor } from './system-errors.ts';

/** A terminal obeys control characters. CI runners obey a line that begins with "::", and "##[" anywhere. */
const unsafeCharacters = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|:(?<=^\s*:)(?=:)|#(?=#(?:vso)?\[)/gu;

/** Escapes unsafe characters, so that a file's name or text stays text. A JSON string keeps its value. */
export function printable(text: string): string {
  return unicodeEscape(text, unsafeCharacters);
}

export function outputError(cause: unknown): CallError {
  return new CallError(`Cannot write the output. ${reasonFor(cause)}`);
}

/** Writes to standard output. Node's stream for a file ignores a short write, so a filling disk would go unnoticed. */
export function print(text: string): void {
  try {
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else process.stdout.write(text);
  } catch (error) {
    throw outputError(error);
  }
}

function printableLines(lines: string | readonly string[]): string {
  return [lines]
    .flat()
    .map((line) => `${printable(line)}\n`)
    .join('');
}

export function printLines(lines: string | readonly string[]): void {
  print(printableLines(lines));
}

/** Writes errors, warnings and notes to standard error. */
export function printToStderr(lines: string | readonly string[]): void {
  if (lines.length > 0) process.stderr.write(printableLines(lines));
}

export function printableJson(value: unknown): string {
  return `${JSON.stringify(value, undefined, 2).replace(/[^\n]+/g, printable)}\n`;
}

/** Prints a document's text: exactly into a file or a pipe, and with control characters escaped on a terminal. */
export function printContent(text: string): void {
  print(process.stdout.isTTY ? text.replace(/[^\n\t]+/g, printable) : text);
}
