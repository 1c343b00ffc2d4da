import { anyOf } from '../../../core/text/any-of.ts';
import { longestMatch, type Line } from './line.ts';

const virtualEnv = /\([\w.-]+\) /;
/** `user@host:~/app$`, `[user@host app]#`, and `~/app %` or a bare `$`. */
const unixPrompt = anyOf(/[\w.-]+@[\w.-]+[: ][^$#%]*[$#%]/, /\[[^\]]+\][$#]/, /(?:~\S* ?)?[$%]/);
const windowsPrompt = anyOf(/PS [^>]+>/, /[A-Z]:\\[^>]*>/);
const ohMyZshPrompt = /➜ +\S+(?: git:\(\S+\))?(?: ✗)?/;
const prompt = new RegExp(
  String.raw`^(?:(?:${virtualEnv.source})?${unixPrompt}|${windowsPrompt}|${ohMyZshPrompt.source}) ?(?=[\w./])`,
);
/** These also start a quotation, a list item or a sentence, so they count only before a test command. */
const weakPrompt = /^(?:[>❯+]|Run) /;

/** A program that runs another, such as `npx` or `uv run`. */
const wrapper = anyOf(
  /npx|bunx|(?:pnpm|yarn)(?: exec)?/,
  /(?:uv|poetry|pipenv|pdm) run|(?:python[\d.]*|py) -m/,
  /bundle exec/,
);
/** What may come before a test runner: a `cd`, environment variables and a wrapper. */
const launcher = String.raw`(?:cd \S+ && )?(?:[A-Z_][A-Z\d_]*=\S* )*(?:${wrapper} )?`;
const runner = anyOf(
  /(?:npm|pnpm|yarn|bun)(?: (?:--filter|-F|-w|workspace) \S+| -r)?(?: run)? (?:t|test(?:[:-][\w:-]+)?)/,
  /vitest|jest|mocha|pytest|unittest|tox|rspec|phpunit|ctest|playwright test/,
  /(?:node|tsx)(?: --?\S+)* --test/,
  /(?:go|cargo|deno|dotnet|swift|mix|python[\d.]* manage\.py) test|cargo nextest run/,
  /make (?:test|check)(?! [a-z]+(?: |$))/,
  /(?:\.[\\/])?(?:mvnw?|gradlew?)(?:\.bat|\.cmd)?(?: \S+)*? (?:\S*:)?(?:test|verify|check)/,
);
const testCommand = new RegExp(`^${launcher}${runner}(?= |$)`);

/** Words that show a sentence such as "npm test fails on main", or a version such as "jest 29.1". */
const notArguments =
  / (?:is|are|was|fails?|failed|failing|passes|hangs|crashes|throws|gives|and|but|the|with|on|in|to|does|doesn't|version|v?\d+\.\d[\d.x]*)(?= |$)|\w[.:?!]$|…/;

/** The script's name in the two lines that npm and pnpm print before they run it. pnpm adds the folder. */
const scriptBanner = /^> \S+@\S* ([\w:-]+)( \S.*)?$/;

function isTestCommand(text: string): boolean {
  return (
    text.length <= longestMatch &&
    testCommand.test(text) &&
    !notArguments.test(text.replace(/"[^"]*"|'[^']*'/g, '""'))
  );
}

/** What was typed on a trimmed line, if it shows a prompt or is a test command alone. */
export function commandIn(text: string): string | undefined {
  const typed = text.replace(prompt, '');
  if (typed !== text && !/^[$%]\w/.test(text)) return typed;
  const bare = text.replace(weakPrompt, '');
  return isTestCommand(bare) || scriptBanner.test(text) ? bare : undefined;
}

/** The test commands after prompts and in code spans. A script's banner stands for the command that runs the script. */
export function testCommandsIn(lines: readonly Line[]): string[] {
  const commands = new Set<string>();
  let isBelowBanner = false;
  let hasTypedScript = false;
  for (const { text, role } of lines) {
    const line = text.trim();
    const [, script, folder] = (role === 'command' && scriptBanner.exec(line)) || [];
    if (script !== undefined) {
      const command = `${folder ? 'pnpm' : 'npm'} ${script === 'test' ? script : `run ${script}`}`;
      if (!hasTypedScript && isTestCommand(command)) commands.add(command);
    } else if (role === 'command' && !isBelowBanner && line.length <= longestMatch) {
      const command = commandIn(line) ?? '';
      hasTypedScript = /\b(?:npm|pnpm|yarn) /.test(command) && isTestCommand(command);
      if (isTestCommand(command)) commands.add(command);
    } else if (role === 'prose') {
      // A runner's name alone is the subject of a sentence more often than a command.
      for (const [, span = ''] of line.matchAll(/`([^`]+)`/g))
        if (isTestCommand(span) && (span.includes(' ') || /\b(?:run|ran|running)\b/i.test(line)))
          commands.add(span);
    }
    isBelowBanner = script !== undefined;
  }
  return [...commands];
}
