import type { Command, Word } from './commands.ts';

/** A command that runs a package's script, a make target or a just recipe. */
export interface ScriptCall {
  readonly runner: 'package' | 'make' | 'just';
  readonly name: Word;
  /** The package or folder that an option chooses, as written. */
  readonly selector?: string;
  /** True if the package manager would run an installed program of that name instead. */
  readonly mayBeProgram: boolean;
  readonly command: Command;
}

const sharedCommands = `add audit bin cache config create dedupe exec help i info init install link list login logout ls
  outdated pack patch patch-commit publish rebuild remove rm uninstall unlink up update upgrade version view whoami why`;

function withSharedCommands(own: string): ReadonlySet<string> {
  return new Set(`${sharedCommands} ${own}`.split(/\s+/));
}

/** Each package manager's own commands. npm needs "run" for every script but "test". */
const builtIn: Readonly<Record<string, ReadonlySet<string>>> = {
  pnpm: withSharedCommands(
    'approve-builds ci clean deploy dlx docs doctor env fetch import licenses prune root self-update server setup start store',
  ),
  yarn: withSharedCommands(
    'autoclean check constraints dlx explain global import licenses node npm plugin search set stage tag unplug upgrade-interactive workspaces',
  ),
  bun: withSharedCommands('build ci pm repl test x'),
};

const selectingOption = /^(?:--filter|-F|--workspace|-w|--prefix|--dir|-C|--cwd)$/;
const plainOption =
  /^(?:-r|--recursive|-s|--silent|--parallel|--stream|--workspaces|-ws|--workspace-root|--bun|--watch|--hot|--\S+=.*)$/;
const scriptName = /^[A-Za-z][\w:.-]*(?<![:.-])$/;

function packageCall(command: Command): ScriptCall | undefined {
  const manager = command.program.text;
  const words: Word[] = [];
  const selectors: string[] = [];
  const args = [...command.args];
  const hasName = (): boolean => words.some(({ text }) => !/^run(?:-script)?$/.test(text));
  // npm also takes its own options after the script's name.
  const takesOptions = (): boolean => manager === 'npm' || !hasName();
  for (let word = args.shift(); word && word.text !== '--' && takesOptions(); word = args.shift()) {
    const [option = '', value] = word.text.split('=');
    if (option === '--if-present') return undefined;
    if (manager === 'pnpm' && option === '-w') continue;
    if (selectingOption.test(option) || (manager === 'yarn' && option === 'workspace'))
      selectors.push(value ?? args.shift()?.text ?? '');
    else if (!option.startsWith('-')) words.push(word);
    else if (!hasName() && !plainOption.test(word.text)) return undefined;
  }
  const hasRun = /^run(?:-script)?$/.test(words[0]?.text ?? '');
  const name = words[hasRun ? 1 : 0];
  if (!name || !scriptName.test(name.text)) return undefined;
  if (!hasRun && (manager === 'npm' ? name.text !== 'test' : builtIn[manager]?.has(name.text)))
    return undefined;
  const mayBeProgram = manager !== 'npm' && !(manager === 'pnpm' && hasRun);
  // Several selectors choose several packages, as a wildcard does.
  const selector = selectors.length > 1 ? '*' : selectors[0];
  return { runner: 'package', name, selector, mayBeProgram, command };
}

/** Words that follow "make" or "just" in an English sentence. */
const proseWord =
  /^(?:sure|an?|the|it|this|that|changes?|your|use|one|in|to|for|like|as|target|recipe|command)$/;

function taskCall(command: Command, runner: 'make' | 'just'): ScriptCall | undefined {
  const args = command.args.filter(({ text }) => !/^\w+=|^-j\d+$|^-[sB]$/.test(text));
  const selector = runner === 'make' && args[0]?.text === '-C' ? args.splice(0, 2)[1]?.text : undefined;
  const [name] = args;
  if (!name || !/^[A-Za-z][\w-]*(?<!-)$/.test(name.text) || proseWord.test(name.text)) return undefined;
  if (runner === 'make' && args.some(({ text }) => text.startsWith('-') || proseWord.test(text)))
    return undefined;
  return { runner, name, selector, mayBeProgram: false, command };
}

export function scriptCallOf(command: Command): ScriptCall | undefined {
  const { text } = command.program;
  if (text === 'make' || text === 'just') return taskCall(command, text);
  return /^(?:npm|pnpm|yarn|bun)$/.test(text) ? packageCall(command) : undefined;
}
