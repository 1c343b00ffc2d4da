import { lintSource } from '@secretlint/core';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import { bisect } from '../collections/bisect.ts';
import type { Range } from '../document/splice.ts';
import { isObject } from '../document/value.ts';
import { findUrlPasswords } from './url-passwords.ts';

export interface Secret extends Range {
  /** Such as "GitHub token". It never holds any of the secret. */
  readonly kind: string;
  /** What the scanner matched, such as the whole address around a password. No message may repeat it. */
  readonly match: string;
}

/** Joins texts, so that one scan covers them all and no secret spans two. */
export const textSeparator = '\n\0\n';

/**
 * Only the scanners: with secretlint's filter, a "secretlint-disable" in pasted code would hide all that
 * follows.
 */
const scanners = rules.filter(({ meta }) => meta.type === 'scanner');

const passwordKind = 'address with a password';

const kinds: Readonly<Record<string, string>> = {
  aws: 'AWS key',
  basicauth: passwordKind,
  'database-connection-string': 'database address with a password',
  privatekey: 'private key',
  github: 'GitHub token',
  gitlab: 'GitLab token',
  openai: 'OpenAI key',
};

/** The rule for these URLs matches up to the next space, and would miss a second URL before it. */
const beforeDatabaseAddress = /[^\w\s](?=(?:mongodb(?:\+srv)?|mysqlx?|postgres(?:ql)?):\/\/)/gi;

/** The text between the user name and the last "@" of a URL. */
const addressPassword = /(:\/\/[^\s:/@]{1,100}:)([^\s/?"'`,;]{1,200})(?=@)/g;

/** Replaces characters that mislead the scanners, without changing any offset. */
function scannable(text: string): string {
  return text
    .replace(beforeDatabaseAddress, ' ')
    .replace(
      addressPassword,
      (_match, start: string, password: string) =>
        start + password.replace(password.includes('@') ? /\W/g : /!|%(?=[2-7][\da-f])/gi, '_'),
    );
}

type RuleContext = Parameters<(typeof scanners)[number]['create']>[0];
type Report = Parameters<RuleContext['report']>[0] & { readonly ruleId: string };

/** Collects the reports itself, because secretlint compares each of them with every other to remove duplicates. */
async function scan(content: string): Promise<Report[]> {
  const reports: Report[] = [];
  const collecting = scanners.map((rule) => ({
    id: rule.meta.id,
    rule: {
      ...rule,
      create: (context: RuleContext) =>
        rule.create(
          { ...context, report: (report) => void reports.push({ ...report, ruleId: rule.meta.id }) },
          { enableIDScanRule: true },
        ),
    },
  }));
  await lintSource({
    source: { content, filePath: 'text.txt', ext: '.txt', contentType: 'text' },
    options: { config: { rules: collecting }, noPhysicFilePath: true },
  });
  return reports;
}

/** Before the host, where a password may itself hold an "@". */
const userInfoPassword = /^[^/]+\/\/[^:]+:(@*[^@]+(?:@[^@/?"'`,;]*(?=@))*)@/;
const queryPassword = /[?&]\w*password=([^&"'`,;)]+)/;
const anyPassword = new RegExp(`${userInfoPassword.source}|${queryPassword.source}`, 'dgi');

function passwordsIn(address: string): Range[] {
  return [...address.matchAll(anyPassword)].flatMap(({ indices }) => {
    const [from = 0, to = 0] = indices?.[1] ?? indices?.[2] ?? [];
    // Digits and a quote are a port at the end of a string, with an "@" somewhere after it.
    return /^(?:\[REDACTED\]$|\d+["'`])/.test(address.slice(from, to)) ? [] : { from, to };
  });
}

/** Returns the range of each match of secretlint's rules, with the rule's short name. */
async function secretlintMatches(text: string): Promise<(Range & { readonly rule: string })[]> {
  // The leading space keeps secretlint from taking off a byte order mark, which would shift every offset.
  return (await scan(` ${text}`))
    .filter(({ message }) => message.messageId !== 'AWSAccountID')
    .map(({ ruleId, range: [start, end], message: { data } }) => {
      // One rule's range begins at the variable's name and so stops short of the key's end. Its data has the key.
      const key = isObject(data) && typeof data.KEY === 'string' ? data.KEY : '';
      const from = Math.max(start - 1, text.indexOf(key, start - 1));
      return { from, to: from + end - start, rule: ruleId.replace('@secretlint/secretlint-rule-', '') };
    });
}

async function findWithSecretlint(text: string): Promise<Secret[]> {
  return (await secretlintMatches(scannable(text))).flatMap(({ from, to, rule }): Secret[] => {
    const kind = kinds[rule] ?? `${rule.replaceAll('-', ' ')} token`;
    const match = text.slice(from, to);
    const isAddress = rule === 'basicauth' || rule === 'database-connection-string';
    return (isAddress ? passwordsIn(match) : [{ from: 0, to: match.length }]).map((part) => ({
      from: from + part.from,
      to: from + part.to,
      kind,
      match,
    }));
  });
}

/**
 * Returns the indexes of the texts that secretlint reports by itself. That leaves out what only `findSecrets` finds:
 * a password in a URL of another scheme, or one whose characters mislead secretlint.
 */
export async function reportedBySecretlint(texts: readonly string[]): Promise<Set<number>> {
  if (texts.length === 0) return new Set();
  let start = 0;
  const nextStarts = texts.map((text) => (start += text.length + textSeparator.length));
  const indexAt = (offset: number): number =>
    bisect(texts.length, (index) => (nextStarts[index] ?? 0) > offset);
  return new Set((await secretlintMatches(texts.join(textSeparator))).map(({ from }) => indexAt(from)));
}

/** What secretlint's recommended rules find in a text, and the passwords in other URLs, in order and without overlaps. */
export async function findSecrets(text: string): Promise<Secret[]> {
  const passwords = findUrlPasswords(text).map((password) => ({ ...password, kind: passwordKind }));
  const found = [...(await findWithSecretlint(text)), ...passwords].toSorted(
    (a, b) => a.from - b.from || b.to - a.to,
  );
  const merged: Secret[] = [];
  for (const secret of found) {
    const last = merged.at(-1);
    if (!last || secret.from >= last.to) merged.push(secret);
    else merged[merged.length - 1] = { ...last, to: Math.max(last.to, secret.to) };
  }
  return merged;
}
