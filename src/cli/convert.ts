import { Option, type Command } from 'commander';
import { loadSyntax, syntaxIds } from '../contracts/syntaxes.ts';
import { convert } from '../core/convert.ts';
import { rootPlace } from '../core/schema/place.ts';
import { syntaxKinds, type SyntaxId } from '../core/syntax.ts';
import { either, inSentence } from '../core/wording.ts';
import { contractOption, loadSound } from './document.ts';
import { CallError } from './exit.ts';
import { printable, printContent } from './printable.ts';

interface Options {
  readonly to: SyntaxId;
  readonly contract?: string;
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('print a document in another syntax, and list on standard error what that loses')
    .argument('<file>', 'a file, or - for standard input')
    .addOption(new Option('--to <syntax>', 'the syntax to write').choices(syntaxIds).makeOptionMandatory())
    .addOption(contractOption())
    .action(run);
}

async function run(file: string, options: Options): Promise<void> {
  const document = await loadSound(file, options.contract);
  if (!document) return;
  const { contract, snapshot, parsed } = document;
  if (!contract.syntaxes.includes(options.to)) {
    throw new CallError(
      `A ${inSentence(contract.title)} cannot be written as ${syntaxKinds[options.to].title}. Use ${either(contract.syntaxes)}.`,
    );
  }
  const { text, losses } = convert(
    snapshot.syntax,
    parsed,
    rootPlace(contract.shape, parsed.node.value),
    await loadSyntax(options.to),
  );
  for (const loss of losses) process.stderr.write(`${printable(`${file}: lost: ${loss}`)}\n`);
  printContent(text);
}
