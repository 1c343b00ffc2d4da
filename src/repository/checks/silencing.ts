import { oncePer } from '../../core/collections/memo.ts';
import type { Diagnostic, Fix } from '../../core/contract/diagnostic.ts';
import type { Change } from '../../core/document/edit.ts';
import { splice, type Range } from '../../core/document/splice.ts';
import { isList, isObject, memberOf, textsOf } from '../../core/document/value.ts';
import { lineEndAt, lineStartAt } from '../../core/text/lines.ts';
import type { ParsedFile } from './parsed-file.ts';

const keyword = 'contract-studio-ignore';
const comment = new RegExp(String.raw`(?:<!--|#)\s*${keyword}:?[^\S\n]+(?:repo/)?(.*?)(?:-->|$)`, 'gm');
const maxSubjectLength = 160;

export interface Silenceable {
  readonly diagnostic: Diagnostic;
  readonly subject: string | undefined;
}

/** Drops quotes, and a reason after ` -- `. */
function normalized(text: string): string {
  return text
    .replace(/[`"'“”‘’]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/ -- .*/, '')
    .trim();
}

export function withoutSilencingComments(text: string): string {
  return text.replace(comment, '');
}

/** The words that name a finding in a comment: its code, and then its subject if it has one. */
function nameOf({ text }: ParsedFile, { diagnostic: { code, range }, subject }: Silenceable): string {
  const words = subject ?? text.slice(range.from, range.to);
  return words.length > maxSubjectLength || /\n|-->/.test(words) ? code : normalized(`${code} ${words}`);
}

/** The line of a comment and, if the comment is alone on it, the next line that has text. */
function linesOf(text: string, offset: number): Range {
  const [from, end] = [lineStartAt(text, offset), lineEndAt(text, offset)];
  if (text.slice(from, offset).trim() !== '') return { from, to: end };
  return { from, to: lineEndAt(text, end + Math.max(0, text.slice(end).search(/\S/))) };
}

/** JSON has no comments, so a contract that has `metadata` keeps a list there. */
function addToMetadata({ contract, parsed }: ParsedFile, name: string): Change | undefined {
  const metadata = memberOf(parsed.node.value, 'metadata');
  if (contract.id !== 'ruleset' || !isObject(metadata ?? {})) return undefined;
  const list = memberOf(metadata, keyword);
  if (isList(list)) return { op: 'insert', path: ['metadata', keyword, list.length], value: name };
  if (list !== undefined) return undefined;
  return metadata === undefined
    ? { op: 'insert', path: ['metadata'], value: { [keyword]: [name] } }
    : { op: 'insert', path: ['metadata', keyword], value: [name] };
}

const lastLineOf = oncePer(({ text }: ParsedFile): string =>
  text.slice(lineStartAt(text, text.length - Number(text.endsWith('\n')))),
);

/** At the end of the file, a comment splits no list, table or code block. */
function appendComment(file: ParsedFile, name: string): Change {
  const { text, syntax } = file;
  const lineEnd = text === '' || text.endsWith('\n') ? '' : '\n';
  // In YAML, a blank line could become part of a block scalar.
  if (syntax === 'yaml') return splice(text.length, text.length, `${lineEnd}# ${keyword} ${name}\n`);
  const lastLine = lastLineOf(file);
  const gap = lastLine.trim() === '' || lastLine.startsWith(`<!-- ${keyword} `) ? '' : '\n';
  return splice(text.length, text.length, `${lineEnd}${gap}<!-- ${keyword} ${name} -->\n`);
}

function silencingFixes(file: ParsedFile, name: string): Fix[] {
  const change = file.syntax === 'json' ? addToMetadata(file, name) : appendComment(file, name);
  return change ? [{ title: 'Ignore this finding', changes: [change] }] : [];
}

/**
 * Drops the findings that the file silences, and gives each of the others a fix that does so. A comment names its
 * finding, or has only the code and stands on or above the finding's line.
 */
export function applySilencing(file: ParsedFile, findings: readonly Silenceable[]): Diagnostic[] {
  if (findings.length === 0) return [];
  const { text, parsed } = file;
  const names = new Set(textsOf(memberOf(parsed.node.value, 'metadata'), keyword).map(normalized));
  const silencedByPosition = new Set<Silenceable | undefined>();
  for (const { 1: words = '', index } of text.matchAll(comment)) {
    const [name, { from, to }] = [normalized(`repo/${words}`), linesOf(text, index)];
    const beside = findings.find(
      (finding) =>
        finding.diagnostic.code === name &&
        !silencedByPosition.has(finding) &&
        finding.diagnostic.range.from >= from &&
        finding.diagnostic.range.from <= to,
    );
    if (beside) silencedByPosition.add(beside);
    else names.add(name);
  }
  return findings.flatMap((finding) => {
    const [{ diagnostic }, name] = [finding, nameOf(file, finding)];
    if (silencedByPosition.has(finding) || names.has(name)) return [];
    return { ...diagnostic, fixes: [...diagnostic.fixes, ...silencingFixes(file, name)] };
  });
}
