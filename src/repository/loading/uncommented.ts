import { codeSpans } from '../../contracts/rule-file/checks/imports.ts';
import type { Subject } from '../../contracts/rule-file/checks/subject.ts';
import { oncePer } from '../../core/collections/memo.ts';

/** A link definition that leads nowhere, such as `[//]: # (note)`. */
const definitionComment = /^\[[^\]\n]*\]: *(?:#|<>)\s.*/gm;

function withoutComments(kind: string, source: string): string {
  if (kind === 'code') return source;
  if (kind === 'definition') return source.replace(definitionComment, '');
  const spans = kind === 'html' ? [] : codeSpans(source);
  let [kept, from, next] = ['', 0, 0];
  for (const { index } of source.matchAll(/<!--/g)) {
    while ((spans[next]?.to ?? Infinity) <= index) next += 1;
    if (index < from || (spans[next]?.from ?? Infinity) <= index) continue;
    kept += source.slice(from, index);
    const close = source.indexOf('-->', index);
    from = close < 0 ? source.length : close + '-->'.length;
  }
  return kept + source.slice(from);
}

/**
 * A file's header values and blocks without their comments, for searching and comparing. A comment is a note for
 * the file's maintainers, so it sends no agent to another file.
 */
export const uncommentedText = oncePer(({ text, header, parts }: Subject): string =>
  [
    header ? JSON.stringify(header) : '',
    ...parts.map(({ kind, from, to }) => withoutComments(kind, text.slice(from, to)).trim()),
  ]
    .filter((block) => block !== '')
    .join('\n'),
);
