import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { Option, type Command } from 'commander';
import type { Registry } from '../core/contract/registry.ts';
import { agents } from '../repository/agents/index.ts';
import { loadsFor } from '../repository/loading/loads-for.ts';
import { CallError } from './exit.ts';
import { pathFrom } from './folder/node-tree.ts';
import { examples } from './help.ts';
import { openRepository } from './open-repository.ts';
import { print, printableJson, printLines, printToStderr } from './printable.ts';
import { loadsAsJson, loadsAsLines } from './reports/loads.ts';
import { repositoryRoot } from './repository.ts';

interface Options {
  readonly root?: string;
  readonly from?: string;
  readonly agent?: string;
  readonly format: 'text' | 'json';
}

export function addExplain(program: Command, registry: Registry): void {
  program
    .command('explain')
    .description('print which rule files each agent loads when it works on a path, and why')
    .argument('<path>', 'a file or a folder, which need not exist yet')
    .option(
      '--root <dir>',
      'the repository, from which the other paths then start (default: the one that you are in)',
    )
    .option('--from <dir>', 'the folder that the agent is started in (default: the root)')
    .addOption(new Option('--agent <name>', 'only this agent').choices(agents.map(({ id }) => id)))
    .addOption(
      new Option('--format <name>', 'how to print the result').choices(['text', 'json']).default('text'),
    )
    .addHelpText(
      'after',
      examples('explain api/orders/refund.ts', 'explain api/server.ts --agent codex --from api'),
    )
    .action(explain.bind(undefined, registry));
}

/** An absolute path with the links followed in the part of it that exists. */
function realPathOf(path: string): string {
  const isEnd = existsSync(path) || dirname(path) === path;
  return isEnd ? realpathSync.native(path) : join(realPathOf(dirname(path)), basename(path));
}

/** A path from the root. One that exists only from the working folder, as a shell completes it, is taken from there. */
function pathFromRoot(root: string, base: string, typed: string): string {
  const [fromBase, fromHere] = [resolve(base, typed), resolve(typed)];
  const locate = (path: string): string | undefined =>
    pathFrom(resolve(root), path) ?? pathFrom(realPathOf(resolve(root)), realPathOf(path));
  const completed = !existsSync(fromBase) && existsSync(fromHere) ? locate(fromHere) : undefined;
  const path = completed ?? locate(fromBase);
  if (path === undefined)
    throw new CallError(`${typed} is outside the repository ${root}. Name another with --root.`);
  return path;
}

async function explain(registry: Registry, typed: string, options: Options): Promise<void> {
  const root = options.root ?? repositoryRoot(process.cwd()) ?? process.cwd();
  const repository = await openRepository(registry, root);
  const base = options.root ?? '.';
  const path = pathFromRoot(root, base, typed);
  const start = options.from === undefined ? '' : pathFromRoot(root, base, options.from);
  if (!existsSync(join(root, start, '/')))
    throw new CallError(`--from must be a folder of the repository, and ${options.from} is not one.`);
  if (!existsSync(join(root, path)))
    printToStderr(`note: ${path} does not exist. This is what agents would read for it.`);

  const loads = await loadsFor(repository, { path: typed.endsWith('/') ? `${path}/` : path, start });
  const chosen = loads.agents.filter(
    ({ agent }) => options.agent === undefined || agent.id === options.agent,
  );
  if (options.format === 'json') print(printableJson(loadsAsJson(chosen)));
  else printLines(loadsAsLines(chosen, { path, start }));
}
