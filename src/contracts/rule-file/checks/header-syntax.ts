import { infoCode, warningCode } from '../../../core/contract/codes.ts';
import type { Finding, Fix } from '../../../core/contract/diagnostic.ts';
import { splice, type Range } from '../../../core/document/splice.ts';
import type { PositionedNode } from '../../../core/document/tree.ts';
import { composeYaml } from '../../../core/syntax/yaml/compose.ts';
import { addIfNew } from '../../../core/collections/add-if-new.ts';
import { quote } from '../../../core/text/format.ts';
import { lineEndAt, lineStartAt } from '../../../core/text/lines.ts';
import { findHeader, headerIn, looseRangesIn, readKeys } from '../markdown/front-matter.ts';
import { findingOn, type Subject } from './subject.ts';

export const headerSyntaxCodes = {
  unreadable: warningCode(
    'rule-file/unreadable-header',
    'The agent cannot read the header: it is not on the first line, is not closed, has a key twice, or is not YAML.',
  ),
  unquoted: infoCode(
    'rule-file/unquoted-value',
    'A value such as `*.ts` or `a: b` needs quotes to be YAML. Cursor’s and Windsurf’s headers need none.',
  ),
};

/** A line that sets a key which some agent reads. It tells a header from prose between two dividers. */
const knownKey = /^(?:name|description|paths|globs|applyTo|alwaysApply|trigger|tools)[ \t]*:/m;

/** How far into a file a misplaced header is looked for. */
const searchedLength = 8192;

function readsHeader({ kind, readers }: Subject): boolean {
  return kind === 'skill' || kind === 'subagent' || readers.some(({ scopeKey }) => scopeKey !== undefined);
}

export function headerSyntax(subject: Subject): Finding[] {
  if (!readsHeader(subject)) return [];
  const { text, tree, readers } = subject;
  const { body } = findHeader(text) ?? {};
  if (!body) return misplacedHeader(subject);
  if (readers.every(({ headerParser }) => headerParser === 'line-by-line')) return [];
  const header = headerIn(tree);
  return header?.node.kind === 'object'
    ? [...repeatedKeys(subject, header), ...unquotedValues(subject, body, header)]
    : invalidYaml(subject, body);
}

function misplacedHeader(subject: Subject): Finding[] {
  const { text } = subject;
  const opening = /^[ \t]*---[ \t]*\n(?=\s*[\w-]+:)/m.exec(text.slice(0, searchedLength));
  if (!opening) return [];
  const before = text.slice(0, opening.index);
  // After other text, it is an example or a divider.
  if (before.replace(/<!--[^]*?-->/g, '').trim() !== '') return [];
  const from = text.indexOf('---', opening.index);
  const header = findHeader(text.slice(from));
  const [firstLines = ''] = text.slice(from, from + searchedLength).split(/\n[ \t]*\n(?![\w-]+:)/);
  if (!knownKey.test(firstLines)) return [];
  const report = (message: string, fixes: Fix[]): Finding[] => [
    findingOn(subject, headerSyntaxCodes.unreadable, { from, to: from + 3 }, message, fixes),
  ];
  if (!header) {
    const end = from + firstLines.trimEnd().length;
    const fix = { title: 'Close the header', changes: [splice(end, end, '\n---')] };
    const isAllKeys = readKeys(`${text.slice(lineEndAt(text, from) + 1, end)}\n`) !== undefined;
    return report(
      'The header has no closing "---" line, so its keys have no effect.',
      isAllKeys ? [fix] : [],
    );
  }
  const end = from + header.end;
  const comments = before.trim() === '' ? '' : `\n${before.trim()}`;
  return report('The header does not start the file, so its keys have no effect.', [
    {
      title: 'Move the header to the top',
      changes: [splice(0, end, text.slice(from, end) + comments)],
      safe: true,
    },
  ]);
}

function invalidYaml(subject: Subject, body: Range): Finding[] {
  const yaml = subject.text.slice(body.from, body.to);
  const result = composeYaml(yaml);
  const key = knownKey.exec(yaml);
  if (!key) return [];
  if ('root' in result) {
    // YAML reads `paths:src/**` as one word.
    const from = body.from + key.index;
    const to = from + key[0].length;
    if (/[ \t\n]/.test(subject.text.charAt(to))) return [];
    const end = subject.text[to] === '\u00a0' ? to + 1 : to;
    const message = 'Without an ordinary space after the colon this is not a key, so it has no effect.';
    const fix = { title: 'Put a space after the colon', changes: [splice(to, end, ' ')] };
    return [findingOn(subject, headerSyntaxCodes.unreadable, { from, to }, message, [fix])];
  }
  const { message, range } = result.error;
  return [
    findingOn(
      subject,
      headerSyntaxCodes.unreadable,
      { from: body.from + range.from, to: body.from + range.to },
      `The header is not valid YAML, so its keys may have no effect. ${message}`,
    ),
  ];
}

function repeatedKeys(subject: Subject, { node, start: offset }: PositionedNode): Finding[] {
  const seen = new Set<string | number>();
  return node.entries
    .filter(({ segment }) => !addIfNew(seen, segment))
    .map(({ segment, start, nameEnd }) =>
      findingOn(
        subject,
        headerSyntaxCodes.unreadable,
        { from: offset + start, to: offset + nameEnd },
        `The header has ${quote(String(segment))} twice. An agent uses only one of the values, or rejects the header.`,
      ),
    );
}

function unquotedValues(subject: Subject, body: Range, header: PositionedNode): Finding[] {
  const strict = subject.readers.find(({ headerParser }) => headerParser === 'strict');
  const message = strict
    ? `Without quotes this value is not valid YAML, so ${strict.agent.name} ignores the whole header.`
    : 'Without quotes this value is not valid YAML. Some agents accept that, and others ignore the header or the file.';
  const code = strict ? headerSyntaxCodes.unreadable : headerSyntaxCodes.unquoted;
  const upToHeaderEnd = subject.text.slice(0, body.to);
  return looseRangesIn(header).map((range) =>
    findingOn(subject, code, range, message, [quotingFix(upToHeaderEnd, range)]),
  );
}

/** `text` ends with the header's body. */
function quotingFix(text: string, { from, to }: Range): Fix {
  const line = text.slice(from, to);
  if (/^(["'])[^"']*\1(?:, *(["'])[^"']*\2)+$/.test(line))
    return { title: 'Make it a list', changes: [splice(from, to, `[${line}]`)] };
  // A key's value goes on in the indented lines below it.
  const isOfKey = /^[\w-]+:[ \t]+$/.test(text.slice(lineStartAt(text, from), from));
  const more = isOfKey ? (/^(?:[ \t\n]*\n +[^\s#](?:.*\S)?)*/.exec(text.slice(to))?.[0] ?? '') : '';
  const value = line + more;
  // Single quotes keep every backslash as it is. Quotes, brackets or a comment may mean that more was intended.
  return {
    title: 'Put it in quotes',
    changes: [splice(from, to + more.length, `'${value.replaceAll("'", "''")}'`)],
    safe: !/^["'[{]|\s#/.test(value),
  };
}
