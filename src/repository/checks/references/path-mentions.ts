import { oncePer } from '../../../core/collections/memo.ts';
import type { Range } from '../../../core/document/splice.ts';
import type { ParsedFile } from '../parsed-file.ts';
import { commandsOf, type Command } from './commands.ts';
import { passagesOf, type Passage } from './passages.ts';

/** Text in a rule file that has the form of a relative path. */
export interface PathMention extends Range {
  /** Without a line number, an anchor or escapes. */
  readonly path: string;
  readonly passage: Passage;
  /** The folders that a command changed to before it named the path. */
  readonly visited: readonly string[];
}

const plainPath = /^(?!-)(?:(?:[\p{L}\d_.+@-]+|\([\w-]+\)|\[{1,2}[\w.]+\]{1,2})(?:\/|$))+$/u;
const locationSuffix = /(?::\d+(?:[-:,]\d+)*|#[\w-]+|::?[A-Za-z_][\w:.]*(?:\(\))?)$/;
const interpreter = /^(?:node|tsx|ts-node|bun|deno|python3?|uv|ruby|bash|sh|zsh|source|pwsh|php|perl)$/;
const scriptFile = /\.(?:[cm]?[jt]s|py|rb|sh|ps1|php|pl)$|^(?:\.\/)?(?:bin|scripts?)\/[\w-]+$/;

function inLink(passage: Passage): PathMention[] {
  // Cursor writes a path from the top of the project as "mdc:path".
  const [, scheme = '', written = ''] = /^(mdc:)?([^#?]*)/.exec(passage.text) ?? [];
  if (!/^(?!www\.)[\p{L}\d_./][\p{L}\d_./%+@ ()[\]-]*$/u.test(written) || !/[./]/.test(written)) return [];
  const path = written.replace(/%[2-7][\dA-F]/gi, decodeURIComponent);
  const from = passage.from + scheme.length;
  return /%|\.{3}/.test(path) ? [] : [{ path, from, to: from + written.length, passage, visited: [] }];
}

function inText(
  text: string,
  from: number,
  passage: Passage,
  visited: readonly string[] = [],
): PathMention[] {
  // Of a glob, the folders before the first wildcard must exist.
  const path = text.replace(locationSuffix, '').replace(/(?<=\/)\*[\w*./{},-]*$/, '');
  const isPath =
    path.length < 300 && plainPath.test(path) && !/^@|[_-]$|\.{3}(?!\w+\])/.test(path) && /\w/.test(path);
  return isPath && /[./]/.test(path) ? [{ path, from, to: from + path.length, passage, visited }] : [];
}

/** The packages of a command such as `go test ./pkg/api/...`. */
function goPackages({ args, passage, visited }: Command): PathMention[] {
  if (!/^(?:build|test|run|vet)$/.test(args[0]?.text ?? '')) return [];
  return args
    .filter(
      ({ text }, index) => text.startsWith('./') && !/^-(?:o|\w*profile)$/.test(args[index - 1]?.text ?? ''),
    )
    .flatMap(({ text, from }) => inText(text.replace(/\/\.{3}$/, ''), from, passage, visited));
}

/** Only what a command runs must exist. Its other arguments are as often examples or outputs. */
function inCommand(command: Command): PathMention[] {
  const { program, args, passage, visited } = command;
  if (program.text === 'go') return goPackages(command);
  const words = [program, ...args];
  const runner = words.slice(0, 3).findLastIndex(({ text }) => interpreter.test(text));
  const script = runner < 0 ? program : words.slice(runner + 1).find(({ text }) => text !== 'run');
  if (!script || !scriptFile.test(script.text) || !script.text.includes('/')) return [];
  const isWholeSpan = passage.form === 'span' && script.from === passage.from && args.length === 0;
  return isWholeSpan ? [] : inText(script.text, script.from, passage, visited);
}

export const pathMentionsOf = oncePer((file: ParsedFile): PathMention[] => [
  ...passagesOf(file).flatMap((passage) => {
    if (passage.form === 'shell') return [];
    return passage.form === 'link' ? inLink(passage) : inText(passage.text, passage.from, passage);
  }),
  ...commandsOf(file).flatMap(inCommand),
]);
