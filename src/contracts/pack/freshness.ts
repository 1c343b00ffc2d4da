import { textOf, type Value, type ValueObject } from '../../core/value.ts';
import { isSound, linesOf, parseRange, spellRange, type LineRange } from './ranges.ts';

const languages: Readonly<Record<string, string>> = {
  mjs: 'js',
  cjs: 'js',
  mts: 'ts',
  py: 'python',
  rb: 'ruby',
  rs: 'rust',
  kt: 'kotlin',
  cs: 'csharp',
  h: 'c',
  cc: 'cpp',
  hpp: 'cpp',
  sh: 'bash',
  ps1: 'powershell',
  yml: 'yaml',
  md: 'markdown',
  txt: '',
  dockerfile: 'dockerfile',
  makefile: 'makefile',
};

/** The name that marks a code block from this file. For most files it is the extension. */
function languageOf(path: string): string {
  const name = (path.split('/').at(-1) ?? '').toLowerCase();
  const extension = name.split('.').at(-1) ?? '';
  if (Object.hasOwn(languages, extension)) return languages[extension] ?? '';
  return /.\.\w+$/.test(name) ? extension : '';
}

/** Empty lines at the end are left out, since Markdown could not keep them. */
export function snippetOf(path: string, file: string, { first, last }: LineRange): ValueObject {
  const lines = linesOf(file).slice(first - 1, last);
  while (lines.length > 1 && lines.at(-1) === '') lines.pop();
  const language = languageOf(path);
  const range = spellRange({ first, last: first + lines.length - 1 });
  return { path, lines: range, ...(language && { language }), content: lines.join('\n') };
}

/** What a snippet must become to match its file; nothing when it matches. Code that has only moved is followed. */
export function refreshed(
  snippet: Value | undefined,
  file: string,
): { readonly lines?: string; readonly content: string } | undefined {
  const [own, all] = [linesOf(textOf(snippet, 'content')), linesOf(file)];
  const range = parseRange(textOf(snippet, 'lines'));
  const standsAt = (index: number): boolean => own.every((line, at) => all[index + at] === line);
  if (!isSound(range))
    return own.join('') !== '' && all.join('\n').includes(own.join('\n'))
      ? undefined
      : { content: all.join('\n') };

  const current = all.slice(range.first - 1, range.last).join('\n');
  if (current.trimEnd() === own.join('\n').trimEnd() && range.first <= all.length) return undefined;
  const elsewhere =
    own.join('').trim() === ''
      ? []
      : [...all.keys()].filter((index) => index !== range.first - 1 && standsAt(index));
  const [moved] = elsewhere.toSorted((a, b) => Math.abs(a - range.first) - Math.abs(b - range.first));
  if (moved !== undefined)
    return {
      lines: spellRange({ first: moved + 1, last: moved + own.length }),
      content: textOf(snippet, 'content'),
    };
  const first = Math.min(range.first, Math.max(1, all.length - (range.last - range.first)));
  const fresh = snippetOf('', file, range.first > all.length ? { first, last: all.length } : range);
  return { lines: textOf(fresh, 'lines'), content: textOf(fresh, 'content') };
}
