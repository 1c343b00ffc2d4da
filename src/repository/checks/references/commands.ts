import { oncePer } from '../../../core/collections/memo.ts';
import type { Range } from '../../../core/document/splice.ts';
import type { ParsedFile } from '../parsed-file.ts';
import { passagesOf, type Passage } from './passages.ts';

export interface Word extends Range {
  /** Without its quotes. */
  readonly text: string;
}

/** A simple shell command in a code span or a shell block. */
export interface Command {
  readonly program: Word;
  readonly args: readonly Word[];
  /** The folders that `cd` named earlier in the same span or block. */
  readonly visited: readonly string[];
  readonly passage: Passage;
}

const token = /&&|\|\||[;|&]|\d?>\S*|(?:"[^"]*"|'[^']*'|[^\s;|&])+/g;

function wordsByCommand({ text, from }: Passage): Word[][] {
  const commands: Word[][] = [[]];
  for (const { 0: written, index } of text.matchAll(token)) {
    // What follows "||" is a fallback.
    if (written.startsWith('#') || written === '||') break;
    const quotes = /^(["']).*\1$/.test(written) ? 1 : 0;
    const range = { from: from + index + quotes, to: from + index + written.length - quotes };
    if (/^(?:[;|&]|\d?>)/.test(written)) commands.push([]);
    else commands.at(-1)?.push({ text: written.replace(/["']/g, ''), ...range });
  }
  return commands;
}

/** A prompt, a variable's assignment, or a word that only runs the rest. */
const prefix = /^(?:[$%]|\w+=.*|sudo|time|env|corepack)$/;

export const commandsOf = oncePer((file: ParsedFile): Command[] => {
  let visited: readonly string[] = [];
  return passagesOf(file).flatMap((passage, index, all) => {
    if (passage.form === 'span' || all[index - 1]?.part !== passage.part) visited = [];
    if (passage.form !== 'span' && passage.form !== 'shell') return [];
    return wordsByCommand(passage).flatMap((words): Command | [] => {
      const [program, ...args] = words.slice(words.findIndex(({ text }) => !prefix.test(text)));
      if (program?.text === 'cd' || program?.text === 'pushd')
        visited = [...visited.slice(-8), args[0]?.text ?? '~'];
      return program ? { program, args, visited, passage } : [];
    });
  });
});
