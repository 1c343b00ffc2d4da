import type { Difference } from '../../../core/document/differences.ts';
import { splice, type Range, type Splice } from '../../../core/document/splice.ts';
import { fenced } from './print.ts';
import type { Spelling } from './spelling.ts';

/** Changes to a spelling's text that may bring about one difference, best first. */
export function memberChanges(spelling: Spelling, { path, after }: Difference): Splice[] {
  const name = spelling.members.has('') ? '' : String(path.at(-1));
  const own = spelling.members.get(name);
  if (after === undefined) return own ? removals(spelling, name, own) : [];
  const words = name === 'create' && after === true ? '(new)' : after;
  if (typeof words !== 'string') return [];
  return own ? replacements(spelling, name, own, words) : additions(spelling, name, words);
}

function replacements(spelling: Spelling, name: string, { from, to }: Range, words: string): Splice[] {
  const { text, members, fence } = spelling;
  const plain = splice(from, to, words);
  if (name === 'path') {
    // A path with a space needs backticks, and lines after a colon go inside them.
    const end = locationEnd(spelling);
    return text[from - 1] === '`'
      ? [plain]
      : [plain, splice(from, end, `\`${words}${text.slice(to, end)}\``)];
  }
  if (name === 'summary' && members.has('outcome')) {
    if (words === '') return [splice(from, to + Number(text[to] === ' '), '')];
    if (from === to) return [splice(from, to, `${words} `)];
  }
  if (name === 'outcome' && from === to) return [splice(from, to, ` ${words}`)];
  if (name !== 'content' && !(name === '' && fence)) return [plain];

  const language = members.get('language');
  const block = fenced(words, language ? text.slice(language.from, language.to) : '');
  if (!fence) return from === to ? [] : [plain, splice(from, to, block)];
  const lacksLine = from === to && text[to] !== '\n';
  return [lacksLine ? splice(from, to, `${words}\n`) : plain, splice(fence.from, fence.to, block)];
}

function additions(spelling: Spelling, name: string, words: string): Splice[] {
  const { text, to, members, fence, separator } = spelling;
  const at = (offset: number, insert: string): Splice[] => [splice(offset, offset, insert)];
  const [path, reason] = [members.get('path'), members.get('reason')];
  if (name === 'lines' && path)
    return text[path.to] === '`' ? at(path.to + 1, ` (lines ${words})`) : at(path.to, `:${words}`);
  if (name === 'language')
    return fence ? at(fence.from + text.slice(fence.from).search(/[^`~]|$/), words) : [];
  if (name === 'outcome') return at(to, `${separator}outcome: ${words}`);
  if (name === 'create' && reason) return at(reason.from, `${words} `);
  // A colon would become part of a path that has no backticks.
  const lead = separator.startsWith(':') && !/[`)]/.test(text.charAt(to - 1)) ? ' — ' : separator;
  const isLed = to > (path ? locationEnd(spelling) : (members.get('status')?.to ?? to));
  return at(to, (isLed ? ' ' : lead) + words);
}

function removals(spelling: Spelling, name: string, own: Range): Splice[] {
  const { text, to, members } = spelling;
  const cut = (from: number | undefined, end: number): Splice[] =>
    from === undefined ? [] : [splice(from, end, '')];
  const [path, reason] = [members.get('path'), members.get('reason')];
  if (name === 'language') return cut(own.from, own.to);
  if (name === 'lines' && path)
    return text[own.from - 1] === ':'
      ? cut(path.to, own.to)
      : cut(text.indexOf('`', path.to) + 1, own.to + 1);
  if (name === 'create') return reason ? cut(own.from, reason.from) : cut(locationEnd(spelling), to);
  if (name === 'reason') return cut(members.get('create')?.to ?? locationEnd(spelling), to);
  if (name === 'outcome') return cut(members.get('summary')?.to, to);
  return name === 'note' ? cut(members.get('status')?.to, to) : [];
}

/** The end of the path and the lines, with the backtick or the bracket that closes them. */
function locationEnd({ text, from, members }: Spelling): number {
  const end = (members.get('lines') ?? members.get('path'))?.to ?? from;
  return end + Number(/[`)]/.test(text.charAt(end)));
}
