import { InvalidArgumentError, type Command } from 'commander';
import { blankNote, requestFor, resolveArguments } from '../contracts/catalog/asking.ts';
import { decisionsOf } from '../contracts/catalog/decisions.ts';
import { nearMiss } from '../core/near-miss.ts';
import { memberOf, type Value } from '../core/value.ts';
import { either, quote } from '../core/wording.ts';
import { contractOption, loadSound } from './document.ts';
import { CallError } from './exit.ts';
import { printable, printContent } from './printable.ts';

type Typed = ReadonlyMap<string, string>;

interface Options {
  readonly contract?: string;
  readonly decision?: string;
  readonly param?: Typed;
}

export function addPreview(program: Command): void {
  program
    .command('preview')
    .description("print what the model gets: a ruleset's prompt, a pack's Markdown, or a decision's request")
    .argument('<file>', 'a file, or - for standard input')
    .option('--decision <id>', 'for a catalog: the decision to ask')
    .option(
      '--param <name=value>',
      'a parameter of the decision; "instructions" is the caller\'s text',
      addParameter,
    )
    .addOption(contractOption())
    .action(preview);
}

function addParameter(text: string, earlier: Typed = new Map()): Typed {
  const split = text.indexOf('=');
  if (split < 1) throw new InvalidArgumentError('Write it as NAME=VALUE.');
  return new Map([...earlier, [text.slice(0, split), text.slice(split + 1)]]);
}

async function preview(file: string, options: Options): Promise<void> {
  const document = await loadSound(file, options.contract);
  if (!document) return;
  const root = document.parsed.node.value;
  const text = await document.contract.preview(root);
  if (text !== undefined && (options.decision !== undefined || options.param))
    throw new CallError('--decision and --param are for decision catalogs.');
  printContent(text ?? request(root, options));
}

function request(root: Value, { decision: asked, param = new Map() }: Options): string {
  const ids = Object.keys(decisionsOf(root));
  const id = asked ?? (ids.length === 1 ? ids[0] : undefined);
  if (id === undefined || !ids.includes(id)) {
    const meant = id === undefined ? undefined : nearMiss(id, ids);
    const advice =
      meant === undefined
        ? `Use --decision with ${either(ids.slice(0, 20).map(quote))}.`
        : `Did you mean ${quote(meant)}?`;
    throw new CallError(
      `${id === undefined ? 'This catalog has several decisions.' : `There is no decision ${quote(id)}.`} ${advice}`,
    );
  }
  const decision = memberOf(decisionsOf(root), id);
  const { values, errors } = resolveArguments(decision, param);
  if (errors.length > 0) throw new CallError(errors.map(({ message }) => message).join(' '));
  const note = blankNote(decision, values);
  if (note) process.stderr.write(`note: ${printable(note)}\n`);
  return `${JSON.stringify(requestFor(root, id, values), undefined, 2)}\n`;
}
