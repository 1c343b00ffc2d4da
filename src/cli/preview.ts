import type { Command } from 'commander';
import { inSentence } from '../core/wording.ts';
import { contractOption, loadSound } from './document.ts';
import { CallError } from './exit.ts';
import { printContent } from './printable.ts';

interface Options {
  readonly contract?: string;
}

export function addPreview(program: Command): void {
  program
    .command('preview')
    .description('print what the model gets')
    .argument('<file>', 'a file, or - for standard input')
    .addOption(contractOption())
    .action(preview);
}

async function preview(file: string, options: Options): Promise<void> {
  const document = await loadSound(file, options.contract);
  if (!document) return;
  const text = await document.contract.preview(document.parsed.node.value);
  if (text === undefined) throw new CallError(`A ${inSentence(document.contract.title)} has no preview.`);
  printContent(text);
}
