#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { DocumentError } from '../library/document.ts';
import { addConvert } from './convert.ts';
import { addDiff } from './diff.ts';
import { CallError, exitCodeHelp, exitCodes } from './exit.ts';
import { addExport } from './export.ts';
import { examples } from './help.ts';
import { addImport } from './import.ts';
import { addPreview } from './preview.ts';
import { printable } from './printable.ts';
import { addServe } from './serve.ts';
import { addValidate } from './validate.ts';

const program = new Command('contract-studio')
  .description(description)
  .version(version)
  .exitOverride()
  // Commander repeats a wrong argument in its message.
  .configureOutput({ outputError: (message, write) => write(message.replace(/[^\n]+/g, printable)) })
  .addHelpText(
    'after',
    `${examples('', 'validate . --fix', 'preview reviewer.rules.json', 'import AGENTS.md')}\n\n${exitCodeHelp}`,
  );
addServe(program);
addValidate(program);
addPreview(program);
addConvert(program);
addDiff(program);
addImport(program);
addExport(program);

// A reader such as `head` may close the pipe early, which is no failure of ours.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CallError || error instanceof DocumentError)
    process.stderr.write(`error: ${printable(error.message)}\n`);
  else if (!(error instanceof CommanderError)) throw error;
  // Commander has printed its own message, and throws for --help and --version too.
  process.exitCode =
    error instanceof CommanderError && error.exitCode === 0 ? exitCodes.fine : exitCodes.wrongCall;
}
