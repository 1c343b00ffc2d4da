import type { Difference } from '../../../core/document/differences.ts';
import { splice, type Range, type Splice } from '../../../core/document/splice.ts';
import { fenced } from './print.ts';
import type { ItemSource } from './item-source.ts';

/** Returns candidate splices of an item's source for one difference, best first. */
export function memberChanges(source: ItemSource, { path, after }: Difference): Splice[] {
  const name = source.members.has('') ? '' : String(path.at(-1));
  const range = source.members.get(name);
  if (after === undefined) return range ? removals(source, name, range) : [];
  const words = name === 'create' && after === true ? '(new)' : after;
  if (typeof words !== 'string') return [];
  return range ? replacements(source, name, range, words) : additions(source, name, words);
}

function replacements(source: ItemSource, name: string, { from, to }: Range, words: string): Splice[] {
  const { text, members, fence } = source;
  const plain = splice(from, to, words);
  if (name === 'path') {
    // A path with a space needs backticks, and lines after a colon go inside them.
    const end = locationEnd(source);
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

function additions(source: ItemSource, name: string, words: string): Splice[] {
  const { text, to, members, fence, separator } = source;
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
  const hasSeparator = to > (path ? locationEnd(source) : (members.get('status')?.to ?? to));
  return at(to, (hasSeparator ? ' ' : lead) + words);
}

function removals(source: ItemSource, name: string, range: Range): Splice[] {
  const { text, to, members } = source;
  const cut = (from: number | undefined, end: number): Splice[] =>
    from === undefined ? [] : [splice(from, end, '')];
  const [path, reason] = [members.get('path'), members.get('reason')];
  if (name === 'language') return cut(range.from, range.to);
  if (name === 'lines' && path)
    return text[range.from - 1] === ':'
      ? cut(path.to, range.to)
      : cut(text.indexOf('`', path.to) + 1, range.to + 1);
  if (name === 'create') return reason ? cut(range.from, reason.from) : cut(locationEnd(source), to);
  if (name === 'reason') return cut(members.get('create')?.to ?? locationEnd(source), to);
  if (name === 'outcome') return cut(members.get('summary')?.to, to);
  return name === 'note' ? cut(members.get('status')?.to, to) : [];
}

/** The end of the path and the lines, with the backtick or the bracket that closes them. */
function locationEnd({ text, from, members }: ItemSource): number {
  const end = (members.get('lines') ?? members.get('path'))?.to ?? from;
  return end + Number(/[`)]/.test(text.charAt(end)));
}
